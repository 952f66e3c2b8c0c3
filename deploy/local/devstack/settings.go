package devstack

import (
	"maps"
	"os"
	"slices"
	"strings"

	"lastcall/deploy/local/devstack/ports"
)

// Settings are environment variables.
type Settings map[string]string

// ParseSettings is the reverse of List. Of two with one name, the later counts.
func ParseSettings(assignments []string) Settings {
	parsed := Settings{}
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		parsed[name] = value
	}
	return parsed
}

// UsingKeys is a step of a rotation: the services act with the first generation of keys, and accept them all.
func UsingKeys(generations ...Settings) Settings {
	settings := Settings{"TOKEN_SIGNING_KEY": generations[0]["TOKEN_SIGNING_KEY"]}
	for _, name := range []string{"TOKEN_PUBLIC_KEYS", "INTERNAL_TOKENS", "ENCRYPTION_KEYS"} {
		var values []string
		for _, generation := range generations {
			values = append(values, generation[name])
		}
		settings[name] = strings.Join(values, ", ")
	}
	return settings
}

// List has the form of os.Environ.
func (s Settings) List() []string {
	var list []string
	for name, value := range s {
		list = append(list, name+"="+value)
	}
	return list
}

// environment ranks a process's settings; of two with one name, the later counts. The wiring beats the caller's
// environment, so that a DATABASE_URL exported for some other project is never migrated.
func (s *Stack) environment(defaults, wiring, own Settings) []string {
	return slices.Concat(defaults.List(), os.Environ(), wiring.List(), s.cfg.Settings.List(), own.List(), s.overrides.Load().List())
}

// serviceEnvironment is for a service that listens on the given port.
func (s *Stack) serviceEnvironment(service Service, port ports.Offset) []string {
	base, secrets := s.cfg.PortBase, s.home.secrets
	defaults := Settings{
		"APP_ENV":                   "development",
		"RATE_LIMIT_EXEMPT":         "127.0.0.0/8,::1/128",
		"CORS_ORIGINS":              base.URL(ports.MainBackend),
		"CHECKOUT_REDIRECT_ORIGINS": base.URL(ports.MainBackend),
		"SHUTDOWN_DELAY":            "0s", // No load balancer has to notice.
		"SUPPORT_CONTACT":           "help@example.com",
		"MAIL_FROM":                 "Lastcall <no-reply@example.com>",
	}
	if s.cfg.Replicas > 1 {
		defaults["SHUTDOWN_DELAY"] = proxyNotice.String()
	}
	wiring := Settings{
		"HTTP_ADDR":         base.Addr(port),
		"PUBLIC_URL":        base.URL(service.port()),
		"DATABASE_URL":      s.Postgres(service).URL(),
		"KAFKA_BROKERS":     strings.Join(s.KafkaBrokers(), ","),
		"INTERNAL_TOKENS":   secrets.InternalToken,
		"OPERATOR_TOKENS":   "on-call:" + secrets.OperatorToken,
		"TOKEN_PUBLIC_KEYS": secrets.TokenPublicKey,
		"CLOCK_OFFSET_FILE": s.clockFile(),
		"REDIS_URL":         s.Redis().URL(),
	}
	if service == PaymentBackend {
		defaults["ENCRYPTION_KEYS"] = secrets.PaymentEncryptionKey
		wiring["MAIN_BACKEND_URL"] = base.URL(ports.MainBackend)
		wiring["PORTONE_API_URL"] = base.URL(ports.Sandbox)
		return s.environment(defaults, wiring, s.cfg.ServiceSettings[service])
	}
	defaults["ENCRYPTION_KEYS"] = secrets.MainEncryptionKey
	defaults["APP_CLIENTS"] = "sample-app=com.example.lastcall:/signed-in"
	defaults["APP_LINKS_IOS"] = "SANDBOXTM1.com.example.lastcall"
	defaults["APP_LINKS_ANDROID"] = "com.example.lastcall=" + strings.Repeat("AB:", 31) + "AB"
	maps.Copy(wiring, s.loginSettings())
	maps.Copy(wiring, s.pushSettings())
	maps.Copy(wiring, Settings{
		"TOKEN_SIGNING_KEY":     secrets.TokenSigningKey,
		"PAYMENT_BACKEND_URL":   base.URL(ports.PaymentBackend),
		"PAYMENT_PUBLIC_URL":    base.URL(ports.PaymentBackend),
		"PORTONE_SDK_URL":       base.URL(ports.Sandbox) + "/v2/browser-sdk.js",
		"INSIGHTS_WAL_DIR":      s.tickLogDir(port),
		"MONGODB_URL":           s.mongoDB().URL(),
		"S3_ENDPOINT":           base.URL(ports.S3),
		"S3_BUCKET":             "lastcall",
		"S3_REGION":             "us-east-1",
		"S3_ACCESS_KEY":         "sandbox",
		"S3_SECRET_KEY":         secrets.Sandbox,
		"WEBHOOK_STAND_IN_ADDR": base.Addr(ports.Sandbox),
		"SMTP_URL":              "smtp://" + base.Addr(ports.SMTP),
	})
	return s.environment(defaults, wiring, s.cfg.ServiceSettings[service])
}

