// Package phone reads phone numbers as people in Korea type them.
package phone

import (
	"errors"
	"regexp"
	"strings"

	"github.com/nyaruka/phonenumbers"
	"golang.org/x/text/unicode/norm"
)

const koreaCode = 82

var (
	errNotANumber = errors.New("must be a phone number with its area or country code, such as 010-1234-5678")

	punctuation = regexp.MustCompile(`[\s\pZ\p{Pd}\p{Cf}().]`)
	// The library would also take letters and extensions, and drop or translate them.
	onlyDigits = regexp.MustCompile(`^\+?\d+$`)
	// The library writes the relay number 0507-1234-5678 as 050-71234-5678, which nobody here does.
	relayPrefix = regexp.MustCompile(`^050-(\d)`)
)

// Parse returns a Korean number as it is dialled at home, 010-1234-5678, and any other as +digits. Blank text gives "".
func Parse(typed string) (string, error) {
	number, err := read(typed)
	// The library drops one prefix at each reading. A number with two would change whenever it was saved.
	if again, _ := read(number); again != number {
		return "", errNotANumber
	}
	return number, err
}

func read(typed string) (string, error) {
	digits := punctuation.ReplaceAllString(norm.NFKC.String(typed), "")
	if digits == "" && !strings.ContainsAny(typed, "-.()") {
		return "", nil
	}
	if rest, found := strings.CutPrefix(digits, "0082"); found { // This is how Korea is dialled from most other countries.
		digits = "+82" + rest
	}
	number, err := phonenumbers.Parse(digits, "KR")
	switch {
	case err != nil || !onlyDigits.MatchString(digits):
		return "", errNotANumber
	case number.GetCountryCode() == koreaCode:
		return korean(number, digits)
	case phonenumbers.IsPossibleNumberWithReason(number) != phonenumbers.IS_POSSIBLE:
		return "", errNotANumber
	}
	return phonenumbers.Format(number, phonenumbers.E164), nil
}

func korean(number *phonenumbers.PhoneNumber, digits string) (string, error) {
	written := phonenumbers.Format(number, phonenumbers.NATIONAL)
	// A number of the right shape is enough, since ranges are opened faster than the library lists them.
	wellFormed := strings.Count(written, "-") == 2 || phonenumbers.IsValidNumber(number)
	// The library would read the local number 2555-0100 as 02-555-0100. Mobile and service numbers start with 1.
	lacksAreaCode := digits == phonenumbers.GetNationalSignificantNumber(number) && digits[0] != '1'
	if !wellFormed || lacksAreaCode {
		return "", errNotANumber
	}
	return relayPrefix.ReplaceAllString(written, "050$1-"), nil
}
