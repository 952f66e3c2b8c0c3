package aftercommit

import (
	"context"
	"log/slog"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/postgres"
)

// OperatorAlerts implements each context's OperatorAlerts port with log lines that an alert rule watches for.
type OperatorAlerts struct {
	DB  *postgres.DB
	Log *slog.Logger
}

func (a *OperatorAlerts) RefundFailed(ctx context.Context, state order.State) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.ErrorContext(ctx, "[CRITICAL] refund failed and is still owed",
			"payment_id", state.PaymentID, "order_id", state.ID, "store_id", state.Day.StoreID,
			"owed", state.Refund.Owed(),
			"error_kind", state.Refund.Failure.Kind, "error_detail", state.Refund.Failure.Detail)
	})
}

func (a *OperatorAlerts) ChargeUnconfirmed(ctx context.Context, state order.State) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.ErrorContext(ctx, "[CRITICAL] a customer has probably paid, and PortOne cannot be asked",
			"payment_id", state.PaymentID, "order_id", state.ID, "store_id", state.Day.StoreID, "amount", state.Total)
	})
}

func (a *OperatorAlerts) Overpaid(ctx context.Context, paymentID string, excess money.KRW) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.ErrorContext(ctx, "[CRITICAL] more was paid back than was charged", "payment_id", paymentID, "overpaid", excess)
	})
}

func (a *OperatorAlerts) PayoutFailed(ctx context.Context, payout statement.Payout) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.ErrorContext(ctx, "[CRITICAL] a payout has failed and is still owed",
			"payout_id", payout.ID(), "store_id", payout.StoreID, "amount", payout.Amount, "status", payout.Status)
	})
}

func (a *OperatorAlerts) AuditViolated(ctx context.Context, run audit.Run) {
	first := run.Report.Violations[0]
	a.Log.ErrorContext(ctx, "[CRITICAL] the daily audit found violations",
		"audit", run.Number, "violations", len(run.Report.Violations), "first_rule", first.Rule, "first_subject", first.Subject)
}

func (a *OperatorAlerts) StoreNotAudited(ctx context.Context, storeID uuid.UUID, cause error) {
	a.Log.WarnContext(ctx, "the audit could not check a store", "store_id", storeID, "error", cause)
}

func (a *OperatorAlerts) BaselineNeeded(ctx context.Context, stream insight.Stream) {
	a.Log.ErrorContext(ctx, "[CRITICAL] insights stream has history but no checkpoint, and waits for a baseline", "stream", stream)
}

func (a *OperatorAlerts) StreamGap(ctx context.Context, stream insight.Stream, checkpoint insight.Position) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.WarnContext(ctx, "insights stream has lost its checkpoint's entry, and goes on after a gap", "stream", stream, "checkpoint", checkpoint)
	})
}
