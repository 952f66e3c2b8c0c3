package events

import (
	"cmp"
	"context"
	"strings"

	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/fault"
	"lastcall/platform/messaging"
)

// Routes hands payment-backend's events to the use cases.
func Routes(service *payments.Service) []messaging.Route {
	return []messaging.Route{
		messaging.Handle(topicCaptured, func(ctx context.Context, e PaymentCaptured) error {
			if err := e.check(e.Charged); err != nil {
				return err
			}
			_, err := service.Capture(ctx, e.PaymentID, e.Charge())
			return err
		}),
		messaging.Handle(topicRefundCompleted, func(ctx context.Context, e RefundCompleted) error {
			if err := e.check(e.Charged); err != nil {
				return err
			}
			return service.RecordRefund(ctx, e.PaymentID, e.totals())
		}),
		messaging.Handle(topicRefundFailed, func(ctx context.Context, e RefundFailed) error {
			if err := e.check(e.Charged); err != nil {
				return err
			}
			failure := order.Failure{Kind: cmp.Or(e.ErrorKind, "refused"), Detail: e.ErrorDetail}
			return service.RecordFailedRefund(ctx, e.PaymentID, e.totals(), e.RefundTotal, failure)
		}),
	}
}

// check refuses, for good, an event that no retry could make sense of.
func (p Payment) check(charged int64) error {
	var bad fault.Fields
	if p.PaymentID == "" || strings.ContainsRune(p.PaymentID, 0) {
		bad.Add("payment_id", "must name a payment")
	}
	if charged <= 0 {
		bad.Add("charged", "must be above zero")
	}
	return bad.Err()
}
