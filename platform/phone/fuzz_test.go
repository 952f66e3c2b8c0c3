package phone_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/platform/phone"
)

// FuzzPhone checks that a number keeps its digits, and that a stored one can be saved again.
func FuzzPhone(f *testing.F) {
	for _, typed := range []string{
		"010-1234-5678", "(02) 555.0100", "+82 10 1234 5678", "0082-010-1234-5678", "1588-1234", "0507-1234-5678", "+1 202 555 0100",
		"+39 06 5555 0100", "001 44 20 7946 0000", "０１０１２３４５６７８", "2555-0100", " ", "-", "001 44 000 0000 0000",
	} {
		f.Add(typed)
	}
	stored, notADigit := regexp.MustCompile(`^(\+\d+|\d+(-\d+)*)$`), regexp.MustCompile(`\D`)
	f.Fuzz(func(t *testing.T, typed string) {
		number, err := phone.Parse(typed)
		if err != nil {
			return
		}
		digits := notADigit.ReplaceAllString(norm.NFKC.String(typed), "")
		if number == "" {
			assert.Empty(t, digits)
			return
		}
		require.Regexp(t, stored, number)
		if !strings.HasPrefix(number, "+") { // Some countries have rules that rewrite a number.
			assert.True(t, strings.HasSuffix(digits, strings.TrimPrefix(strings.ReplaceAll(number, "-", ""), "0")), "%q became %q", typed, number)
		}
		again, err := phone.Parse(number)
		require.NoError(t, err, "%q became %q", typed, number)
		assert.Equal(t, number, again)
	})
}
