package orderingports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
)

// OrderChange is one stored change of an order.
type OrderChange struct {
	Order order.State
	// Effects has the ledger's entries with their ids.
	Effects    order.Effects
	Conditions order.Conditions
	// Offers are those of the order's products, if the change has made it a sale.
	Offers []stock.Offer
}

// Subscriber hears of each change of an order, in the same transaction: after the ledger is written, and before the stock moves.
// An error undoes the change. It must make no remote call.
type Subscriber interface {
	OrderChanged(ctx context.Context, change OrderChange) error
}

// RefusalCounter counts an order that was refused as sold out. It never fails a request.
type RefusalCounter interface {
	CountRefusals(ctx context.Context, storeID uuid.UUID, productIDs []uuid.UUID, now time.Time)
}

// OperatorAlerts tells the operators, once the context's transaction has committed.
type OperatorAlerts interface {
	RefundFailed(ctx context.Context, state order.State)
	ChargeUnconfirmed(ctx context.Context, state order.State)
	Overpaid(ctx context.Context, paymentID string, excess money.KRW)
}

// LostCharges hears of an operator's decision on a charge that no order knows, and of its refunds. It may hear of each twice.
type LostCharges interface {
	ChargeDecided(ctx context.Context, charge order.LostCharge) error
}

// RefundPayers keeps how much of a payment's refunds by hand the store has paid itself.
type RefundPayers interface {
	PaidByStore(ctx context.Context, paymentID string) (money.KRW, error)
	// SetPaidByStore comes under the order's lock.
	SetPaidByStore(ctx context.Context, o order.State, total money.KRW, operator string, now time.Time) error
}
