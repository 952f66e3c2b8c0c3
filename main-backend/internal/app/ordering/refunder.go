package ordering

import (
	"context"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
)

// RefundRequest asks to refund an order.
type RefundRequest struct {
	app.Request[View]
	order.RefundTerms
}

// Refunder starts a refund that a seller or an operator has asked for.
type Refunder struct {
	Updater     *Updater
	Viewer      *Viewer
	Allowance   *Allowance
	Idempotency *app.Idempotency
}

// refund takes an order that has been found already, because MongoDB must not be asked inside the key's transaction.
// A refusal that is not nil answers a new request, while a repeat still gets its stored reply.
func (r *Refunder) refund(ctx context.Context, actor access.Actor, role access.Role, found Found, request RefundRequest, refusal error) error {
	if err := request.Check(); err != nil {
		return err
	}
	by := order.BySeller
	if role.IsOperator() {
		by = order.ByOperator
	}
	once := request.For(actor, "refundOrder", found.ID)
	if refusal != nil {
		return app.Replay(ctx, r.Idempotency, once, refusal)
	}
	if err := r.Updater.Pin(ctx, found); err != nil {
		return err
	}
	return app.Once(ctx, r.Idempotency, once, func(ctx context.Context) (View, error) {
		state, err := r.Updater.Update(ctx, found.Ref, func(ctx context.Context, o *order.Order, in order.Conditions) error {
			o.ActAs(actor.ID())
			return r.Allowance.Spend(ctx, actor, o, in.Now, func() error { return o.RefundOn(request.RefundTerms, by, in.Now) })
		})
		return r.Viewer.withoutProfile(role, state), err // No profile is stored with a key.
	})
}

// RefundAnnouncer tells payment-backend of each refund that an order asks for.
type RefundAnnouncer struct {
	Outbox orderingports.Outbox
}

// OrderChanged implements orderingports.Subscriber.
func (a *RefundAnnouncer) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	if !change.Effects.RequestsRefund {
		return nil
	}
	return a.Outbox.RefundRequested(ctx, change.Order)
}
