package text

import (
	"strings"
	"unicode"

	"lastcall/platform/fault"
)

// Name is Line for a field that must not be empty.
func Name(bad *fault.Fields, field, typed string, limit int) string {
	clean := Line(bad, field, typed, limit)
	if clean == "" {
		bad.Add(field, "must not be empty")
	}
	return clean
}

// Line is Optional for one line of text. Text that shows nothing is empty.
func Line(bad *fault.Fields, field, typed string, limit int) string {
	clean := strings.ReplaceAll(Optional(bad, field, typed, limit), "\t", " ") // A spreadsheet's cells are pasted with tabs.
	if !strings.ContainsFunc(clean, isVisible) {
		return ""
	}
	if strings.ContainsFunc(clean, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }) {
		bad.Add(field, "must be one line, without control characters")
	}
	return clean
}

// isVisible also leaves out the Hangul fillers and the empty Braille cell, which count as letters or symbols.
func isVisible(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != '\u2800'
}

// Code returns the normal form of an id from another system. It may be empty, and its letter case counts.
func Code(bad *fault.Fields, field, typed string) string { return Line(bad, field, typed, 64) }
