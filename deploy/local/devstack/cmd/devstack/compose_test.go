package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWithoutServersRunHandsOverToComposeOnlyIfAnEngineAnswers(t *testing.T) {
	useNewHome(t)
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	t.Setenv("LASTCALL_CACHE", t.TempDir())
	program := func(name, script string) {
		require.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o700))
	}
	made := filepath.Join(bin, "made")
	program("make", `[ -f Makefile ] && echo "$@" >`+made)

	program("docker", "exit 1")
	require.ErrorContains(t, runCommand{starter{History: true}}.Run(t.Context()), "Install micromamba")
	assert.NoFileExists(t, made)

	program("docker", "exit 0")
	require.NoError(t, runCommand{starter{History: true}}.Run(t.Context()))
	target, err := os.ReadFile(made)
	require.NoError(t, err)
	assert.Equal(t, "up\n", string(target))
}
