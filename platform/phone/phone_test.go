package phone_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/phone"
)

func TestNumbersAreTakenAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"010-1234-5678": {
			"01012345678", "+82 10 1234 5678", "+82 010-1234-5678", "+82 (0)10 1234 5678", "821012345678", "1012345678",
			" 010.1234.5678 ", "０１０-１２３４-５６７８", "010–1234–5678", "0082-10-1234-5678", "010\u00a01234\u00a05678", "\u202d010-1234-5678\u202c",
		},
		"010-5999-1234":  {"01059991234"}, // The library does not list this range.
		"011-123-4567":   {"0111234567"},
		"02-555-0100":    {"025550100", "(02) 555-0100", "+82-2-555-0100"},
		"031-555-0100":   {"0315550100"},
		"070-1234-5678":  {"07012345678"},
		"080-123-4567":   {"0801234567"},
		"0505-123-4567":  {"05051234567"},
		"0507-1234-5678": {"050712345678"},
		"1588-0100":      {"15880100", "+82 1588 0100"},
		"+14155550100":   {"+1 (415) 555-0100"},
		"":               {"  ", "\u200b"},
	} {
		for _, typed := range append(spellings, want) {
			got, err := phone.Parse(typed)
			assert.NoError(t, err, typed)
			assert.Equal(t, want, got, typed)
		}
	}
}

func TestWhatCannotBeDialledIsRefused(t *testing.T) {
	for _, typed := range []string{
		"555-0100", "2555-0100", "1234-5678", "010-1234", "010-1234-56789", "+82 10", "+1 415 555", "call me", "1588-FOOD", "010-1234-5678 ext 3", "---",
	} {
		_, err := phone.Parse(typed)
		assert.Error(t, err, typed)
	}
}
