package oauth

import (
	"encoding/json"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
)

// naver has no PKCE on these paths. It wants the state again when the code is exchanged.
var naver = dialect{
	authorizeURL: "https://nid.naver.com/oauth2.0/authorize",
	tokenURL:     "https://nid.naver.com/oauth2.0/token",
	profileURL:   "https://openapi.naver.com/v1/nid/me",
	unlinkURL:    "https://nid.naver.com/oauth2.0/revoke",

	authorizeOptions: func(string) []oauth2.AuthCodeOption { return nil },
	exchangeOptions: func(_, state string) []oauth2.AuthCodeOption {
		return []oauth2.AuthCodeOption{oauth2.SetAuthURLParam("state", state)}
	},

	identity: func(answer *json.Decoder, token *oauth2.Token) (account.Identity, error) {
		var profile struct {
			ResultCode string `json:"resultcode"`
			Response   struct {
				ID    string `json:"id"`
				Email string `json:"email"`
			} `json:"response"`
		}
		if err := answer.Decode(&profile); err != nil || profile.ResultCode != "00" {
			return account.Identity{}, err
		}
		// Naver lets people enter any address, so it is never taken as verified.
		return account.Identity{Link: account.Link{Subject: profile.Response.ID, UnlinkToken: token.RefreshToken}, Email: profile.Response.Email}, nil
	},
}
