package ordering

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Allowance keeps the support role's refunds within their limits.
type Allowance struct {
	Limits  operator.RefundLimits
	Refunds orderingports.LimitedRefunds
}

// Spend runs a decision on a locked order, and counts what it adds to the refund. A refusal must undo the transaction.
func (a *Allowance) Spend(ctx context.Context, actor access.Actor, o *order.Order, now time.Time, decide func() error) error {
	before := o.State().Refund.Total
	err := decide()
	added := o.State().Refund.Total - before
	if err != nil || added == 0 || !actor.Role.IsOperator() || actor.Role.Has(access.RefundWithoutLimit) {
		return err
	}
	refunded, err := a.Refunds.Add(ctx, actor.Name, calendar.Korea.DateAt(now), o.State().ID, added)
	if err != nil {
		return err
	}
	return a.Limits.Check(refunded)
}
