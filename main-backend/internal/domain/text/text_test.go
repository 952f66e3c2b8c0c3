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
	assert.Equal(t, "빵빵빵빵빵", text.Required(&bad, "name", "\ufeff "+decomposed+"\n", 5))
	assert.Empty(t, bad)

	text.Required(&bad, "long", decomposed, 4)
	text.Required(&bad, "blank", " \u200b ", 4)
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
