package production

import (
	"net"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
	h "lastcall/deploy/test/e2e/harness"
)

func TestSearchesReadTheStandbyUntilItLagsOrFails(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	free := h.Must(new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0"))(t)
	require.NoError(t, free.Close())
	primary, home := w.Postgres(devstack.MainBackend), t.TempDir()
	standby := servers.Postgres{
		Name: "standby", Bin: primary.Bin, Dir: filepath.Join(home, "data"), Port: free.Addr().(*net.TCPAddr).Port, Disposable: true, StandbyOf: primary.Port,
	}
	server := process.New(standby.Spec(), home, func(crash error) { t.Error(crash) })
	require.NoError(t, server.Start(ctx))
	defer server.Stop()
	direct := h.Must(pgx.Connect(ctx, standby.URL()))(t)
	defer direct.Close(ctx)
	used := func(want bool) {
		t.Helper()
		h.Eventually(t, func(c *assert.CollectT) {
			assert.Equal(c, want, h.Must(w.Health(ctx, w.MainURL))(c).Status == "ok")
		})
	}
	finds := func(name string) bool {
		return len(h.Must(api.Get[api.Page[api.Storefront]](ctx, w.Client, w.Main("/stores?q=%s", name)))(t).Items) > 0
	}
	open := func(name string) *h.Shop { return w.OpenShop(func(store *api.Store) { store.Name = name }) }
	replay := func(how string) { h.Must(direct.Exec(ctx, "SELECT pg_wal_replay_"+how+"()"))(t) }

	// With an hour's lag allowed, a paused standby shows that it is the one that answers.
	w.Roll(devstack.MainBackend, devstack.Settings{"DATABASE_READ_URL": standby.URL(), "DATABASE_READ_MAX_LAG": "1h"})
	used(true)
	replay("pause")
	w.Customer().Buy(open("Unreplayed").Sell(h.Bread(1)), 1)
	assert.False(t, finds("Unreplayed"))

	w.Roll(devstack.MainBackend, devstack.Settings{"DATABASE_READ_URL": standby.URL(), "DATABASE_READ_MAX_LAG": "2s"})
	assert.True(t, finds("Unreplayed"))
	replay("resume")
	used(true)
	replay("pause")
	open("Lagging")
	used(false)
	assert.True(t, finds("Lagging"))

	replay("resume")
	used(true)
	server.Kill()
	assert.True(t, finds("Lagging"))
	used(false)
	w.Roll(devstack.MainBackend, devstack.Settings{"DATABASE_READ_URL": ""})
}
