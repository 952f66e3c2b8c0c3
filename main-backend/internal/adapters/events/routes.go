package events

import (
	"cmp"
	"context"
	"strings"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
	"lastcall/platform/messaging"
)

// Routes hands payment-backend's events to the use cases.
func Routes(payments *ordering.Payments) []messaging.Route {
	sender := access.Actor{Role: access.PaymentBackend}
	captured := messaging.Handle(topicCaptured, func(ctx context.Context, e PaymentCaptured) error {
		return payments.OnCaptured(ctx, sender, e.PaymentID, e.Charge())
	})
	completed := messaging.Handle(topicRefundCompleted, func(ctx context.Context, e PaymentReport) error {
		return payments.OnReport(ctx, sender, e.PaymentID, e.Report())
	})
	failed := messaging.Handle(topicRefundFailed, func(ctx context.Context, e PaymentReport) error {
		e.ErrorKind = cmp.Or(e.ErrorKind, "refused")
		return payments.OnReport(ctx, sender, e.PaymentID, e.Report())
	})
	prepareCapture := func(ctx context.Context, e PaymentCaptured) (done bool, _ error) {
		if err := (chargeNews{PaymentID: e.PaymentID, Charged: e.Charged}).check(); err != nil {
			return false, err
		}
		return payments.PrepareCapture(ctx, sender, e.PaymentID, e.Charge())
	}
	prepareReport := func(ctx context.Context, e chargeNews) (done bool, _ error) {
		if err := e.check(); err != nil {
			return false, err
		}
		return false, payments.PrepareEvent(ctx, sender, e.PaymentID)
	}
	return []messaging.Route{messaging.Prepared(captured, prepareCapture), messaging.Prepared(completed, prepareReport), messaging.Prepared(failed, prepareReport)}
}

// chargeNews is what all of payment-backend's events have in common.
type chargeNews struct {
	PaymentID string    `json:"payment_id"`
	Charged   money.KRW `json:"charged"`
}

// check refuses, for good, an event that no retry could make sense of.
func (e chargeNews) check() error {
	var bad fault.Fields
	if e.PaymentID == "" || strings.ContainsRune(e.PaymentID, 0) {
		bad.Add("payment_id", "must name a payment")
	}
	if e.Charged <= 0 {
		bad.Add("charged", "must be above zero")
	}
	return bad.Err()
}
