package search

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Unicode has three sets of letters from which it makes syllables. These are the keys that type each, in its order.
const firstInitial, firstVowel, firstFinal = '\u1100', '\u1161', '\u11a8'

var (
	initialKeys = strings.Fields("ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ")
	vowelKeys   = strings.Fields("ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ")
	finalKeys   = strings.Fields("ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ")
)

// keysOf returns the keys that type a decomposed letter. Any other character stands for itself.
func keysOf(r rune) string {
	switch {
	case r >= firstInitial && int(r-firstInitial) < len(initialKeys):
		return initialKeys[r-firstInitial]
	case isVowel(r):
		return vowelKeys[r-firstVowel]
	case r >= firstFinal && int(r-firstFinal) < len(finalKeys):
		return finalKeys[r-firstFinal]
	case r == '\u111a': // ㅀ and ㅄ, when they stand alone, decompose to old letters.
		return "ㄹㅎ"
	case r == '\u1121':
		return "ㅂㅅ"
	}
	return string(r)
}

func isVowel(r rune) bool { return r >= firstVowel && int(r-firstVowel) < len(vowelKeys) }

func hasVowel(key string) bool { return strings.ContainsFunc(norm.NFD.String(key), isVowel) }

// keystrokes spells Hangul key by key, so that whatever is on the screen while a word is typed is the start of that word.
func keystrokes(key string) string {
	var typed strings.Builder
	for _, r := range norm.NFD.String(key) {
		typed.WriteString(keysOf(r))
	}
	return norm.NFC.String(typed.String())
}

// initials keeps each syllable's first consonant. It uses other characters than keystrokes does,
// or ㅁㅃ would find the middle of 소금빵.
func initials(key string) string {
	var kept strings.Builder
	for _, r := range key {
		if r >= '가' && r <= '힣' {
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		for _, consonant := range keysOf(r) { // A keyboard joins ㄱ and ㅅ into one letter.
			if i := slices.Index(initialKeys, string(consonant)); i >= 0 {
				consonant = firstInitial + rune(i)
			}
			kept.WriteRune(consonant)
		}
	}
	return kept.String()
}
