package pgstore_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestTheStatementThatMovesUnitsReservesThemAsTheDomainDoes(t *testing.T) {
	b, random := newBakery(t), rand.New(rand.NewPCG(1, 2))
	ctx, offers, level := t.Context(), &catalogpg.Offers{DB: b.db}, b.offer(4).Level
	var reserved, refused int
	for range 400 {
		if random.IntN(8) == 0 {
			least := 1 + random.IntN(3)
			level.Demand, level.Reserved = stock.Demand{Waiting: random.IntN(3), Wanted: least + random.IntN(3), LeastWanted: least}, 0
			level = apptest.Must(offers.Reserve(ctx, b.day.ID(), level))(t)
		}
		held, sold := min(level.Held, 1+random.IntN(2)), min(level.Sold, 1)
		moves := []stock.Move{{Held: 2}, {Held: 1}, {Sold: 1}, {Held: -held}, {Held: -held, Sold: held}, {Sold: -sold}, {Sold: -sold, Quantity: -sold}, {Quantity: 1}, {Quantity: -1}}
		move := moves[random.IntN(len(moves))]
		move.ProductID = level.ProductID

		moved, err := offers.Move(ctx, b.day.ID(), []stock.Move{move})

		want, allowed := level.After(move)
		if !allowed {
			require.ErrorIs(t, err, stock.ErrSoldOut, "%+v on %+v", move, level)
			refused += min(1, level.Reserved)
			continue
		}
		require.NoError(t, err)
		require.Equal(t, want, moved[0], "%+v on %+v", move, level)
		level, reserved = want, reserved+want.Reserved
	}
	assert.Positive(t, min(reserved, refused), "the run has met reserved units")
}
