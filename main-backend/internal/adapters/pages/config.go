package pages

import (
	"errors"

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
