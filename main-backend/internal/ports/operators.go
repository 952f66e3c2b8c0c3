package ports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/order"
)

// OperatorAlerts tells the operators, once the context's transaction has committed.
type OperatorAlerts interface {
	RefundFailed(ctx context.Context, state order.State)
	ChargeUnconfirmed(ctx context.Context, state order.State)
	Overpaid(ctx context.Context, paymentID string, excess int64)
	AuditViolated(ctx context.Context, run audit.Run)
	StoreNotAudited(ctx context.Context, storeID uuid.UUID, cause error)
	BaselineNeeded(ctx context.Context, stream insight.Stream)
	StreamGap(ctx context.Context, stream insight.Stream, checkpoint insight.Position)
}
