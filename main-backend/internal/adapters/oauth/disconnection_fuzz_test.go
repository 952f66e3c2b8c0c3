package oauth_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

// FuzzNaverDisconnect encrypts any blocks as Naver would. They name a user only if they are text with the right padding.
func FuzzNaverDisconnect(f *testing.F) {
	for _, padded := range []string{
		"Ab-_9" + strings.Repeat("\x0b", 11), "0123456789abcdef" + strings.Repeat("\x10", 16), strings.Repeat("\x10", 16),
		"0123456789abcde\x00", "0123456789abcd\x01\x02", "0123456789abcde" + strings.Repeat("\x11", 17), "short",
	} {
		f.Add([]byte(padded))
	}
	quiet := slog.New(slog.DiscardHandler)
	providers := oauth.New(oauth.Config{Naver: oauth.Credentials{ClientID: "client", ClientSecret: "secret"}},
		web.Config{}, breaker.NewRegistry(breaker.Config{Failures: 5}, quiet), quiet)
	key := md5.Sum([]byte("secret"))
	block, err := aes.NewCipher(key[:])
	require.NoError(f, err)

	f.Fuzz(func(t *testing.T, padded []byte) {
		sealed := append([]byte("sixteen bytes IV"), padded...)
		whole := sealed[aes.BlockSize : len(sealed)-len(sealed)%aes.BlockSize]
		cipher.NewCBCEncrypter(block, sealed[:aes.BlockSize]).CryptBlocks(whole, whole)
		form := url.Values{"clientId": {"client"}, "encryptUniqueId": {base64.StdEncoding.EncodeToString(sealed)}, "timestamp": {"1"}, "signature": {string(padded)}}
		_, err := providers.NaverDisconnected(form)
		require.Equal(t, fault.KindMalformed, fault.KindOf(err), "it is not signed")

		signer := hmac.New(sha256.New, key[:])
		fmt.Fprintf(signer, "clientId=client&encryptUniqueId=%s&timestamp=1", form.Get("encryptUniqueId"))
		form.Set("signature", base64.URLEncoding.EncodeToString(signer.Sum(nil)))
		link, err := providers.NaverDisconnected(form)
		assert.Equal(t, subjectIn(padded), link.Subject)
		assert.Equal(t, link.Subject == "", err != nil, err)
	})
}

// subjectIn tries each padding that PKCS #7 has.
func subjectIn(padded []byte) string {
	for size := 1; size <= aes.BlockSize && len(padded)%aes.BlockSize == 0; size++ {
		subject, found := bytes.CutSuffix(padded, bytes.Repeat([]byte{byte(size)}, size))
		if found && utf8.Valid(subject) && !bytes.ContainsRune(subject, 0) {
			return string(subject)
		}
	}
	return ""
}
