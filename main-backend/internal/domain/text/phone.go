package text

import (
	"regexp"
	"strings"

	"lastcall/platform/fault"
)

var (
	koreanPrefix  = regexp.MustCompile(`^(?:\+|00)820?`)
	koreanNumber  = regexp.MustCompile(`^(02|050\d|0[13-9]\d)(\d{3,4})(\d{4})$`)
	serviceNumber = regexp.MustCompile(`^0?(1[568]\d\d)(\d{4})$`)
	foreignNumber = regexp.MustCompile(`^\+[1-9]\d{6,14}$`)
)

// Phone returns a Korean number as it is dialled at home, 010-1234-5678, and any other as +digits.
// An empty field stays empty.
func Phone(bad *fault.Fields, field, typed string) string {
	if Normalize(typed) == "" {
		return ""
	}
	number := koreanPrefix.ReplaceAllString(Compact(typed), "0")
	for _, form := range []*regexp.Regexp{serviceNumber, koreanNumber} {
		if groups := form.FindStringSubmatch(number); groups != nil {
			return strings.Join(groups[1:], "-")
		}
	}
	if !foreignNumber.MatchString(number) {
		bad.Add(field, "must be a phone number with its area or country code, such as 010-1234-5678")
	}
	return number
}
