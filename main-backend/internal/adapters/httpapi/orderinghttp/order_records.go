package orderinghttp

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/web"
)

// orderRecordRoutes are for payment-backend's recovery.
func (r *Routes) orderRecordRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listOrderChanges", Pattern: "GET /order-records", Timeout: httpapi.AuditTimeout}, r.listOrderChanges)
	web.JSON(g, web.Route{ID: "getOrderRecord", Pattern: "GET /order-records/{id}"}, r.getOrderRecord)
	web.JSON(g, web.Route{ID: "recoverOrder", Pattern: "POST /order-records/{id}/recovery"}, r.recoverOrder)
	web.Empty(g, web.Route{ID: "reportLostCharge", Pattern: "POST /lost-charge-reports"}, r.reportLostCharge)
}

type lostChargeReport struct {
	events.PaymentReport
	Kept bool `json:"kept"`
}

func (r *Routes) reportLostCharge(ctx context.Context, in *struct{ Body lostChargeReport }) error {
	return r.Recovery.ReportCharge(ctx, httpapi.Actor(ctx), in.Body.LostCharge(in.Body.Kept))
}

type orderChanges struct {
	Since      time.Time         `json:"since"`
	PaymentIDs []string          `json:"payment_ids"`
	Mark       order.PaymentMark `json:"mark"`
}

type orderChangesInput struct {
	Since string `query:"since"`
}

func (r *Routes) listOrderChanges(ctx context.Context, in *orderChangesInput) (orderChanges, error) {
	changes, err := r.Recovery.ChangedSince(ctx, httpapi.Actor(ctx), in.Since)
	return orderChanges(changes), err
}

type orderRecord struct {
	checkoutResponse
	CustomerID      uuid.UUID           `json:"customer_id"`
	Status          order.Status        `json:"status"`
	Charged         money.KRW           `json:"charged"`
	RefundTotal     money.KRW           `json:"refund_total"`
	Reason          order.Reason        `json:"reason"`
	Refunded        money.KRW           `json:"refunded"`
	ConsoleRefunded money.KRW           `json:"console_refunded"`
	SettledOutside  money.KRW           `json:"settled_outside"`
	Sequence        int64               `json:"sequence"`
	ErrorKind       string              `json:"error_kind"`
	ErrorDetail     string              `json:"error_detail"`
	TakenOver       bool                `json:"taken_over"`
	RefundSteps     []events.RefundStep `json:"refund_steps,omitempty"`
}

// presentOrderRecord counts one checkout at least, since the backup may be from before it.
func presentOrderRecord(s order.State) orderRecord {
	s.Checkouts, s.HoldExpiresAt = max(1, s.Checkouts), cmp.Or(s.HoldExpiresAt, s.PlacedAt)
	refund := s.Refund
	return orderRecord{
		checkoutResponse: presentCheckout(s), CustomerID: s.CustomerID, Status: s.Status, Charged: s.Charged,
		RefundTotal: refund.Total, Reason: refund.Reason, Refunded: refund.Refunded, ConsoleRefunded: refund.Console, SettledOutside: refund.SettledOutside,
		Sequence: s.ReportSequence, ErrorKind: refund.Failure.Kind, ErrorDetail: refund.Failure.Detail, TakenOver: refund.Failure.TakenOver,
		RefundSteps: events.RefundStepsOf(s),
	}
}

func (r *Routes) getOrderRecord(ctx context.Context, in *RefundPath) (orderRecord, error) {
	state, err := r.Recovery.Order(ctx, httpapi.Actor(ctx), in.PaymentID)
	return presentOrderRecord(state), err
}

type recoverOrderRequest struct {
	Charge events.PaymentCaptured `json:"charge"`
	Report events.PaymentReport   `json:"report"`
}

type recoverOrderInput struct {
	RefundPath
	Body recoverOrderRequest
}

func (r *Routes) recoverOrder(ctx context.Context, in *recoverOrderInput) (orderRecord, error) {
	state, err := r.Payments.Recover(ctx, httpapi.Actor(ctx), in.PaymentID, in.Body.Charge.Charge(), in.Body.Report.Report(), in.Body.Report.Reason)
	return presentOrderRecord(state), err
}
