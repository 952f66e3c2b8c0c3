package oauth

import (
	"encoding/json"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
)

var google = dialect{
	authorizeURL: "https://accounts.google.com/o/oauth2/v2/auth",
	tokenURL:     "https://oauth2.googleapis.com/token",
	profileURL:   "https://openidconnect.googleapis.com/v1/userinfo",
	unlinkURL:    "https://oauth2.googleapis.com/revoke",
	scopes:       []string{"openid", "email"},

	// Offline access brings a refresh token, without which the link could not be revoked at withdrawal.
	authorizeOptions: func(verifier string) []oauth2.AuthCodeOption {
		return []oauth2.AuthCodeOption{oauth2.S256ChallengeOption(verifier), oauth2.AccessTypeOffline}
	},
	exchangeOptions: withVerifier,

	identity: func(answer *json.Decoder, token *oauth2.Token) (account.Identity, error) {
		var profile struct {
			Sub           string `json:"sub"`
			Email         string `json:"email"`
			EmailVerified bool   `json:"email_verified"`
		}
		err := answer.Decode(&profile)
		return account.Identity{
			Link:  account.Link{Subject: profile.Sub, UnlinkToken: token.RefreshToken},
			Email: profile.Email, EmailVerified: profile.EmailVerified && profile.Email != "",
		}, err
	},
}

func withVerifier(verifier, _ string) []oauth2.AuthCodeOption {
	return []oauth2.AuthCodeOption{oauth2.VerifierOption(verifier)}
}
