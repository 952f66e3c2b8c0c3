package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/store"
)

// Keys are stored. A change to any of them needs a migration that rebuilds them.

var (
	// apostrophes go before the text is decomposed, which would turn ´ into a space.
	apostrophes = strings.NewReplacer("'", "", "’", "", "‘", "", "ʼ", "", "`", "", "´", "", "′", "", "＇", "")
	// lookAlikes have no decomposition. The two dots are a phone keypad's half-made vowels.
	lookAlikes = strings.NewReplacer("“", `"`, "”", `"`, "ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "\u119e", "", "\u11a2", "")
	accents    = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x300, Hi: 0x36f, Stride: 1}}}
)

// Key is the form in which text is compared: without letter case, width, accents, apostrophes or spaces.
func Key(typed string) string {
	plain := lookAlikes.Replace(norm.NFKD.String(cases.Fold().String(norm.NFKC.String(apostrophes.Replace(typed)))))
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, accents):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, plain))
}

// NameKey has a name as it is typed, key by key, and then its initial consonants if it is Korean.
func NameKey(name string) string {
	key := Key(name)
	if typed := keystrokes(key); typed != key {
		return typed + " " + initials(key)
	}
	return key
}

// PlaceKey has the place once from each of its words on, after a space. So a search finds 합정 and 마포구합정동,
// and 우동 does not find 망우동.
func PlaceKey(address store.Address) string {
	words := strings.Fields(address.Sido + " " + address.Sigungu + " " + address.Bname)
	parts := []string{store.ProvinceKey(Key(address.Sido))}
	for i := range words {
		parts = append(parts, Key(strings.Join(words[i:], "")))
	}
	return " " + keystrokes(strings.Join(parts, " "))
}

// Word is one word of a search, as it is looked for in a NameKey and in a PlaceKey.
type Word struct {
	InName, InPlace string
}

var (
	provinces = strings.Fields("서울 부산 대구 인천 광주 대전 울산 세종 경기 강원 충북 충남 전북 전남 경북 경남 제주")
	// namesakes are cities that are not the province of their name.
	namesakes = []string{"제주시", "광주시"}
)

// Words splits a search's text.
func Words(text string) []Word {
	var words []Word
	for typed := range strings.FieldsSeq(text) {
		key := Key(typed)
		if key == "" {
			continue
		}
		word := Word{InName: keystrokes(key), InPlace: " " + keystrokes(key)}
		if !hasVowel(key) {
			word.InName = initials(key)
		}
		if short := store.ProvinceKey(key); slices.Contains(provinces, short) && !slices.Contains(namesakes, key) {
			word.InPlace = " " + keystrokes(short)
		}
		words = append(words, word)
	}
	return words
}