func (s *Stack) sandboxEnvironment() []string {
	base := s.cfg.PortBase
	wiring := Settings{
		"HTTP_ADDR":            base.Addr(ports.Sandbox),
		"S3_ADDR":              base.Addr(ports.S3),
		"SMTP_ADDR":            base.Addr(ports.SMTP),
		"SANDBOX_DATA_DIR":     s.home.data("sandbox"),
		"FCM_CREDENTIALS_FILE": s.fcmCredentialsFile(),
		"SUPERVISOR_URL":       base.URL(ports.Supervisor),
		"MAIN_BACKEND_URL":     base.URL(ports.MainBackend),
		"MAIN_PUBLIC_URL":      base.URL(ports.MainBackend),
		"CLOCK_OFFSET_FILE":    s.clockFile(),
		"OPERATOR_TOKEN":       s.home.secrets.OperatorToken,
		"KAFKA_BROKERS":        strings.Join(s.KafkaBrokers(), ","),
		"REDIS_URL":            s.Redis().URL(),
		"MONGODB_URL":          s.mongoDB().URL(),
		"MAIN_DATABASE_URL":    s.Postgres(MainBackend).URL(),
		"PAYMENT_DATABASE_URL": s.Postgres(PaymentBackend).URL(),
	}
	maps.Copy(wiring, s.loginSettings())
	return s.environment(nil, wiring, nil)
}

// loginSettings register main-backend with the sandbox's providers, so both get the same.
func (s *Stack) loginSettings() Settings {
	settings := Settings{
		"OAUTH_KAKAO_ADMIN_KEY":   "admin-" + s.home.secrets.Sandbox,
		"OAUTH_APPLE_CLIENT_ID":   "com.example.lastcall.web",
		"OAUTH_APPLE_APP_ID":      "com.example.lastcall",
		"OAUTH_APPLE_TEAM_ID":     "SANDBOXTM1",
		"OAUTH_APPLE_KEY_ID":      "SANDBOXKY1",
		"OAUTH_APPLE_PRIVATE_KEY": s.home.appleKey,
		// To a browser, localhost is another site than 127.0.0.1. So its post comes without cookies, as Apple's does.
		"OAUTH_APPLE_BASE_URL": strings.Replace(s.cfg.PortBase.URL(ports.Sandbox), "127.0.0.1", "localhost", 1) + "/oauth/apple",
	}
	for _, provider := range []string{"google", "kakao", "naver"} {
		prefix := "OAUTH_" + strings.ToUpper(provider)
		settings[prefix+"_CLIENT_ID"] = "lastcall-" + provider
		settings[prefix+"_CLIENT_SECRET"] = provider + "-" + s.home.secrets.Sandbox
		settings[prefix+"_BASE_URL"] = s.cfg.PortBase.URL(ports.Sandbox) + "/oauth/" + provider
	}
	return settings
}

const clockFileName = "clock-offset"

func (s *Stack) clockFile() string { return s.home.data(clockFileName) }
