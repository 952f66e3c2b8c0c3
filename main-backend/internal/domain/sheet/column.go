package sheet

import (
	"regexp"
	"strings"
	"unicode"

	"lastcall/main-backend/internal/domain/account"
)

// Key is a column's name in English, and in the API.
type Key string

// The columns that have rules of their own.
const (
	StoreID            Key = "store_id"
	ExternalID         Key = "external_id"
	Name               Key = "name"
	RegistrationNumber Key = "registration_number"
	Holidays           Key = "holidays"
	// Hours stands for all the columns with times, in a list of differences.
	Hours Key = "hours"

	ProductID     Key = "product_id"
	Store         Key = "store"
	StoreName     Key = "store_name"
	SKU           Key = "sku"
	DailyQuantity Key = "daily_quantity"
)

// need says what an empty cell does.
type need int

const (
	clears need = iota
	// keeps is for a setting that always has a value.
	keeps
	// required is refused, as is a missing column for something new.
	required
)

// column is one value of the details D. Without read and show, other code fills it in.
type column[D any] struct {
	names word
	need  need
	cell[D]
}

// cell is how a value is written and read.
type cell[D any] struct {
	show    func(*D, account.Language) string
	read    func(*D, string) *Flaw
	numeric bool
}

func (c column[D]) key() Key { return Key(c.names.in(account.English)) }

var formulaError = regexp.MustCompile(`^#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|##+)$`)

// fill lays a row over the details. A cell that says what is stored is not read, so an export never changes anything.
func fill[D any](details *D, isNew bool, row Row, columns []column[D]) (problems []Problem) {
	for _, c := range columns {
		place, typed := row.cell(c.key())
		var flaw *Flaw
		switch given := place.Key != ""; {
		case c.read == nil, !isNew && (!given || place.OnlyForNew || sameText(typed, c.show(details, account.English))):
		case !given && c.need == required:
			flaw = &Flaw{MissingColumn, "is needed to add something new; check the row's code, or add the column"}
		case typed == "" && c.need == required:
			flaw = flawRequired
		case !given, typed == "" && c.need == keeps:
		case formulaError.MatchString(typed):
			flaw = &Flaw{FormulaError, "is a spreadsheet's error, and not a value"}
		default:
			flaw = c.read(details, typed)
		}
		if flaw != nil {
			problems = append(problems, row.Problem(c.key(), flaw))
		}
	}
	return problems
}

// sameText overlooks the control characters that a file cannot carry.
func sameText(a, b string) bool {
	carried := func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) || r >= unicode.ReplacementChar && r <= 0xffff {
			return -1
		}
		return r
	}
	return a == b || strings.Map(carried, a) == strings.Map(carried, b)
}

// Difference is a value before and after, as cells show it.
type Difference struct {
	Field    Key
	Old, New string
}

// differences takes a nil before for something new.
func differences[D any](before, after *D, language account.Language, columns []column[D]) (found []Difference) {
	for _, c := range columns {
		if c.show == nil {
			continue
		}
		difference := Difference{Field: c.key(), New: c.show(after, language)}
		if before != nil {
			difference.Old = c.show(before, language)
		}
		if difference.Old != difference.New {
			found = append(found, difference)
		}
	}
	return found
}

// cellsOf takes the cells of the columns without show from others.
func cellsOf[D any](details *D, others map[Key]string, language account.Language, columns []column[D]) []string {
	cells := make([]string, len(columns))
	for i, c := range columns {
		if cells[i] = others[c.key()]; c.show != nil {
			cells[i] = c.show(details, language)
		}
	}
	return cells
}

// Heading is that of an exported column.
type Heading struct {
	Key     Key
	Text    string
	Numeric bool
}

// Headings lists the columns of the kind, in the order of StoreCells or ProductCells.
func (k Kind) Headings(language account.Language) []Heading {
	if k == Stores {
		return headingsIn(language, storeColumns)
	}
	return headingsIn(language, productColumns)
}

func headingsIn[D any](language account.Language, columns []column[D]) []Heading {
	list := make([]Heading, len(columns))
	for i, c := range columns {
		list[i] = Heading{Key: c.key(), Text: c.names.in(language), Numeric: c.numeric}
	}
	return list
}
