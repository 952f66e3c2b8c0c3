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

// Normalize trims the text, drops the invisible marks that come along when it is pasted, and composes it (NFC),
// so that the same words are always the same bytes.
func Normalize(typed string) string {
	return norm.NFC.String(strings.TrimSpace(strings.Map(dropMark, strings.ReplaceAll(typed, "\r\n", "\n"))))
}

// Optional returns the normal form of a field that may have up to limit characters.
func Optional(bad *fault.Fields, field, typed string, limit int) string {
	clean := Normalize(typed)
	if utf8.RuneCountInString(clean) > limit {
		bad.Add(field, "must have at most %d characters", limit)
	}
	return clean
}

// Required is Optional for a field that must show something.
func Required(bad *fault.Fields, field, typed string, limit int) string {
	clean := Optional(bad, field, typed, limit)
	if !strings.ContainsFunc(clean, isVisible) {
		bad.Add(field, "must not be empty")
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
		if unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Pd) || strings.ContainsRune(".()", r) {
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}

// dropMark keeps the joiners, which emoji and some scripts need.
func dropMark(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
		return -1
	}
	return r
}
