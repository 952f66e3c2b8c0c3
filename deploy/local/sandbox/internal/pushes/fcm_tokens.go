package pushes

import (
	"encoding/json"
	"net/http"
	"os"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const messagingScope = "https://www.googleapis.com/auth/firebase.messaging"

type serviceAccount struct {
	ProjectID string `json:"project_id"`
	Email     string `json:"client_email"`
	Key       string `json:"private_key"`
	KeyID     string `json:"private_key_id"`
	TokenURL  string `json:"token_uri"`
}

// readAccount returns one that nobody can sign in as, if there is no file.
func readAccount(path string) (account serviceAccount, _ error) {
	if path == "" {
		return account, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return account, err
	}
	err = json.Unmarshal(text, &account)
	return account, err
}

func (s *Services) issueToken(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
	if r.PostFormValue("grant_type") != "urn:ietf:params:oauth:grant-type:jwt-bearer" || !s.account.signed(r.PostFormValue("assertion")) {
		httpjson.Write(w, http.StatusBadRequest, object{"error": "invalid_grant"})
		return
	}
	httpjson.Write(w, http.StatusOK, object{"access_token": s.accessToken, "token_type": "Bearer", "expires_in": 3599})
}

func (a serviceAccount) signed(assertion string) bool {
	key, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(a.Key))
	if err != nil {
		return false
	}
	var claims struct {
		jwt.RegisteredClaims
		Scope string `json:"scope"`
	}
	token, err := jwt.ParseWithClaims(assertion, &claims, func(*jwt.Token) (any, error) { return key.Public(), nil },
		jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(a.Email), jwt.WithAudience(a.TokenURL), jwt.WithExpirationRequired())
	return err == nil && token.Header["kid"] == a.KeyID && claims.Scope == messagingScope && time.Until(claims.ExpiresAt.Time) <= time.Hour
}
