package financeports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/page"
)

// AuditRecords reads what the audit compares, in SQL that the rest of the service does not use.
type AuditRecords interface {
	// Stores returns the next stores, in the order of their ids.
	Stores(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	// Offers returns those of the store's business days that reach into the period.
	Offers(ctx context.Context, storeID uuid.UUID, period audit.Period) ([]audit.Offer, error)
	// Changed names the store's payments whose order or ledger rows have had money moved in the period.
	Changed(ctx context.Context, storeID uuid.UUID, period audit.Period) ([]string, error)
	// Sales returns the live orders, and the sums of the ledger and the journal.
	Sales(ctx context.Context, paymentIDs []string) ([]audit.Sale, error)
}

// BookPage is some of a store's books.
type BookPage struct {
	Books []audit.Book
	// Obstacle is empty if PortOne answered every question.
	Obstacle audit.Obstacle
	// NextCursor is empty after the last page.
	NextCursor string
}

// Books is payment-backend's records, and PortOne's.
type Books interface {
	// Stores returns the next stores that have payment info, in the order of their ids.
	Stores(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	// Listed returns the payments that PortOne lists as changed in the period, some more than once. PortOne is read first.
	Listed(ctx context.Context, storeID uuid.UUID, period audit.Period, mark order.PaymentMark, cursor string) (BookPage, error)
	// Changed names the payments whose record changed in the period.
	Changed(ctx context.Context, storeID uuid.UUID, period audit.Period) (withMoney, withoutMoney []string, err error)
	// Named asks about up to a hundred payments, one by one. PortOne is read last.
	Named(ctx context.Context, storeID uuid.UUID, paymentIDs []string) (BookPage, error)
}

// AuditRuns keeps the scheduled audits. There is always a latest one.
type AuditRuns interface {
	Latest(ctx context.Context) (audit.Run, error)
	// Due reports whether the latest run is unfinished, or was started by the cut-off.
	Due(ctx context.Context, cutOff time.Time) (bool, error)
	// Add does nothing if there is a run of that number.
	Add(ctx context.Context, run audit.Run) error
	// Claim returns the unfinished run, unless another replica has it. Save gives it back.
	Claim(ctx context.Context) (run audit.Run, claimed bool, err error)
	Save(ctx context.Context, run audit.Run) error
	// List returns the newest first.
	List(ctx context.Context, request page.Request) (page.List[audit.Run], error)
}

// OperatorAlerts tells the operators what needs them.
type OperatorAlerts interface {
	// PayoutFailed waits for the context's transaction to commit.
	PayoutFailed(ctx context.Context, payout statement.Payout)
	Overpaid(ctx context.Context, paymentID string, excess money.KRW)
	AuditViolated(ctx context.Context, run audit.Run)
	StoreNotAudited(ctx context.Context, storeID uuid.UUID, cause error)
}
