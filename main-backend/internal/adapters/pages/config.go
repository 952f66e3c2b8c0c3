package pages

import (
	"errors"
	"net/url"
	"strings"

	"lastcall/platform/doctor"
	"lastcall/platform/setting"
)

// Config says whether the pages are served, and what their browsers may reach.
type Config struct {
	Enabled bool `env:"PAGES_ENABLED" envDefault:"true"`
	// PaymentURL is payment-backend's PUBLIC_URL.
	PaymentURL setting.URL `env:"PAYMENT_PUBLIC_URL"`
	SDKURL     setting.URL `env:"PORTONE_SDK_URL" envDefault:"https://cdn.portone.io/v2/browser-sdk.js"`
	// WindowOrigins are where the SDK loads its window from.
	WindowOrigins []setting.URL `env:"PORTONE_WINDOW_ORIGINS" envDefault:"https://*.portone.io,https://*.iamport.co"`
}

// Validate refuses pages that could take no payment.
func (c Config) Validate() error {
	if c.Enabled && c.PaymentURL == "" {
		return errors.New("PAYMENT_PUBLIC_URL is not set, and PAGES_ENABLED is not false")
	}
	return nil
}

// Advice is for the settings that are accepted, and are probably wrong in production.
func (c Config) Advice(publicURL setting.URL, cookieDomain string) error {
	if !c.Enabled {
		return nil
	}
	here, payments := hostOf(publicURL), hostOf(c.PaymentURL)
	covers := func(host string) bool { return strings.HasSuffix("."+host, "."+strings.TrimPrefix(cookieDomain, ".")) }
	return errors.Join(
		doctor.FailIf(here != payments && (!covers(here) || !covers(payments)),
			"set COOKIE_DOMAIN to a domain of both %s and %s, or no browser can check out", here, payments),
		doctor.WarnIf(hostOf(c.SDKURL) != "cdn.portone.io", "unset PORTONE_SDK_URL: it names a stand-in"))
}

func hostOf(address setting.URL) string {
	parsed, err := url.Parse(string(address))
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}
