package oauth

import (
	"encoding/json"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
)

// kakao asks for no scope: the consent items are those of Kakao's console, and asking for one that is not enabled there fails.
var kakao = dialect{
	authorizeURL: "https://kauth.kakao.com/oauth/authorize",
	tokenURL:     "https://kauth.kakao.com/oauth/token",
	profileURL:   "https://kapi.kakao.com/v2/user/me",
	unlinkURL:    "https://kapi.kakao.com/v1/user/unlink",

	authorizeOptions: func(verifier string) []oauth2.AuthCodeOption {
		return []oauth2.AuthCodeOption{oauth2.S256ChallengeOption(verifier)}
	},
	exchangeOptions: withVerifier,

	identity: func(answer *json.Decoder, _ *oauth2.Token) (account.Identity, error) {
		var profile struct {
			ID      json.Number `json:"id"` // An int64, which a float would round.
			Account struct {
				Email    string `json:"email"`
				Valid    bool   `json:"is_email_valid"`
				Verified bool   `json:"is_email_verified"`
			} `json:"kakao_account"`
		}
		err := answer.Decode(&profile)
		identity := account.Identity{Link: account.Link{Subject: profile.ID.String()}}
		if a := profile.Account; a.Valid && a.Verified && a.Email != "" { // Any other address may be masked or someone else's.
			identity.Email, identity.EmailVerified = a.Email, true
		}
		return identity, err
	},
}
