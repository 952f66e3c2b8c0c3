package pushes

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"maps"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// example is that of RFC 8291.
func example() (device, []byte) {
	return device{
			PrivateKey: must(base64URL.DecodeString("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), AuthSecret: must(base64URL.DecodeString("BTBZMqHH6r4Tts7J_aSIgg")),
		}, must(base64URL.DecodeString("DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_" +
			"yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"))
}

func TestABrowserDecryptsTheStandardsExampleAndNothingAltered(t *testing.T) {
	browser, body := example()
	assert.Equal(t, "When I grow up, I want to be a watermelon", string(must(browser.decrypt(body))))

	body[len(body)-1]++
	_, err := browser.decrypt(body)
	assert.Error(t, err)
}

func TestOnlyTheSubscribedSendersFreshSignatureIsAccepted(t *testing.T) {
	key, other := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	browser := device{ServerKey: base64URL.EncodeToString(must(key.PublicKey.Bytes()))}
	check := func(signer *ecdsa.PrivateKey, change jwt.MapClaims) error {
		claims := jwt.MapClaims{"aud": "http://example.com", "exp": time.Now().Add(time.Hour).Unix(), "sub": "mailto:push@example.com"}
		maps.Copy(claims, change)
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)
		request.Header.Set("Authorization", "vapid t="+must(jwt.NewWithClaims(jwt.SigningMethodES256, claims).SignedString(signer))+", k="+browser.ServerKey)
		return browser.checkVAPID(request)
	}

	require.NoError(t, check(key, nil))
	assert.Error(t, check(other, nil))
	for _, change := range []jwt.MapClaims{
		{"aud": "http://example.org"}, {"exp": 1}, {"exp": time.Now().Add(25 * time.Hour).Unix()}, {"sub": "mailto:me@localhost"}, {"sub": "mailto:mailto:a@example.com"},
	} {
		assert.Error(t, check(key, change), change)
	}
}
