package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheFCMAccountIsMadeOnceAndPointsAtTheSandbox(t *testing.T) {
	t.Setenv("LASTCALL_HOME", t.TempDir())
	t.Setenv("LASTCALL_PORT_BASE", "8000")
	command := fcmAccountCommand{File: filepath.Join(t.TempDir(), "account.json")}
	run := func() string {
		require.NoError(t, command.Run())
		account, err := os.ReadFile(command.File)
		require.NoError(t, err)
		return string(account)
	}

	first := run()

	assert.Contains(t, first, `"token_uri":"http://127.0.0.1:8002/fcm/token"`)
	assert.Equal(t, first, run())
}
