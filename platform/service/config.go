// Package service is the frame of a service's binary: its settings, logger, command line and life cycle.
package service

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"lastcall/platform/accesstoken"
	"lastcall/platform/breaker"
	"lastcall/platform/clock"
	"lastcall/platform/jobs"
	"lastcall/platform/keyring"
	"lastcall/platform/peer"
	"lastcall/platform/postgres"
	"lastcall/platform/ratelimit"
	"lastcall/platform/redisconn"
	"lastcall/platform/setting"
	"lastcall/platform/telemetry"
	"lastcall/platform/web"
)

const (
	development = "development"
	production  = "production"

	minTokenLength = 32
	// samplePrefix starts the placeholder of every secret in the documentation.
	samplePrefix = "change-me"
)

// Config is the settings that both services have. Each holds it as a field of its own.
type Config struct {
	Env      string     `env:"APP_ENV" envDefault:"production"`
	LogLevel slog.Level `env:"LOG_LEVEL" envDefault:"info"`

	Database postgres.Config
	HTTP     web.Config
	Peer     peer.Config
	Tokens   accesstoken.Config
	Breakers breaker.Config
	Jobs     jobs.Config
	Clock    clock.Config
	Redis    redisconn.Config
	Limits   ratelimit.Config
	Tracing  telemetry.Config
}

// Load reads a service's settings from the environment and validates them.
func Load[C interface{ Validate() error }]() (C, error) {
	cfg, err := setting.Read[C]()
	if err != nil {
		return cfg, err
	}
	return cfg, cfg.Validate()
}

// Validate refuses settings that cannot work, and outside development those that are unsafe.
func (c Config) Validate() error {
	var problems []error
	if c.Env != development && c.Env != production {
		problems = append(problems, fmt.Errorf("APP_ENV must be %s or %s", development, production))
	}
	if c.Env != development && c.Clock.OffsetFile != "" {
		problems = append(problems, errors.New("CLOCK_OFFSET_FILE is for development only"))
	}
	for _, token := range c.Peer.Tokens {
		problems = append(problems, c.checkToken("INTERNAL_TOKENS", token))
	}
	for _, operator := range c.HTTP.OperatorTokens {
		problems = append(problems, c.checkToken("OPERATOR_TOKENS", operator.Token))
	}
	return errors.Join(append(problems, checkKeyNames(c, "TOKEN_PUBLIC_KEYS", c.Tokens.PublicKeys, accesstoken.PublicKey.ID))...)
}

// CheckKeys refuses encryption keys that cannot be told apart, and outside development a sample.
func (c Config) CheckKeys(ring keyring.Config) error {
	return checkKeyNames(c, "ENCRYPTION_KEYS", ring.Keys, keyring.Key.Name)
}

// checkKeyNames catches a rotation that reuses a name, which would hide the second key behind the first.
func checkKeyNames[Key any](c Config, setting string, keys []Key, nameOf func(Key) string) error {
	var problems []error
	seen := map[string]bool{}
	for _, key := range keys {
		name := nameOf(key)
		if seen[name] {
			problems = append(problems, fmt.Errorf("%s has two keys named %q", setting, name))
		}
		seen[name] = true
		problems = append(problems, c.CheckSecret(setting, name))
	}
	return errors.Join(problems...)
}

// CheckSecret refuses a missing or sample secret outside development.
func (c Config) CheckSecret(setting, secret string) error {
	if c.Env != development && (secret == "" || strings.HasPrefix(secret, samplePrefix)) {
		return fmt.Errorf("%s is missing or still a sample", setting)
	}
	return nil
}

func (c Config) checkToken(setting, token string) error {
	if c.Env != development && len(token) < minTokenLength {
		return fmt.Errorf("each token in %s needs at least %d characters", setting, minTokenLength)
	}
	return c.CheckSecret(setting, token)
}
