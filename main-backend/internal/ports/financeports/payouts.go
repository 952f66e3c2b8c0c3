package financeports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// PayoutFilter selects by each field that is not zero. With neither, it selects the payouts that need a person.
type PayoutFilter struct {
	StoreID uuid.UUID
	Status  statement.PayoutStatus
}

// Payouts keeps them. One is changed under its store's lock.
type Payouts interface {
	// Get returns one without a status if there is none.
	Get(ctx context.Context, key statement.Key) (statement.Payout, error)
	// Save makes a payout that is not finished due again soon.
	Save(ctx context.Context, payout statement.Payout, now time.Time) error
	OfStore(ctx context.Context, storeID uuid.UUID) ([]statement.Payout, error)
	// OfWeek returns them in the order of their stores.
	OfWeek(ctx context.Context, week calendar.BookWeek) batch.Backlog[statement.Payout]
	// List returns the newest first.
	List(ctx context.Context, filter PayoutFilter, request page.Request) (page.List[Named[statement.Payout]], error)
	// ClaimToSend returns due payouts that are unsent or sending, unless their store is suspended. ClaimToFollow returns the other due ones that PortOne may have.
	// Each claim puts the next one off, for longer each time.
	ClaimToSend(ctx context.Context, now time.Time, limit int) ([]statement.Payout, error)
	ClaimToFollow(ctx context.Context, now time.Time, limit int) ([]statement.Payout, error)
}

// Transfers is PortOne's partner service, through payment-backend. It is never called inside a transaction.
type Transfers interface {
	// CheckPayee returns nothing if the store can be paid.
	CheckPayee(ctx context.Context, storeID uuid.UUID) (statement.Obstacle, error)
	// SendTransfer may be repeated. It returns the transfer that has the key, or else an obstacle.
	SendTransfer(ctx context.Context, key statement.Key, amount money.KRW) (statement.Transfer, statement.Obstacle, error)
	// FindTransfer has the exact amount, and knows only whether that is sent or paid.
	FindTransfer(ctx context.Context, key statement.Key) (_ statement.Transfer, exists bool, _ error)
	// ListTransfers narrows by each list that is not empty. It knows failures, and includes what people have entered in the console.
	ListTransfers(ctx context.Context, storeIDs []uuid.UUID, dates []calendar.Date) ([]statement.Transfer, error)
}

// Subscriber hears of each change of a payout, in its transaction.
type Subscriber interface {
	PayoutChanged(ctx context.Context, before, after statement.Payout, now time.Time) error
}
