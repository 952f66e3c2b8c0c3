package orderingports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
)

// Ledger is the append-only sales ledger.
type Ledger interface {
	// Append returns the entries with their ids, and leaves a marker for the verifier.
	Append(ctx context.Context, entries []ledger.Entry) ([]ledger.Entry, error)
	// OfPayment returns the oldest entry first.
	OfPayment(ctx context.Context, paymentID string) ([]ledger.Entry, error)
	// SoldOn returns the orders that became a sale on the day, wherever they are now. One may come twice.
	SoldOn(ctx context.Context, day store.Day) batch.Backlog[uuid.UUID]
	Tally(ctx context.Context, ref order.Ref, recordedOn calendar.Date, tally ledger.Tally) error
}

// UntalliedOrders are those that were moved to the history before tallies were kept.
type UntalliedOrders interface {
	PaymentIDs(ctx context.Context, after string, limit int) ([]string, error)
	// Tally counts the order's past, unless another replica has done so.
	Tally(ctx context.Context, archived order.State) error
}

// LimitedRefunds counts the refunds of operators who have a limit.
type LimitedRefunds interface {
	// Add runs under the order's lock, and makes the operator's other refunds wait for the transaction.
	Add(ctx context.Context, operatorName string, day calendar.Date, orderID uuid.UUID, amount money.KRW) (operator.Refunded, error)
}
