package accesstoken_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/accesstoken"
)

var seller = accesstoken.Account{ID: uuid.New(), Role: accesstoken.Seller, Login: "login"}

func newKeys(t *testing.T, id string) (signing accesstoken.SigningKey, public accesstoken.PublicKey) {
	t.Helper()
	signingText, publicText, err := accesstoken.NewKeyPair(id)
	require.NoError(t, err)
	require.NoError(t, signing.UnmarshalText([]byte(signingText)))
	require.NoError(t, public.UnmarshalText([]byte(publicText)))
	return signing, public
}

func sign(t *testing.T, key accesstoken.SigningKey, lifetime time.Duration) string {
	t.Helper()
	token, err := key.Sign(seller, lifetime)
	require.NoError(t, err)
	return token
}

func TestBothKeysAreTrustedDuringARotation(t *testing.T) {
	old, oldPublic := newKeys(t, "old")
	next, nextPublic := newKeys(t, "next")
	verifier := accesstoken.NewVerifier(accesstoken.Config{PublicKeys: []accesstoken.PublicKey{oldPublic, nextPublic}})

	for _, key := range []accesstoken.SigningKey{old, next} {
		account, err := verifier.Verify(sign(t, key, time.Minute))
		require.NoError(t, err)
		assert.Equal(t, seller, account)
	}
}

func TestATokenThatWasAcceptedStillExpiresAndCannotBeAltered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		key, public := newKeys(t, "k")
		verifier := accesstoken.NewVerifier(accesstoken.Config{PublicKeys: []accesstoken.PublicKey{public}})
		account := accesstoken.Account{ID: uuid.New(), Role: accesstoken.Customer, Login: "phone"}
		token, err := key.Sign(account, time.Minute)
		require.NoError(t, err)
		for range 2 {
			got, err := verifier.Verify(token)
			require.NoError(t, err)
			assert.Equal(t, account, got)
			_, err = verifier.Verify(token[:len(token)-4])
			require.ErrorIs(t, err, accesstoken.ErrInvalid)
			time.Sleep(30 * time.Second)
		}

		_, err = verifier.Verify(token)

		assert.ErrorIs(t, err, accesstoken.ErrInvalid)
	})
}

func TestATokenIsRefused(t *testing.T) {
	trusted, public := newKeys(t, "trusted")
	retired, _ := newKeys(t, "retired")
	namesake, _ := newKeys(t, "trusted")
	verifier := accesstoken.NewVerifier(accesstoken.Config{PublicKeys: []accesstoken.PublicKey{public}})

	for name, token := range map[string]string{
		"empty":                             "",
		"expired":                           sign(t, trusted, -time.Second),
		"from a key that is not listed":     sign(t, retired, time.Minute),
		"from another key with the same id": sign(t, namesake, time.Minute),
	} {
		_, err := verifier.Verify(token)
		assert.ErrorIs(t, err, accesstoken.ErrInvalid, name)
	}
}

func TestAMistypedKeyIsRefusedAndNotQuoted(t *testing.T) {
	signing, _, err := accesstoken.NewKeyPair("k")
	require.NoError(t, err)
	seed := signing[len("k:"):]

	for _, text := range []string{seed, ":" + seed, signing[:len(signing)-4]} {
		err := new(accesstoken.SigningKey).UnmarshalText([]byte(text))
		require.Error(t, err)
		assert.NotContains(t, err.Error(), seed[:8])
	}
}
