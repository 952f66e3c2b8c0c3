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

func must[T any](value T, err error) func(require.TestingT) T {
	return func(t require.TestingT) T {
		require.NoError(t, err)
		return value
	}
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

	t.Run("has paid one store's older statements, and charges the others nothing", func(t *testing.T) {
		operator := client.As(must(client.Info(ctx))(t).OperatorToken)
		listings := must(demo.Seed(ctx, client, cfg.Home))(t)
		require.Len(t, listings, 5)
		for _, listing := range listings {
			seller := client.As(must(client.SignIn(ctx, api.Person{Role: api.Seller, Name: listing.Seller}))(t).AccessToken)
			if listing.Seller != "seller-5" {
				assert.Zero(t, must(seller.Earnings(ctx, listing.ID))(t), listing.Name)
				continue
			}
			require.EventuallyWithT(t, func(t *assert.CollectT) {
				statements := must(seller.Statements(ctx, listing.ID))(t)
				require.GreaterOrEqual(t, len(statements), 2)
				oldest := statements[len(statements)-1]
				assert.Equal(t, [2]string{"sent", "paid"}, [2]string{statements[0].Status, oldest.Status})
				assert.Positive(t, oldest.Fee)
			}, time.Minute, 100*time.Millisecond)
		}
		assert.Zero(t, must(api.Get[api.Commission](ctx, operator, client.MainURL+"/api/ops/commission"))(t))
		month := must(operator.Month(ctx, time.Now().AddDate(0, 0, -7).Format("2006-01")))(t)
		assert.True(t, month.Complete)
		for _, difference := range month.Differences { // A refund can cross the month's end.
			assert.NotContains(t, []string{"unknown", "not_booked"}, difference.Cause)
		}
	})

	t.Run("lists only the demo stores, also after the demo", func(t *testing.T) {
		require.NoError(t, demo.Walk(ctx, client, io.Discard))
		stores, err := api.All[api.Store](ctx, client, client.Main("/stores"))
		require.NoError(t, err)
		assert.Len(t, stores, 5)
	})

	t.Run("is what a second run names, rather than a port", func(t *testing.T) {
		assert.ErrorContains(t, runCommand{starter{History: true}}.Run(ctx), "already running in "+cfg.Home)
	})
}
