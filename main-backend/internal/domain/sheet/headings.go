package sheet

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/text"
)

// maxTitleLines is how far down the headings are looked for.
const maxTitleLines = 30

// unit is what people add to a heading without changing its meaning.
var unit = regexp.MustCompile(`(?i)[(\[]\s*(원|₩|%|개|분|필수|선택|krw|won|min|required|optional)\s*[)\]]`)

var keysByHeading = map[Kind]map[string]Key{Stores: indexOf(storeColumns), Products: indexOf(productColumns)}

func indexOf[D any](columns []column[D]) map[string]Key {
	keys := map[string]Key{}
	for _, c := range columns {
		for _, heading := range c.names {
			keys[folded(heading)] = c.key()
		}
	}
	return keys
}

// keysOf has an empty key for each cell that is no heading of the kind.
func keysOf(kind Kind, cells []string) (keys []Key, known int) {
	keys = make([]Key, len(cells))
	for i, cell := range cells {
		if keys[i] = keysByHeading[kind][folded(unit.ReplaceAllString(norm.NFKC.String(cell), ""))]; keys[i] != "" {
			known++
		}
	}
	return keys, known
}

// headings are those of one line.
type headings struct {
	kind  Kind
	keys  []Key
	known int
}

func headingsOf(cells []string) headings {
	ofStores, ofProducts := headings{kind: Stores}, headings{kind: Products}
	ofStores.keys, ofStores.known = keysOf(Stores, cells)
	ofProducts.keys, ofProducts.known = keysOf(Products, cells)
	if ofProducts.known > ofStores.known || slices.Contains(ofProducts.keys, SKU) {
		return ofProducts
	}
	return ofStores
}

// findHeadings returns the line with the most headings, so that a title with a heading's word in it is passed over.
func findHeadings(lines []Line) (at int, best headings) {
	for i, line := range lines[:min(len(lines), maxTitleLines)] {
		if found := headingsOf(line.Cells); found.known > best.known {
			at, best = i, found
		}
	}
	return at, best
}

// CountHeadings tells how well a way of splitting a file into cells fits it.
func CountHeadings(lines []Line) int {
	_, found := findHeadings(lines)
	return found.known
}

// Read finds the tables in a file's grids.
func Read(grids []Grid) (book Book, _ error) {
	for _, grid := range grids {
		at, found := findHeadings(grid.Lines)
		switch {
		case found.known >= 2 && !grid.Hidden:
			book.add(grid.Name, found, grid.Lines[at], grid.Lines[at+1:])
		case len(grid.Lines) > 0 || grid.Hidden:
			book.Warnings = append(book.Warnings, Problem{Sheet: grid.Name, Code: SheetSkipped, Message: "was left out: it is hidden, or has no known headings"})
		}
		if grid.BrokenAt > 0 {
			book.Problems = append(book.Problems, Problem{Sheet: grid.Name, Row: grid.BrokenAt, Code: BrokenQuotes,
				Message: `has a misplaced quotation mark; put the cell in "…" and write each mark inside it twice`})
		}
	}
	if len(book.Tables) == 0 {
		return Book{}, ErrNoHeadings
	}
	return book, nil
}

func (b *Book) add(name string, found headings, head Line, lines []Line) {
	table := Table{Name: name, Kind: found.kind}
	at := func(line Line, i int, code Code, message string) Problem {
		return Problem{Sheet: name, Row: line.Number, Column: letter(i), Value: shortened(cellAt(line, i)), Code: code, Message: message}
	}
	var kept []int
	for i, key := range found.keys {
		switch first := slices.Index(found.keys, key); {
		case key != "" && first < i:
			b.Problems = append(b.Problems, at(head, i, RepeatedHeading, "means the same as column "+letter(first)+"; remove one of them"))
		case key != "":
			kept = append(kept, i)
			table.Columns = append(table.Columns, Place{Key: key, Letter: letter(i), Heading: shortened(cellAt(head, i))})
		case cellAt(head, i) != "" || slices.ContainsFunc(lines, func(line Line) bool { return cellAt(line, i) != "" }):
			b.Warnings = append(b.Warnings, at(head, i, UnknownHeading, "is not a known heading, so the column was left out"))
		}
	}
	for _, line := range lines {
		if last := len(line.Cells) - 1; last >= len(head.Cells) {
			b.Problems = append(b.Problems, at(line, last, NoHeading, "is under no heading; a cell with a comma in it must be in quotation marks"))
			continue
		}
		cells := make([]string, len(kept))
		for i, from := range kept {
			cells[i] = cellAt(line, from)
		}
		if strings.Join(cells, "") != "" && !slices.Equal(line.Cells, head.Cells) { // Pasting two lists together repeats the headings.
			table.Lines = append(table.Lines, Line{Number: line.Number, Cells: cells})
		}
	}
	b.Tables = append(b.Tables, table)
}

func cellAt(line Line, i int) string {
	if i >= len(line.Cells) {
		return ""
	}
	return text.Normalize(line.Cells[i])
}

// letter names a column as a spreadsheet does: A to Z, and then AA.
func letter(index int) string {
	const letters = 26
	name := string(rune('A' + index%letters))
	if index >= letters {
		return letter(index/letters-1) + name
	}
	return name
}
