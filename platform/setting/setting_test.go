package setting_test

import (
	"log/slog"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/setting"
)

type provider struct {
	Timeout time.Duration `env:"TIMEOUT" envDefault:"5s"`
}

type config struct {
	Secret   string         `env:"SECRET,notEmpty"`
	Sender   string         `env:"SENDER"`
	Names    []string       `env:"NAMES"`
	Networks []netip.Prefix `env:"NETWORKS"`
	Level    slog.Level     `env:"LEVEL" envDefault:"debug"`
	Workers  int            `env:"WORKERS" envDefault:"4"`
	Delay    time.Duration  `env:"DELAY" envDefault:"1s" least:"0"`
	Google   provider       `envPrefix:"GOOGLE_"`
	Kakao    provider       `envPrefix:"KAKAO_"`
}

func TestSpacesRoundValuesAndItemsMakeNoDifference(t *testing.T) {
	cfg, err := setting.From[config](map[string]string{
		"SECRET": "from-a-file\n", "SENDER": " Lastcall, Inc. <a@example.com>", "NAMES": "day shift, night shift,",
		"NETWORKS": "10.0.0.0/8 , ::1/128", "WORKERS": " ", "DELAY": "0s ", "KAKAO_TIMEOUT": " 2s",
	})

	require.NoError(t, err)
	assert.Equal(t, config{
		Secret: "from-a-file", Sender: "Lastcall, Inc. <a@example.com>", Names: []string{"day shift", "night shift"},
		Networks: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")},
		Level:    slog.LevelDebug, Workers: 4, Google: provider{5 * time.Second}, Kakao: provider{2 * time.Second},
	}, cfg)
}

func TestEachComplaintNamesItsVariable(t *testing.T) {
	_, err := setting.From[config](map[string]string{"SECRET": " ", "KAKAO_TIMEOUT": "7d"})
	assert.EqualError(t, err, "SECRET is not set\n"+`KAKAO_TIMEOUT: unable to parse duration: time: unknown unit "d" in duration "7d"`)

	_, err = setting.From[config](map[string]string{"SECRET": "s", "WORKERS": "0", "DELAY": "-1s", "GOOGLE_TIMEOUT": "0s"})
	assert.EqualError(t, err, "WORKERS must be above zero\nDELAY must not be below 0\nGOOGLE_TIMEOUT must be above zero")
}
