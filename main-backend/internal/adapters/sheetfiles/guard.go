package sheetfiles

import (
	"regexp"
	"strings"
)

const formula = `[ "]*[=+\-@＝＋－＠]`

var (
	// atRisk is text that a spreadsheet would compute, strip of an apostrophe or of zeros, round, or turn into a date.
	atRisk = regexp.MustCompile(`^('|` + formula + `|(0\d+|\d{12,}|[\d.]+[eE][+-]?\d+|\d{1,2}[-/]\d{1,2})$)`)
	// In some locales Excel starts a cell after a semicolon, a tab or a line break.
	laterFormula = regexp.MustCompile(`([;\t\r\n])('*` + formula + `)`)
	laterGuard   = regexp.MustCompile(`([;\t\r\n])'('*` + formula + `)`)
)

// guarded adds the apostrophes that keep a cell of a CSV file text.
func guarded(cell string) string {
	if atRisk.MatchString(cell) {
		cell = "'" + cell
	}
	return laterFormula.ReplaceAllString(cell, "$1'$2")
}

// unguarded undoes guarded, and leaves any other apostrophe. It is used on workbooks too, since an exported CSV file may be saved as one.
func unguarded(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	cell = laterGuard.ReplaceAllString(cell, "$1$2")
	if rest, found := strings.CutPrefix(cell, "'"); found && atRisk.MatchString(rest) {
		return rest
	}
	return cell
}
