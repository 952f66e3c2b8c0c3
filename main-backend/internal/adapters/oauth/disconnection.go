package oauth

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/md5" //nolint:gosec // Naver derives its key with it.
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"net/url"
	"strings"
	"unicode/utf8"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
)

var errBadSignature = fault.New(fault.KindMalformed, "invalid_signature", "the callback's signature is wrong")

// KakaoUnlinked reads Kakao's word that a person has left on its side. Kakao proves itself with the app's admin key.
func (p *Providers) KakaoUnlinked(authorization string, form url.Values) (account.Link, error) {
	if p.kakaoAdminKey == "" || subtle.ConstantTimeCompare([]byte(authorization), []byte("KakaoAK "+p.kakaoAdminKey)) != 1 {
		return account.Link{}, accesstoken.ErrInvalid
	}
	return linkOf(account.Kakao, "user_id", form.Get("user_id"))
}

// NaverDisconnected reads Naver's word of the same, which is signed and has the person's id encrypted.
func (p *Providers) NaverDisconnected(form url.Values) (account.Link, error) {
	naver, offered := p.byName[account.Naver]
	key := md5.Sum([]byte(naver.credentials.ClientSecret)) //nolint:gosec // See the import.
	signer := hmac.New(sha256.New, key[:])
	signer.Write([]byte("clientId=" + form.Get("clientId") + "&encryptUniqueId=" + form.Get("encryptUniqueId") + "&timestamp=" + form.Get("timestamp")))
	if !offered || form.Get("clientId") != naver.credentials.ClientID || !hmac.Equal(signer.Sum(nil), decodeBase64(form.Get("signature"))) {
		return account.Link{}, errBadSignature
	}
	return linkOf(account.Naver, "encryptUniqueId", string(decrypt(key, decodeBase64(form.Get("encryptUniqueId")))))
}

func linkOf(provider account.Provider, field, subject string) (account.Link, error) {
	if subject == "" || !utf8.ValidString(subject) || strings.ContainsRune(subject, 0) {
		return account.Link{}, fault.Invalid(field, "must name a user")
	}
	return account.Link{Provider: provider, Subject: subject}, nil
}

// decodeBase64 takes both alphabets, padded or not: Naver's guide does not say which the id has. It returns nothing for other text.
func decodeBase64(text string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(text))
	if err != nil {
		return nil
	}
	return decoded
}

// decrypt opens AES-CBC with PKCS #7 padding, whose first block is the IV. It returns nothing if that fails.
func decrypt(key [16]byte, sealed []byte) []byte {
	block, err := aes.NewCipher(key[:])
	if err != nil || len(sealed) < 2*aes.BlockSize || len(sealed)%aes.BlockSize != 0 {
		return nil
	}
	plain := make([]byte, len(sealed)-aes.BlockSize)
	cipher.NewCBCDecrypter(block, sealed[:aes.BlockSize]).CryptBlocks(plain, sealed[aes.BlockSize:])
	last := plain[len(plain)-1:]
	if plain, padded := bytes.CutSuffix(plain, bytes.Repeat(last, int(last[0]))); padded && last[0] <= aes.BlockSize {
		return plain
	}
	return nil
}
