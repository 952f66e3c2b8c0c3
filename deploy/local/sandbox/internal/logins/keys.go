package logins

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"net/http"
	"os"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const keyID = "sandbox"

// keySource makes its key at the first use, since that is slow.
type keySource = func() (*rsa.PrivateKey, error)

// keptKey lasts through a restart, since the services keep a copy of its public half.
func keptKey(path string) (*rsa.PrivateKey, error) {
	if kept, err := os.ReadFile(path); err == nil {
		return x509.ParsePKCS1PrivateKey(kept)
	}
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return nil, err
	}
	return key, os.WriteFile(path, x509.MarshalPKCS1PrivateKey(key), 0o600)
}

func sign(source keySource, claims jwt.MapClaims) (string, error) {
	key, err := source()
	if err != nil {
		return "", err
	}
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, claims)
	token.Header["kid"] = keyID
	return token.SignedString(key)
}

func publish(source keySource) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		key, err := source()
		if err != nil {
			fail(w, err)
			return
		}
		httpjson.Write(w, http.StatusOK, map[string][]map[string]string{"keys": {{
			"kid": keyID, "kty": "RSA", "alg": "RS256", "use": "sig", "e": "AQAB", "n": base64.RawURLEncoding.EncodeToString(key.N.Bytes()),
		}}})
	}
}
