package postgres_test

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func withNumbers(t *testing.T) (*postgres.DB, func() []int) {
	db := postgrestest.New(t)
	_, err := db.Conn(t.Context()).ExecContext(t.Context(), "CREATE TABLE numbers (n integer PRIMARY KEY)")
	require.NoError(t, err)
	return db, func() []int {
		stored, err := postgres.All[int](t.Context(), db, "SELECT n FROM numbers ORDER BY n")
		require.NoError(t, err)
		return stored
	}
}

const addNumber = "INSERT INTO numbers VALUES ($1)"

func TestAWriteIsSeenByWhateverFollowsItInTheTransaction(t *testing.T) {
	db, stored := withNumbers(t)

	require.NoError(t, db.InTx(t.Context(), func(ctx context.Context) error {
		var byBun int
		require.NoError(t, db.Write(ctx, addNumber, 1))
		require.NoError(t, db.Conn(ctx).NewRaw("SELECT count(*) FROM numbers").Scan(ctx, &byBun))
		require.NoError(t, db.Write(ctx, addNumber, 2))
		prepared, err := postgres.One[int](ctx, db, "SELECT count(*) FROM numbers")
		assert.Equal(t, []int{1, 2}, []int{byBun, prepared})
		assert.Empty(t, stored())
		return errors.Join(err, db.Write(ctx, addNumber, 3))
	}))

	assert.Equal(t, []int{1, 2, 3}, stored())
}

func TestAWriteThatFailsLaterFailsItsWholeTransaction(t *testing.T) {
	db, stored := withNumbers(t)
	for name, follow := range map[string]func(context.Context) error{
		"at the commit": func(context.Context) error { return nil },
		"before bun": func(ctx context.Context) error {
			_, err := db.Conn(ctx).ExecContext(ctx, "INSERT INTO numbers VALUES (5)")
			return err
		},
		"with its error dropped": func(ctx context.Context) error {
			_, _ = db.Exec(ctx, addNumber, 6)
			return ctx.Err()
		},
	} {
		err := db.InTx(t.Context(), func(ctx context.Context) error {
			db.AfterCommit(ctx, func(context.Context) { t.Error("a hook has run", name) })
			return errors.Join(db.Write(ctx, addNumber, 1), db.Write(ctx, addNumber, 1), follow(ctx))
		})

		assert.True(t, postgres.Violates(err, "numbers_pkey"), "%s: %v", name, err)
		assert.Empty(t, stored(), name)
	}
}

func TestATransactionWhoseOwnQueryHasFailedDoesNotPassForCommitted(t *testing.T) {
	db, stored := withNumbers(t)

	err := db.InTx(t.Context(), func(ctx context.Context) error {
		_, _ = db.Conn(ctx).ExecContext(ctx, "INSERT INTO numbers VALUES (1), (1)")
		return nil
	})

	assert.Error(t, err)
	assert.Empty(t, stored())
}

func TestStepsShareARoundTripInTheirOrder(t *testing.T) {
	db, _ := withNumbers(t)
	var counts [2]int
	var unsent bool
	count := func(i int) func(context.Context) error {
		return func(ctx context.Context) (err error) {
			counts[i], err = postgres.One[int](ctx, db, "SELECT count(*) FROM numbers")
			return err
		}
	}
	require.NoError(t, db.InTx(t.Context(), func(ctx context.Context) error {
		require.NoError(t, db.Write(ctx, addNumber, 1))
		return db.Together(ctx, count(0), func(ctx context.Context) error {
			unsent = counts[0] == 0
			return db.Write(ctx, addNumber, 2)
		}, count(1))
	}))
	assert.Equal(t, [2]int{1, 2}, counts)
	assert.True(t, unsent, "the second step began before the first had its answer")

	first := errors.New("the first")
	err := db.Together(t.Context(), func(ctx context.Context) error { return errors.Join(count(0)(ctx), first) }, func(context.Context) error { return io.EOF })
	assert.ErrorIs(t, err, first)
	assert.Equal(t, 2, counts[0])
}

func TestAWriteThatItsCheckRefusesIsNotCommitted(t *testing.T) {
	db, stored := withNumbers(t)

	err := db.InTx(t.Context(), func(ctx context.Context) error {
		return db.WriteChecked(ctx, func(int64) error { return io.EOF }, addNumber, 1)
	})

	assert.ErrorIs(t, err, io.EOF)
	assert.Empty(t, stored())
}
