package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

func TestPhoneTakesNumbersAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"010-1234-5678": {
			"010-1234-5678", "01012345678", "+82 10 1234 5678", "+82 010-1234-5678", "+82 (0)10 1234 5678",
			" 010.1234.5678 ", "０１０-１２３４-５６７８", "010–1234–5678", "0082-10-1234-5678", "010\u00a01234\u00a05678",
		},
		"02-555-0100":    {"025550100", "(02) 555-0100", "+82-2-555-0100"},
		"031-555-0100":   {"0315550100"},
		"0507-1234-5678": {"050712345678"},
		"1588-0100":      {"15880100", "+82 1588 0100"},
		"+14155550100":   {"+1 (415) 555-0100"},
		"":               {"", "  "},
	} {
		for _, typed := range spellings {
			var bad fault.Fields
			assert.Equal(t, want, text.Phone(&bad, "phone", typed), typed)
			assert.Empty(t, bad, typed)
		}
	}
}

func TestPhoneRefusesWhatCannotBeDialled(t *testing.T) {
	for _, typed := range []string{"555-0100", "010-1234", "call me", "010-1234-56789", "+82 10", "---"} {
		var bad fault.Fields
		text.Phone(&bad, "phone", typed)
		assert.Len(t, bad, 1, typed)
	}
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
