// Package text turns what people type into the form that is stored.
package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcall/platform/fault"
)

// Normalize trims the text and composes it (NFC), so that the same words are always the same bytes.
func Normalize(typed string) string {
	return norm.NFC.String(strings.TrimFunc(strings.ReplaceAll(typed, "\r\n", "\n"), isBlank))
}

// Required returns the normal form of a field that needs 1 to limit characters.
func Required(bad *fault.Fields, field, typed string, limit int) string {
	clean := Optional(bad, field, typed, limit)
	if clean == "" {
		bad.Add(field, "must not be empty")
	}
	return clean
}

// Optional returns the normal form of a field that may have up to limit characters.
func Optional(bad *fault.Fields, field, typed string, limit int) string {
	clean := Normalize(typed)
	if utf8.RuneCountInString(clean) > limit {
		bad.Add(field, "must have at most %d characters", limit)
	}
	return clean
}

// Choice returns the option that was meant, whatever its letter case.
func Choice[T ~string](bad *fault.Fields, field string, typed T, options []T) T {
	choice := T(strings.ToLower(Normalize(string(typed))))
	if !slices.Contains(options, choice) {
		bad.Add(field, "must be one of %v", options)
	}
	return choice
}

// Choices returns each chosen option once, in the order of the options, and never nil.
func Choices[T ~string](bad *fault.Fields, field string, typed, options []T) []T {
	chosen := map[T]bool{}
	var unknown fault.Fields
	for _, item := range typed {
		if chosen[Choice(&unknown, field, item, options)] = true; len(unknown) > 0 {
			*bad = append(*bad, unknown...)
			break
		}
	}
	return slices.DeleteFunc(slices.Clone(options), func(option T) bool { return !chosen[option] })
}

// Compact drops the spaces and punctuation that people put into codes and numbers, and narrows full-width characters.
func Compact(typed string) string {
	return strings.Map(func(r rune) rune {
		if isBlank(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune(".()", r) {
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}

// isBlank includes the invisible characters that come along when text is pasted.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}
