package store

import (
	"regexp"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

var registrationNumber = regexp.MustCompile(`^(\d{3})(\d{2})(\d{5})$`)

// Registration is the business behind the store, shown to buyers.
type Registration struct {
	Number          string
	BusinessName    string
	Representative  string
	MailOrderNumber string
}

// RegistrationNumberOf returns the stored form of a number that a person has typed, if it has 10 digits.
func RegistrationNumberOf(typed string) (string, bool) {
	digits := text.Compact(typed)
	return registrationNumber.ReplaceAllString(digits, "$1-$2-$3"), registrationNumber.MatchString(digits)
}

func (r Registration) parse(bad *fault.Fields) Registration {
	var isNumber bool
	if r.Number, isNumber = RegistrationNumberOf(r.Number); r.Number != "" && !isNumber {
		bad.Add("registration.number", "must be 10 digits, such as 123-45-67890")
	}
	r.BusinessName = text.Line(bad, "registration.business_name", r.BusinessName, 80)
	r.Representative = text.Line(bad, "registration.representative", r.Representative, 80)
	r.MailOrderNumber = text.Line(bad, "registration.mail_order_number", r.MailOrderNumber, 40)
	return r
}

// checkFull refuses a registration that an operator could not look up. A small business needs no mail-order number.
func (r Registration) checkFull() error {
	var bad fault.Fields
	if r.Number == "" {
		bad.Add("registration.number", "must not be empty")
	} else if !hasValidCheckDigit(text.Compact(r.Number)) {
		bad.Add("registration.number", "has a wrong check digit")
	}
	if r.BusinessName == "" {
		bad.Add("registration.business_name", "must not be empty")
	}
	if r.Representative == "" {
		bad.Add("registration.representative", "must not be empty")
	}
	return bad.Err()
}

// hasValidCheckDigit applies the National Tax Service's rule to 10 digits.
func hasValidCheckDigit(digits string) bool {
	sum := int(digits[8]-'0') * 5 / 10
	for i, weight := range []int{1, 3, 7, 1, 3, 7, 1, 3, 5, 1} {
		sum += int(digits[i]-'0') * weight
	}
	return sum%10 == 0
}
