package oauth

import (
	"strings"
	"time"

	"lastcall/platform/setting"
)

// Config lists the providers. One without a client id is not offered.
type Config struct {
	Google        Credentials      `envPrefix:"OAUTH_GOOGLE_"`
	Kakao         Credentials      `envPrefix:"OAUTH_KAKAO_"`
	Naver         Credentials      `envPrefix:"OAUTH_NAVER_"`
	Apple         AppleCredentials `envPrefix:"OAUTH_APPLE_"`
	KakaoAdminKey string           `env:"OAUTH_KAKAO_ADMIN_KEY"`
	Timeout       time.Duration    `env:"OAUTH_TIMEOUT" envDefault:"5s"`
}

// Credentials are Lastcall's own at a provider.
type Credentials struct {
	ClientID     string `env:"CLIENT_ID"`
	ClientSecret string `env:"CLIENT_SECRET"`
	// BaseURL replaces the scheme and host of the provider's addresses, to reach a stand-in.
	BaseURL setting.URL `env:"BASE_URL"`
}

func (c Credentials) address(official string) string {
	if c.BaseURL == "" {
		return official
	}
	_, path, _ := strings.Cut(strings.TrimPrefix(official, "https://"), "/")
	return c.BaseURL.Join("/" + path)
}
