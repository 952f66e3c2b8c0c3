// Package sheet is stores and products as the rows of a spreadsheet: which columns there are, and how people fill them in.
package sheet

import (
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
)

// The limits of one file.
const (
	MaxFileBytes = 10 << 20
	MaxTextBytes = 10 << 20
	MaxStores    = 2_000
	// MaxProducts counts a row once for each store that it names.
	MaxProducts = 20_000
	MaxColumns  = 100

	// maxLines leaves room for titles and notes.
	maxLines = MaxStores + MaxProducts + 500
)

// The refusals of a whole file.
var (
	ErrUnreadable = fault.New(fault.KindInvalid, "unreadable_file", "the file must be an XLSX workbook without a password, or CSV in UTF-8, UTF-16 or CP949")
	ErrNoHeadings = fault.New(fault.KindInvalid, "headings_not_found", "the file needs a row of headings, with external_id for stores or sku for products")
	ErrTooLarge   = fault.New(fault.KindTooLarge, "import_too_large",
		"the limits are 2,000 stores, 20,000 products over all stores, 100 columns, 10 MiB of text and 32 MiB unpacked; split the file")
)

// Grid is the text of a CSV file, or of one sheet of a workbook.
type Grid struct {
	// Name is empty for CSV.
	Name   string
	Hidden bool
	Lines  []Line
	// BrokenAt is the row from which misplaced quotes make the rest unreadable, or 0.
	BrokenAt int
}

// Line is a row that is not empty. Its number is the one that a spreadsheet shows.
type Line struct {
	Number int
	Cells  []string
}

// Budget counts the lines of a file as they come, so that one past the limits is refused before it is all in memory.
type Budget struct{ lines, bytes int }

// Spend counts a line.
func (b *Budget) Spend(cells []string) error {
	if b.lines++; b.lines > maxLines || len(cells) > MaxColumns {
		return ErrTooLarge
	}
	return b.SpendText(cells)
}

// SpendText counts the size of cells alone.
func (b *Budget) SpendText(cells []string) error {
	for _, cell := range cells {
		b.bytes += len(cell)
	}
	if b.bytes > MaxTextBytes {
		return ErrTooLarge
	}
	return nil
}

// Kind is what the rows of a table are.
type Kind string

// The kinds.
const (
	Stores   Kind = "stores"
	Products Kind = "products"
)

// Title names a sheet of this kind.
func (k Kind) Title(language account.Language) string {
	if k == Stores {
		return word{"Stores", "가게"}.in(language)
	}
	return word{"Products", "상품"}.in(language)
}

// Book is what a file says, or a request that is carried out like one.
type Book struct {
	Tables []Table
	// Problems keep it from being applied. Warnings name what was left out.
	Problems, Warnings []Problem
}

// Rows returns those of every table of the kind.
func (b Book) Rows(kind Kind) (rows []Row) {
	for i, table := range b.Tables {
		if table.Kind != kind {
			continue
		}
		for _, line := range table.Lines {
			rows = append(rows, Row{table: &b.Tables[i], Line: line})
		}
	}
	return rows
}

// Table has the known columns of a grid. Each line has a cell for each column.
type Table struct {
	Name    string
	Kind    Kind
	Columns []Place
	Lines   []Line
}

// Place is where a file has a column, and what it calls it.
type Place struct {
	Key     Key
	Letter  string
	Heading string
	// OnlyForNew leaves what is stored as it is.
	OnlyForNew bool
}

// Row is a line of a table.
type Row struct {
	Line
	table *Table
}

// Sheet names the row's table.
func (r Row) Sheet() string { return r.table.Name }

// Text returns the row's cell in a column. It is empty if the table lacks the column.
func (r Row) Text(key Key) string {
	_, cell := r.cell(key)
	return cell
}

// cell returns the zero Place for a column that the table lacks.
func (r Row) cell(key Key) (Place, string) {
	for i, place := range r.table.Columns {
		if place.Key == key {
			return place, r.Cells[i]
		}
	}
	return Place{}, ""
}
