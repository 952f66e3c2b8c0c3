package tickcodec_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/ticks/tickcodec"
	"lastcall/main-backend/internal/domain/insight"
)

func TestATickKeepsItsStoredForm(t *testing.T) {
	const store, product = "019b5701-2a80-7b11-9c3d-6e8f1a2b4c5d", "019b5703-7f00-7e77-83e4-2f1a0b9c8d7e"
	const head = `{"v":1,"id":7,"kind":"sale","at":"2026-03-09T03:00:00.00012Z","store_id":"` + store + `","product_id":"` + product + `"`
	bare := insight.Tick{
		ID: 7, Kind: insight.Sale, At: time.Date(2026, 3, 9, 3, 0, 0, 120_000, time.UTC),
		StoreID: uuid.MustParse(store), ProductID: uuid.MustParse(product),
	}
	full := bare
	full.Units, full.UnitPrice, full.Amount = 2, 6930, 13860

	for payload, tick := range map[string]insight.Tick{head + `}`: bare, head + `,"units":2,"unit_price":6930,"amount":13860}`: full} {
		assert.Equal(t, payload, string(tickcodec.Encode(tick)))
		decoded, err := tickcodec.Decode([]byte(payload))
		require.NoError(t, err)
		assert.Equal(t, tick, decoded)
	}
}
