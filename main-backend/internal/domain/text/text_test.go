package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

func TestAPhoneNumberComesBackInOneSpellingOrNamesItsField(t *testing.T) {
	var bad fault.Fields
	assert.Equal(t, "010-1234-5678", text.Phone(&bad, "mobile", "+82 10 1234 5678"))
	assert.Empty(t, text.Phone(&bad, "left_out", " "))
	text.Phone(&bad, "short", "555-0100")

	assert.Equal(t, fault.Fields{{Name: "short", Message: "must be a phone number with its area or country code, such as 010-1234-5678"}}, bad)
}

func TestLengthsCountCharactersAfterComposing(t *testing.T) {
	var bad fault.Fields
	decomposed := norm.NFD.String(strings.Repeat("빵", 5))
	assert.Equal(t, "빵빵빵빵빵", text.Name(&bad, "name", "\ufeff "+decomposed+"\n", 5))
	assert.Empty(t, bad)

	text.Name(&bad, "long", decomposed, 4)
	text.Name(&bad, "blank", " \u200b ", 4)
	assert.Equal(t, fault.Fields{
		{Name: "long", Message: "must have at most 4 characters"},
		{Name: "blank", Message: "must not be empty"},
	}, bad)
}

func TestChoicesIgnoreCaseOrderAndRepeats(t *testing.T) {
	options := []string{"egg", "dairy", "soy"}
	var bad fault.Fields
	assert.Equal(t, []string{"egg", "soy"}, text.Choices(&bad, "allergens", []string{"Soy", " egg", "soy"}, options))
	assert.Equal(t, []string{}, text.Choices(&bad, "allergens", nil, options))
	assert.Empty(t, bad)

	text.Choices(&bad, "allergens", []string{"sand", "gravel"}, options)
	assert.Len(t, bad, 1)
}

func TestPastedMarksAreDroppedAndAnEmojiStaysWhole(t *testing.T) {
	assert.Equal(t, "망원 Bakery 👩\u200d🍳", text.Normalize("\u202a망원\u200e \u2066Ba\u00adkery\u2069 👩\u200d🍳\u202c "))
	assert.Equal(t, "1234567890", text.Compact("\u202d123-45-67890\u202c"))
}

func TestANameIsVisibleAndOneLine(t *testing.T) {
	const empty, broken = "must not be empty", "must be one line, without control characters"
	for typed, want := range map[string]string{
		"\u3164": empty, "\u115f\u1160": empty, "\uffa0": empty, "\u2800 \u2800": empty, "\u200d\ufe0f": empty, "\u0301": empty,
		"a\nb": broken, "a\rb": broken, "a\u2028b": broken, "a\u0085b": broken, "a\x1bb": broken,
	} {
		var bad fault.Fields
		text.Name(&bad, "name", typed, 80)
		assert.Equal(t, fault.Fields{{Name: "name", Message: want}}, bad, "%q", typed)
	}
	var bad fault.Fields
	assert.Equal(t, "🥐 빵", text.Name(&bad, "name", "🥐\t빵\r\n", 80))
	assert.Empty(t, bad)
}
