package service_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/service"
)

var anyKey = base64.StdEncoding.EncodeToString(make([]byte, 32))

func setProductionEnv(t *testing.T) {
	for name, value := range map[string]string{
		"APP_ENV":           "production",
		"DATABASE_URL":      "postgres://localhost/lastcall",
		"REDIS_URL":         "redis://localhost",
		"HTTP_ADDR":         "127.0.0.1:0",
		"PUBLIC_URL":        "https://api.example.com",
		"INTERNAL_TOKENS":   strings.Repeat("i", 32),
		"OPERATOR_TOKENS":   "on-call:" + strings.Repeat("o", 32),
		"TOKEN_PUBLIC_KEYS": "k1:" + anyKey,
	} {
		t.Setenv(name, value)
	}
}

func TestProductionRefusesUnsafeSettingsWithoutQuotingThem(t *testing.T) {
	setProductionEnv(t)
	_, err := service.Load[service.Config]()
	require.NoError(t, err)

	for name, value := range map[string]string{
		"INTERNAL_TOKENS":   "too-short-to-be-safe",
		"OPERATOR_TOKENS":   "on-call:change-me-" + strings.Repeat("x", 32),
		"CLOCK_OFFSET_FILE": "offset.txt",
		"DATABASE_URL":      "",
		"TOKEN_PUBLIC_KEYS": "change-me:" + anyKey,
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, value)
			_, err := service.Load[service.Config]()
			require.ErrorContains(t, err, name)
			if value != "" {
				assert.NotContains(t, err.Error(), value)
			}
		})
	}
}

func TestARotationThatReusesAKeysNameIsRefused(t *testing.T) {
	setProductionEnv(t)
	t.Setenv("TOKEN_PUBLIC_KEYS", "k1:"+anyKey+", k1:"+anyKey)

	_, err := service.Load[service.Config]()

	assert.ErrorContains(t, err, `TOKEN_PUBLIC_KEYS has two keys named "k1"`)
}
