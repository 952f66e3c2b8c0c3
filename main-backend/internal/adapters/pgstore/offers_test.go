package pgstore_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func hold(offer stock.Offer, units int) stock.Move {
	return stock.Move{ProductID: offer.ProductID, Held: units}
}

func TestRacingBasketsTakeAllTheirUnitsOrNoneAndNeverDeadlock(t *testing.T) {
	b := newBakery(t)
	plenty, scarce := b.offer(100), b.offer(5)

	var won atomic.Int32
	var racers sync.WaitGroup
	for i := range 60 {
		racers.Go(func() {
			moves := []stock.Move{hold(plenty, 1), hold(scarce, 1)}
			if i%2 == 0 {
				moves[0], moves[1] = moves[1], moves[0]
			}
			if err := b.move(t.Context(), moves...); !errors.Is(err, stock.ErrSoldOut) && assert.NoError(t, err) {
				won.Add(1)
			}
		})
	}
	racers.Wait()

	assert.EqualValues(t, 5, won.Load())
	assert.Equal(t, []stock.Level{
		{ProductID: plenty.ProductID, Quantity: 100, Held: 5, Version: 6},
		{ProductID: scarce.ProductID, Quantity: 5, Held: 5, Version: 6},
	}, b.levels())
}

func TestAMoveThatWaitedTakesTheUnitThatWasReleasedMeanwhile(t *testing.T) {
	b := newBakery(t)
	last := b.offer(1)
	require.NoError(t, b.move(t.Context(), hold(last, 1)))

	commitRelease := b.begin(func(ctx context.Context) error { return b.move(ctx, hold(last, -1)) })
	taken := make(chan error)
	go func() { taken <- b.move(t.Context(), hold(last, 1)) }()
	b.awaitBlocked(1)
	commitRelease()

	require.NoError(t, <-taken)
	assert.Equal(t, 1, b.levels()[0].Held)
}

func TestTheDatabaseItselfRefusesToOversell(t *testing.T) {
	b := newBakery(t)
	b.offer(1)
	_, err := b.db.Conn(t.Context()).ExecContext(t.Context(), "UPDATE offers SET sold = 2")
	assert.ErrorContains(t, err, "offers_not_oversold")
}

func TestAClosingWaitsForOrdersUnderWayAndLaterOnesSeeIt(t *testing.T) {
	b := newBakery(t)
	commitOrder := b.begin(func(ctx context.Context) error {
		_, err := b.days.LockShared(ctx, b.day.ID())
		return err
	})
	closed := make(chan error)
	go func() {
		closed <- b.db.InTx(t.Context(), func(ctx context.Context) error {
			latest, err := b.days.LockLatest(ctx, b.store.ID)
			latest.ClosedEarlyAt = fixture.Noon
			return errors.Join(err, b.days.Save(ctx, latest.Day))
		})
	}()
	b.awaitBlocked(1)

	later := make(chan store.StoreDay)
	go func() {
		storeDay, err := b.days.LockLatestShared(t.Context(), b.store.ID)
		assert.NoError(t, err)
		later <- storeDay
	}()
	b.awaitBlocked(2) // It queues behind the closing, which a row lock alone would not make it do.
	commitOrder()

	require.NoError(t, <-closed)
	assert.True(t, (<-later).ClosedEarly())
}
