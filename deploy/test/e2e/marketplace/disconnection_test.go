package marketplace

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/md5"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func settingOf(w *h.IsolatedWorld, name string) (value string) {
	for _, setting := range w.Command(devstack.MainBackend).Env {
		if found, ok := strings.CutPrefix(setting, name+"="); ok {
			value = found
		}
	}
	return value
}

func asForm(form url.Values) api.Raw { return api.Raw(form.Encode()) }

func naverCallback(t *testing.T, secret, userID string) api.Raw {
	key, padding := md5.Sum([]byte(secret)), aes.BlockSize-len(userID)%aes.BlockSize
	sealed := append([]byte(rand.Text()[:aes.BlockSize]+userID), bytes.Repeat([]byte{byte(padding)}, padding)...)
	cipher.NewCBCEncrypter(h.Must(aes.NewCipher(key[:]))(t), sealed[:aes.BlockSize]).CryptBlocks(sealed[aes.BlockSize:], sealed[aes.BlockSize:])
	id, signer := base64.StdEncoding.EncodeToString(sealed), hmac.New(sha256.New, key[:])
	signer.Write([]byte("clientId=lastcall-naver&encryptUniqueId=" + id + "&timestamp=1798500000"))
	return asForm(url.Values{
		"clientId": {"lastcall-naver"}, "encryptUniqueId": {id}, "timestamp": {"1798500000"}, "signature": {base64.URLEncoding.EncodeToString(signer.Sum(nil))},
	})
}

func TestAPersonWhoLeavesAtTheirProviderIsWithdrawnAndCanComeBack(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	provider := w.With("Content-Type", "application/x-www-form-urlencoded")
	kakao := func(key string) api.Client { return provider.With("Authorization", "KakaoAK "+key) }
	for _, c := range []struct {
		provider, secret string
		refusal          int
		call             func(secret, userID string) error
	}{
		{"kakao", "OAUTH_KAKAO_ADMIN_KEY", http.StatusUnauthorized, func(key, id string) error {
			return kakao(key).Do(ctx, http.MethodGet, w.Main("/auth/kakao/unlink?app_id=1&referrer_type=UNLINK_FROM_APPS&user_id=%s", id), nil, http.StatusOK)
		}},
		{"kakao", "OAUTH_KAKAO_ADMIN_KEY", http.StatusUnauthorized, func(key, id string) error {
			return kakao(key).Do(ctx, http.MethodPost, w.Main("/auth/kakao/unlink"), asForm(url.Values{"app_id": {"1"}, "user_id": {id}}), http.StatusOK)
		}},
		{"naver", "OAUTH_NAVER_CLIENT_SECRET", http.StatusBadRequest, func(secret, id string) error {
			return provider.Do(ctx, http.MethodPost, w.Main("/auth/naver/disconnect"), naverCallback(t, secret, id), http.StatusNoContent)
		}},
	} {
		person, secret := api.Person{Role: api.Customer, Name: unique(), Provider: c.provider}, settingOf(w, c.secret)
		customer := w.CustomerAs(person)
		var userID string
		id := me(t, customer.Client).ID
		require.NoError(t, w.SQL(devstack.MainBackend).QueryRow(ctx, "SELECT subject FROM accounts WHERE id = $1", id).Scan(&userID))

		h.Refused(t, c.call("guess", userID), c.refusal, "")
		require.NoError(t, c.call(secret, "404"))
		me(t, customer.Client)
		for range 2 {
			require.NoError(t, c.call(secret, userID))
		}

		h.Refused(t, h.ErrorOf(customer.Orders(ctx)), http.StatusUnauthorized, "")
		w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erase_at IS NOT NULL AND NOT EXISTS (SELECT FROM logins WHERE account_id = $1)", id)
		assert.Equal(t, id, me(t, w.CustomerAs(person).Client).ID)
	}
}
