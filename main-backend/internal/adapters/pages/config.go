package pages

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// Config says whether the pages are served, and what their browsers may reach.
type Config struct {
	Enabled bool `env:"PAGES_ENABLED" envDefault:"true"`
	// PaymentURL is payment-backend's PUBLIC_URL.
	PaymentURL string `env:"PAYMENT_PUBLIC_URL"`
	SDKURL     string `env:"PORTONE_SDK_URL" envDefault:"https://cdn.portone.io/v2/browser-sdk.js"`
	// WindowOrigins are where the SDK loads its window from.
	WindowOrigins []string `env:"PORTONE_WINDOW_ORIGINS" envDefault:"https://*.portone.io,https://*.iamport.co"`
}

// Validate refuses addresses that would leave the pages unable to take a payment.
func (c Config) Validate() error {
	if !c.Enabled {
		return nil
	}
	problems := []error{checkAddress("PAYMENT_PUBLIC_URL", c.PaymentURL), checkAddress("PORTONE_SDK_URL", c.SDKURL)}
	for _, origin := range c.WindowOrigins {
		problems = append(problems, checkAddress("PORTONE_WINDOW_ORIGINS", origin))
	}
	return errors.Join(problems...)
}

func checkAddress(setting, address string) error {
	if originOf(address) == "" {
		return fmt.Errorf("%s must be an http or https address, unless PAGES_ENABLED is false", setting)
	}
	return nil
}

// originOf is empty for anything but a web address.
func originOf(address string) string {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Host == "" || strings.ContainsAny(parsed.Host, ";,") || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return ""
	}
	return parsed.Scheme + "://" + parsed.Host
}
