package production

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/process"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTwoReplicasMigrateAnEmptyDatabaseAtOnce(t *testing.T) {
	w, ctx := h.InTurn(t, replicas), t.Context()
	const schema = `SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1`

	for _, service := range devstack.Services {
		live := w.SQL(service)
		h.Must(live.Exec(ctx, "CREATE DATABASE empty"))(t)
		url := strings.Replace(live.Config().ConnString(), "/"+live.Config().ConnConfig.Database+"?", "/empty?", 1)
		empty := h.Must(pgx.Connect(ctx, url))(t)
		require.Equal(t, "empty", empty.Config().Database)

		// The migrations' own lock is the starting gate, so that the two surely overlap.
		h.Must(empty.Exec(ctx, "SELECT pg_advisory_lock(hashtext('lastcall migrations'))"))(t)
		var migrations errgroup.Group
		for range replicas {
			migrate := w.Command(service, "migrate")
			migrate.Env = append(migrate.Env, "DATABASE_URL="+url)
			migrations.Go(func() error { return process.Run(migrate) })
		}
		w.AwaitCount(service, replicas, "pg_stat_activity WHERE datname = 'empty' AND wait_event = 'advisory'")
		h.Must(empty.Exec(ctx, "SELECT pg_advisory_unlock_all()"))(t)

		require.NoError(t, migrations.Wait())
		assert.Equal(t,
			h.Must(pgx.CollectRows(h.Must(live.Query(ctx, schema))(t), pgx.RowTo[string]))(t),
			h.Must(pgx.CollectRows(h.Must(empty.Query(ctx, schema))(t), pgx.RowTo[string]))(t))
		require.NoError(t, empty.Close(ctx))
		h.Must(live.Exec(ctx, "DROP DATABASE empty WITH (FORCE)"))(t)
	}
}
