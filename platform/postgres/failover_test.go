package postgres_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func TestAConnectionThatOnlyReadsIsDropped(t *testing.T) {
	db := open(t, postgres.Config{URL: postgrestest.URL(t), MaxConns: 1})
	before, err := postgres.One[int](t.Context(), db, "SELECT pg_backend_pid()")
	require.NoError(t, err)

	_, err = db.Conn(t.Context()).ExecContext(t.Context(), "SET TRANSACTION READ ONLY; "+createNotes)

	require.True(t, postgres.Unavailable(err), err)
	after, err := postgres.One[int](t.Context(), db, "SELECT pg_backend_pid()")
	require.NoError(t, err)
	assert.NotEqual(t, before, after)
}

// Its other connections would go on answering with what the old primary had.
func TestNoConnectionOutlastsTheNewsThatItsServerOnlyReads(t *testing.T) {
	db, ctx := open(t, postgres.Config{URL: postgrestest.URL(t), MaxConns: 3}), t.Context()
	// processes uses all three connections at once. The last of them gets the statement too.
	var processes func(depth int, statement postgres.Statement) []int
	processes = func(depth int, statement postgres.Statement) (ids []int) {
		require.NoError(t, db.InTx(ctx, func(ctx context.Context) error {
			id, err := postgres.One[int](ctx, db, "SELECT pg_backend_pid()")
			if depth > 1 {
				ids = processes(depth-1, statement)
			} else if err == nil {
				_, err = db.Exec(ctx, statement)
			}
			ids = append(ids, id)
			return err
		}))
		return ids
	}
	before := processes(3, "SELECT")
	require.ElementsMatch(t, before, processes(3, "SET default_transaction_read_only = on"))

	processes(3, "SELECT")

	for _, id := range processes(3, "SELECT") {
		assert.NotContains(t, before, id)
	}
}
