package insightsports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/batch"
)

// CandleRepository is what the consumer writes, in its transaction.
type CandleRepository interface {
	// StoresOf returns the store of each product that exists.
	StoresOf(ctx context.Context, productIDs []uuid.UUID) (map[uuid.UUID]uuid.UUID, error)
	// Remember returns the ids that it had not seen before.
	Remember(ctx context.Context, stream insight.Stream, ticks []insight.Tick) ([]int64, error)
	// LockCandles takes the stores' locks, and returns each slot's candle unless its minute is verified.
	LockCandles(ctx context.Context, slots []insight.Slot) (map[insight.Slot]insight.Candle, error)
	SaveCandles(ctx context.Context, candles map[insight.Slot]insight.Candle) error
	AddInterest(ctx context.Context, counts map[insight.Slot]insight.Interest) error
	ForgetBefore(ctx context.Context, cutOff time.Time) error
	// Compact gives up the rows for each minute before the cut-off. Charts answers as before.
	Compact(ctx context.Context, cutOff time.Time) error
}

// Verifier recomputes minutes from the sales ledger, in SQL that shares nothing with the consumer.
type Verifier interface {
	// DueStores returns those with a minute before the cut-off that is not verified, or was reopened.
	DueStores(ctx context.Context, cutOff time.Time) batch.Backlog[uuid.UUID]
	// Verify does some of a store's minutes in the context's transaction, and reports whether more are due.
	Verify(ctx context.Context, storeID uuid.UUID, cutOff time.Time) (more bool, err error)
	// Reopen makes the minutes in [from, to) due again, for one store or, with a zero id, for all.
	Reopen(ctx context.Context, storeID uuid.UUID, from, to time.Time) (minutes int64, err error)
	Progress(ctx context.Context) (VerifierProgress, error)
}

// VerifierProgress is how far the verifier is.
type VerifierProgress struct {
	Corrections       int64
	UnverifiedMinutes int64
}

// Charts reads the candles and counts.
type Charts interface {
	Bars(ctx context.Context, series insight.Series, now time.Time, after *time.Time, limit int) ([]insight.Bar, error)
	Tallies(ctx context.Context, series insight.Series, after *time.Time, limit int) ([]insight.Tally, error)
	// DayResults returns the latest first.
	DayResults(ctx context.Context, storeID, productID uuid.UUID, now time.Time, limit int) ([]insight.DayResult, error)
	// Revisions rise with each change to a store's candles.
	Revisions(ctx context.Context, storeIDs []uuid.UUID) (map[uuid.UUID]int64, error)
	// ChangedMinutes returns those whose latest change is in (after, through].
	ChangedMinutes(ctx context.Context, storeID uuid.UUID, after, through int64) ([]StoreMinute, error)
}

// StoreMinute is all of a store's candles for one minute, by product.
type StoreMinute struct {
	Start time.Time
	Bars  map[uuid.UUID]insight.Bar
}
