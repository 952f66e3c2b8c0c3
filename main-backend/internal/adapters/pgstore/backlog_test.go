package pgstore_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/batch"
	"lastcall/platform/postgres/postgrestest"
)

func all[T any](t *testing.T, due batch.Backlog[T]) (items []T) {
	t.Helper()
	for batch, err := range due {
		require.NoError(t, err)
		items = append(items, batch...)
	}
	return items
}

func TestABacklogHasEachRowOnceThoughHundredsAreDueAtOneInstant(t *testing.T) {
	t.Parallel()
	db := postgrestest.New(t, pgstore.Migrations)
	var want []uuid.UUID
	require.NoError(t, db.Conn(t.Context()).NewRaw(`
		WITH added AS (
			INSERT INTO image_removals SELECT gen_random_uuid(), now() + (n / 300 - 3) * interval '1 hour' FROM generate_series(1, 1500) n RETURNING *)
		SELECT id FROM added WHERE next_attempt_at <= now() ORDER BY next_attempt_at, id`).Scan(t.Context(), &want))

	assert.Len(t, want, 1199)
	assert.Equal(t, want, all(t, pgstore.DueIDs(t.Context(), db, "image_removals", "next_attempt_at", bun.Safe("next_attempt_at <= now()"))))
}
