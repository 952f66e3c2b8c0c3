package keyring_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/keyring"
)

func ring(t *testing.T, names ...string) *keyring.Ring {
	t.Helper()
	keys := make([]keyring.Key, len(names))
	for i, name := range names {
		require.NoError(t, keys[i].UnmarshalText([]byte(name+":"+base64.StdEncoding.EncodeToString([]byte(strings.Repeat(name, 32))))))
	}
	return keyring.New(keyring.Config{Keys: keys})
}

func TestASecretOpensOnlyForItsOwnerAndWhileItsKeyIsListed(t *testing.T) {
	sealed := ring(t, "a").Seal([]byte("api secret"), "store-1")
	assert.NotContains(t, string(sealed.Ciphertext), "api secret")

	rotated := ring(t, "b", "a")
	secret, err := rotated.Open(sealed, "store-1")
	require.NoError(t, err)
	assert.Equal(t, "api secret", string(secret))
	assert.Equal(t, "b", rotated.Seal(secret, "store-1").KeyName)

	_, err = rotated.Open(sealed, "store-2")
	assert.Error(t, err)
	_, err = ring(t, "b").Open(sealed, "store-1")
	assert.ErrorContains(t, err, `no key named "a"`)
}
