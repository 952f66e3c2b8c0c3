package orderingports

import (
	"context"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
)

// Ledger is the append-only sales ledger.
type Ledger interface {
	// Append returns the entries with their ids, and leaves a marker for the verifier.
	Append(ctx context.Context, entries []ledger.Entry) ([]ledger.Entry, error)
	// OfPayment returns the oldest entry first.
	OfPayment(ctx context.Context, paymentID string) ([]ledger.Entry, error)
	Tally(ctx context.Context, ref order.Ref, recordedOn calendar.Date, tally ledger.Tally) error
}

// UntalliedOrders are those that were moved to the history before tallies were kept.
type UntalliedOrders interface {
	PaymentIDs(ctx context.Context, after string, limit int) ([]string, error)
	// Tally counts the order's past, unless another replica has done so.
	Tally(ctx context.Context, archived order.State) error
}
