package payment

import (
	"fmt"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcall/platform/fault"
)

const (
	// maxOrderNameBytes is the strictest limit among PortOne's providers.
	maxOrderNameBytes = 40
	maxNameLength     = 50
)

// Method is how the customer pays. Both can be refunded without a bank account.
type Method string

// The methods.
const (
	Card    Method = "card"
	EasyPay Method = "easy_pay"
)

// Preferences are the customer's choices for PortOne's window. They pass through and are never stored.
type Preferences struct {
	Method      Method
	RedirectURL string
	Name        string
	Phone       string
	Email       string
}

var (
	phonePunctuation = regexp.MustCompile(`[\s\pZ\p{Pd}\p{Cf}().]`)
	koreanPrefix     = regexp.MustCompile(`^(?:\+|00)820?`)
	phoneNumber      = regexp.MustCompile(`^\+?\d{8,15}$`)
)

// Clean returns the preferences as PortOne takes them. A redirect must lead to one of the origins.
func (p Preferences) Clean(origins []string) (Preferences, error) {
	var bad fault.Fields
	p.Method = Method(strings.ToLower(strings.TrimSpace(string(p.Method))))
	if p.Method == "" {
		p.Method = Card
	} else if p.Method != Card && p.Method != EasyPay {
		bad.Add("pay_method", "must be %s or %s", Card, EasyPay)
	}
	if p.RedirectURL = strings.TrimSpace(p.RedirectURL); p.RedirectURL != "" && !leadsTo(origins, p.RedirectURL) {
		bad.Add("redirect_url", "must be an address at one of the allowed origins")
	}
	if p.Name = norm.NFC.String(strings.TrimSpace(p.Name)); utf8.RuneCountInString(p.Name) > maxNameLength {
		bad.Add("customer.name", "must be at most %d characters", maxNameLength)
	}
	p.Phone = koreanPrefix.ReplaceAllString(phonePunctuation.ReplaceAllString(norm.NFKC.String(p.Phone), ""), "0")
	if p.Phone != "" && !phoneNumber.MatchString(p.Phone) {
		bad.Add("customer.phone", "must be a phone number, such as 010-1234-5678")
	}
	if p.Email = strings.TrimSpace(p.Email); p.Email != "" {
		if parsed, err := mail.ParseAddress(p.Email); err != nil || parsed.Address != p.Email {
			bad.Add("customer.email", "must be an e-mail address")
		}
	}
	return p, bad.Err()
}

func leadsTo(origins []string, address string) bool {
	target, err := url.Parse(address)
	return err == nil && target.User == nil && slices.ContainsFunc(origins, func(origin string) bool {
		return strings.EqualFold(origin, target.Scheme+"://"+target.Host)
	})
}

// OrderName names the cart in a way that every provider takes: short, and without punctuation.
func (t Terms) OrderName() string {
	var name, others string
	if len(t.Lines) > 0 {
		name = strings.Join(strings.FieldsFunc(t.Lines[0].Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
	}
	if name == "" {
		name = "Lastcall"
	}
	if len(t.Lines) > 1 {
		others = fmt.Sprintf(" 외 %d건", len(t.Lines)-1)
	}
	name = strings.ToValidUTF8(name[:min(len(name), maxOrderNameBytes-len(others))], "")
	return strings.TrimSpace(name) + others
}
