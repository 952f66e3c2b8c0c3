package sheet

import (
	"strings"
	"unicode/utf8"

	"lastcall/platform/fault"
)

// Code says what kind of problem a cell has.
type Code string

// The codes. Invalid is a refusal by the rules of a store or a product.
const (
	Invalid          Code = "invalid"
	Required         Code = "required"
	MissingColumn    Code = "missing_column"
	NotANumber       Code = "not_a_number"
	NotAPercentage   Code = "not_a_percentage"
	NotYesOrNo       Code = "not_yes_or_no"
	NotHours         Code = "not_hours"
	NotMarkdowns     Code = "not_markdowns"
	UnknownChoice    Code = "unknown_choice"
	UnclearAllergens Code = "unclear_allergens"
	OpenAndClosed    Code = "open_and_closed"
	LostDigits       Code = "lost_digits"
	LostZeros        Code = "lost_zeros"
	FormulaError     Code = "formula_error"
	BrokenQuotes     Code = "broken_quotes"
	NoHeading        Code = "no_heading"
	RepeatedHeading  Code = "repeated_heading"
	RepeatedRow      Code = "repeated_row"
	CodeTaken        Code = "code_taken"
	UnknownStore     Code = "unknown_store"
	UnclearStore     Code = "unclear_store"
	UnknownProduct   Code = "unknown_product"
	NotAllowed       Code = "not_allowed"
	StoreSuspended   Code = "store_suspended"
	ProductRetired   Code = "product_retired"

	UnknownHeading Code = "unknown_heading"
	SheetSkipped   Code = "sheet_skipped"
	ProductSkipped Code = "product_skipped"
)

// maxShown keeps a list of problems small, whatever the cells hold.
const maxShown = 100

// Problem is something wrong at a place in a file. What does not apply is zero.
type Problem struct {
	Sheet   string
	Row     int
	Column  string
	Field   Key
	Heading string
	Value   string
	Code    Code
	Message string
}

// Flaw is a problem before it has a place.
type Flaw struct {
	Code    Code
	Message string
}

var (
	flawRequired   = &Flaw{Required, "must not be empty"}
	flawLostDigits = &Flaw{LostDigits, "a spreadsheet has shortened this long number, and its last digits are lost; format the column as text and type it again"}
)

// Problem places a flaw in one of the row's cells.
func (r Row) Problem(key Key, flaw *Flaw) Problem {
	place, cell := r.cell(key)
	return Problem{
		Sheet: r.Sheet(), Row: r.Number, Column: place.Letter, Field: key, Heading: place.Heading,
		Value: shortened(cell), Code: flaw.Code, Message: flaw.Message,
	}
}

// Refused places what the rules of a store or a product have said about the details that the row gave.
func (r Row) Refused(fields fault.Fields) (problems []Problem) {
	for _, field := range fields {
		path, _, _ := strings.Cut(strings.Replace(field.Name, "registration.number", string(RegistrationNumber), 1), "[")
		if key := Key(path[strings.LastIndex(path, ".")+1:]); key != Hours { // readWeek has placed those.
			problems = append(problems, r.Problem(key, &Flaw{Invalid, field.Message}))
		}
	}
	return problems
}

func shortened(cell string) string {
	if utf8.RuneCountInString(cell) > maxShown {
		return string([]rune(cell)[:maxShown]) + "…"
	}
	return cell
}
