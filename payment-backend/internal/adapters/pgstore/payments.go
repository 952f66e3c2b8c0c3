package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// Payments implements ports.Payments.
type Payments struct {
	DB *postgres.DB
}

var (
	// While a refund is pending, it keeps the time and the trace of the change that made it so.
	paymentTable = postgres.TableOf[paymentRow]("changed_at = now()",
		"refund_pending_since = CASE refund_status WHEN 'pending' THEN refund_pending_since ELSE now() END",
		"refund_traceparent = CASE refund_status WHEN 'pending' THEN refund_traceparent ELSE ? END")
	paymentByID = paymentTable.Select("WHERE id = $1")
	lockPayment = paymentByID + " FOR UPDATE"
)

func (p *Payments) Add(ctx context.Context, state payment.State) error {
	insert, args := paymentTable.Insert(*rowOf(state))
	return p.DB.Write(ctx, insert+" ON CONFLICT DO NOTHING", args...)
}

func (p *Payments) Get(ctx context.Context, id string) (payment.State, error) {
	row, err := postgres.One[paymentRow](ctx, p.DB, paymentByID, id)
	return row.state(), orNotFound(err, "payment")
}

func (p *Payments) Lock(ctx context.Context, id string) (*payment.Payment, error) {
	row, err := postgres.One[paymentRow](ctx, p.DB, lockPayment, id)
	if err != nil {
		return nil, orNotFound(err, "payment")
	}
	return payment.Restore(row.state()), nil
}

func (p *Payments) Save(ctx context.Context, state payment.State) error {
	update, args := paymentTable.Update(*rowOf(state), telemetry.Traceparent(ctx))
	return p.DB.Write(ctx, update, args...)
}

func (p *Payments) Among(ctx context.Context, portOneStoreID string, ids []string) ([]payment.State, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var rows []paymentRow
	err := p.DB.Conn(ctx).NewSelect().Model(&rows).Where("id IN (?) AND portone_store_id = ?", bun.List(ids), portOneStoreID).Scan(ctx)
	return convert(rows, paymentRow.state), err
}

func (p *Payments) WithFailedRefund(ctx context.Context, account merchant.Ref, kind payment.FailureKind) (ids []string, err error) {
	err = p.DB.Conn(ctx).NewSelect().Table("payments").Column("id").Where(isPinnedTo(account), account.Holder, account.PortOneStoreID).
		Where("unfinished AND refund_status = 'failed' AND error_kind = ?", kind).Order("id").Scan(ctx, &ids)
	return ids, err
}

func (p *Payments) AnyUnfinished(ctx context.Context, storeID uuid.UUID) (bool, error) {
	return p.DB.Conn(ctx).NewSelect().Table("payments").Where("store_id = ? AND unfinished", storeID).Exists(ctx)
}

func (p *Payments) AnyChargedOnMarketplace(ctx context.Context) (bool, error) {
	return p.DB.Conn(ctx).NewSelect().Table("payments").Where("on_marketplace AND charged > 0").Exists(ctx)
}

// hasRefund is the condition of the index payments_by_refund_status, which a query must repeat to use it.
const hasRefund = "refund_status NOT LIKE 'none'"

func (p *Payments) WithRefund(ctx context.Context, statuses []payment.RefundStatus, request page.Request) (page.List[payment.State], error) {
	return p.list(ctx, request, bun.SafeQuery(hasRefund+" AND refund_status IN (?)", bun.List(statuses)))
}

func (p *Payments) Unconfirmed(ctx context.Context, request page.Request) (page.List[payment.State], error) {
	return p.list(ctx, request, bun.SafeQuery("evidence_status = ?", payment.EvidenceUnconfirmed))
}

func (p *Payments) list(ctx context.Context, request page.Request, condition schema.QueryAppender) (page.List[payment.State], error) {
	after, err := page.After[string](request)
	if err != nil {
		return page.List[payment.State]{}, err
	}
	var rows []paymentRow
	query := p.DB.Conn(ctx).NewSelect().Model(&rows).Where("?", condition).Order("id").Limit(int64(request.Limit) + 1)
	if after != nil {
		query.Where("id > ?", *after)
	}
	if err := query.Scan(ctx); err != nil {
		return page.List[payment.State]{}, err
	}
	return page.Cut(request, convert(rows, paymentRow.state), func(s payment.State) string { return s.ID })
}

// isPinnedTo returns a condition that takes the account's holder and its PortOne store.
func isPinnedTo(account merchant.Ref) string {
	if account.OfMarketplace() {
		return "on_marketplace AND portone_store_id = ?1"
	}
	return "NOT on_marketplace AND " + isAccount
}
