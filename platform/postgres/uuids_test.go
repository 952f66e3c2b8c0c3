package postgres_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func TestIDsReachTheServerAsTheyAre(t *testing.T) {
	db := postgrestest.New(t)
	const text = "019b76da-a800-7c4e-8f01-23456789abcd"
	id := uuid.MustParse(text)
	for want, ids := range map[string][]uuid.UUID{
		"NULL": nil,
		"{}":   {},
		"{" + text + ",00000000-0000-0000-0000-000000000000}": {id, uuid.Nil},
	} {
		got, err := postgres.One[string](t.Context(), db, "SELECT coalesce($1::uuid[]::text, 'NULL')", ids)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}

	row, err := postgres.One[struct {
		ID   uuid.UUID
		Text string
	}](t.Context(), db, "SELECT $1::uuid AS id, $1::uuid::text AS text", id)

	require.NoError(t, err)
	assert.Equal(t, id, row.ID)
	assert.Equal(t, text, row.Text)
}
