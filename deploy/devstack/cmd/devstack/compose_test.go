package main

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack/ports"
)

func TestWithoutServersRunHandsOverToComposeOnlyIfAnEngineAnswers(t *testing.T) {
	base, release, err := ports.Reserve(t.Context())
	require.NoError(t, err)
	defer release()
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	t.Setenv("LASTCALL_CACHE", t.TempDir())
	t.Setenv("LASTCALL_HOME", t.TempDir())
	t.Setenv("LASTCALL_PORT_BASE", strconv.Itoa(int(base)))
	program := func(name, script string) {
		require.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o700))
	}
	made := filepath.Join(bin, "made")
	program("make", `[ -f Makefile ] && echo "$@" >`+made)

	program("docker", "exit 1")
	require.ErrorContains(t, runCommand{History: true}.Run(t.Context()), "Install micromamba")
	assert.NoFileExists(t, made)

	program("docker", "exit 0")
	require.NoError(t, runCommand{History: true}.Run(t.Context()))
	target, err := os.ReadFile(made)
	require.NoError(t, err)
	assert.Equal(t, "up\n", string(target))
}
