package main

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/demo"
	"lastcall/deploy/local/devstack/ports"
)

type insights struct {
	Corrections int `json:"corrections"`
	Unverified  int `json:"unverified_minutes"`
}

func useNewHome(t *testing.T) {
	base, release, err := ports.Reserve(t.Context())
	require.NoError(t, err)
	t.Cleanup(release)
	t.Setenv("LASTCALL_HOME", t.TempDir())
	t.Setenv("LASTCALL_PORT_BASE", strconv.Itoa(int(base)))
}

func TestABusyPortLeavesANewHomeInThePresent(t *testing.T) {
	useNewHome(t)
	cfg, err := devstack.ConfigFromEnv(io.Discard)
	require.NoError(t, err)
	busy, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:"+strconv.Itoa(int(cfg.PortBase)))
	require.NoError(t, err)
	defer busy.Close()

	_, err = starter{History: true}.start(t.Context(), cfg)

	require.ErrorContains(t, err, strconv.Itoa(int(cfg.PortBase)))
	data, err := os.ReadDir(filepath.Join(cfg.Home, "data"))
	require.NoError(t, err)
	assert.Empty(t, data)
}

func TestAFirstRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts servers")
	}
	useNewHome(t)
	ctx := t.Context()
	cfg, err := devstack.ConfigFromEnv(io.Discard)
	require.NoError(t, err)
	stack, err := starter{History: true}.start(ctx, cfg)
	require.NoError(t, err)
	defer stack.Stop()
	client := stack.Client()

	t.Run("verifies its history without a correction", func(t *testing.T) {
		info, err := client.Info(ctx)
		require.NoError(t, err)
		var status insights
		require.EventuallyWithT(t, func(t *assert.CollectT) {
			status, err = api.Get[insights](ctx, client.As(info.OperatorToken), client.MainURL+"/api/ops/insights")
			require.NoError(t, err)
			assert.Zero(t, status.Unverified)
		}, time.Minute, 100*time.Millisecond)
		assert.Zero(t, status.Corrections)
	})

	t.Run("lists only the demo stores, also after the demo", func(t *testing.T) {
		require.NoError(t, demo.Walk(ctx, client, io.Discard))
		stores, err := api.All[api.Store](ctx, client, client.Main("/stores"))
		require.NoError(t, err)
		assert.Len(t, stores, 4)
	})

	t.Run("is what a second run names, rather than a port", func(t *testing.T) {
		assert.ErrorContains(t, runCommand{starter{History: true}}.Run(ctx), "already running in "+cfg.Home)
	})
}
