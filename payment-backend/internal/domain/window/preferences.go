package window

import (
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/fault"
	"lastcall/platform/phone"
)

const maxNameLength = 50

// Preferences are the customer's choices for PortOne's window. They pass through and are never stored.
type Preferences struct {
	// Method is empty if the customer leaves the choice to the store.
	Method      provider.Method
	Wallet      provider.Wallet
	AppScheme   string
	RedirectURL string
	Name        string
	Phone       string
	Email       string
}

var (
	appScheme      = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*)(?::(?://[[:graph:]]*)?)?$`)
	browserSchemes = []string{"http", "https", "javascript", "data", "blob", "file", "about", "intent"}
)

// Clean returns the preferences as PortOne takes them. A redirect must lead to one of the origins.
func (p Preferences) Clean(origins []string) (Preferences, error) {
	var bad fault.Fields
	p.cleanMethod(&bad)
	if p.AppScheme = strings.TrimSpace(p.AppScheme); p.AppScheme != "" && !opensAnApp(p.AppScheme) {
		bad.Add("app_scheme", "must be an app's own URL scheme, such as myapp://")
	}
	if p.RedirectURL = strings.TrimSpace(p.RedirectURL); p.RedirectURL != "" && !leadsTo(origins, p.RedirectURL) {
		bad.Add("redirect_url", "must be an address at one of the allowed origins")
	}
	if p.Name = norm.NFC.String(strings.TrimFunc(p.Name, isBlank)); utf8.RuneCountInString(p.Name) > maxNameLength {
		bad.Add("customer.name", "must be at most %d characters", maxNameLength)
	}
	number, err := phone.Parse(p.Phone)
	if err != nil {
		bad.Add("customer.phone", "%s", err)
	}
	p.Phone = strings.ReplaceAll(number, "-", "")
	if p.Email = strings.TrimSpace(p.Email); p.Email != "" {
		if parsed, err := mail.ParseAddress(p.Email); err != nil || parsed.Address != p.Email {
			bad.Add("customer.email", "must be an e-mail address")
		}
	}
	return p, bad.Err()
}

func (p *Preferences) cleanMethod(bad *fault.Fields) {
	p.Method = provider.Method(strings.ToLower(strings.TrimSpace(string(p.Method))))
	p.Wallet = provider.Wallet(strings.ToUpper(strings.TrimSpace(string(p.Wallet))))
	if p.Method == "" && p.Wallet != "" {
		p.Method = provider.EasyPay
	}
	if !slices.Contains([]provider.Method{"", provider.Card, provider.EasyPay}, p.Method) {
		bad.Add("pay_method", "must be %s or %s", provider.Card, provider.EasyPay)
	}
	switch {
	case p.Wallet == "":
	case p.Method == provider.Card:
		bad.Add("easy_pay_provider", "must be left out when pay_method is %s", provider.Card)
	case !slices.Contains(provider.Wallets, p.Wallet):
		bad.Add("easy_pay_provider", "must be one of %s", provider.List(provider.Wallets))
	}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func opensAnApp(scheme string) bool {
	parts := appScheme.FindStringSubmatch(scheme)
	return parts != nil && !slices.Contains(browserSchemes, strings.ToLower(parts[1]))
}

func leadsTo(origins []string, address string) bool {
	target, err := url.Parse(address)
	return err == nil && target.User == nil && slices.ContainsFunc(origins, func(origin string) bool {
		return strings.EqualFold(origin, target.Scheme+"://"+target.Host)
	})
}
