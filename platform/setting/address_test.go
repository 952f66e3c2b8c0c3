package setting_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/setting"
)

type addresses struct {
	URL     setting.URL     `env:"URL"`
	Origins setting.Origins `env:"ORIGINS"`
}

func TestAddressesAreReadAsABrowserWritesThem(t *testing.T) {
	cfg, err := setting.From[addresses](map[string]string{
		"URL": "HTTPS://API.example.com:443/Shop/", "ORIGINS": "https://a.example/, http://B.example:8080, https://*.c.example, shop-app://pay",
	})

	require.NoError(t, err)
	assert.Equal(t, "https://api.example.com/Shop/orders", cfg.URL.Join("/orders"))
	assert.Equal(t, setting.Origin("https://api.example.com"), cfg.URL.Origin())
	assert.Equal(t, []string{"https://a.example", "http://b.example:8080", "https://*.c.example", "shop-app://pay"}, cfg.Origins.Strings())
}

func TestWhatIsNoWebAddressIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, typed := range []string{"*", "shop.test", "shop.test:8000", "//shop.test", "https://shop.test;sandbox", "https://user:secret@shop.test", "https://shop.test/?a=1"} {
		_, err := setting.From[addresses](map[string]string{"URL": typed, "ORIGINS": typed})
		require.ErrorContains(t, err, "URL: must be an address", typed)
		assert.ErrorContains(t, err, "ORIGINS: must be an origin", typed)
		assert.NotContains(t, err.Error(), typed)
	}
	_, err := setting.From[addresses](map[string]string{"URL": "ftp://shop.test", "ORIGINS": "https://shop.test/app"})
	assert.ErrorContains(t, err, "URL: must be an address")
	assert.ErrorContains(t, err, "without a path")
}
