package events

import (
	"context"
	"strings"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/platform/fault"
	"lastcall/platform/messaging"
)

// Routes returns the handlers of the topics that main-backend writes.
func Routes(owed *refunds.Requests, info *merchants.PaymentInfo) []messaging.Route {
	return []messaging.Route{
		messaging.Handle(topicRefundRequested, func(ctx context.Context, event refundRequested) error {
			if err := event.validate(); err != nil {
				return err
			}
			return owed.Request(ctx, event.PaymentID, event.request())
		}),
		messaging.Handle(topicStoreWithdrawn, func(ctx context.Context, event storeWithdrawn) error {
			if event.StoreID == uuid.Nil {
				return fault.Invalid("store_id", "is required")
			}
			return info.Withdraw(ctx, event.StoreID)
		}),
	}
}

func (e refundRequested) validate() error {
	var bad fault.Fields
	if e.PaymentID == "" || strings.ContainsRune(e.PaymentID, 0) {
		bad.Add("payment_id", "is required, as text without NUL")
	}
	if e.RefundTotal <= 0 {
		bad.Add("refund_total", "must be above zero")
	}
	if console := e.ConsoleRefunded; console != nil && (*console < 0 || *console > min(e.Refunded, e.RefundTotal) || e.SettledOutside < 0) {
		bad.Add("console_refunded", "must be a part of refunded and of refund_total, and no total may be below zero")
	}
	if strings.ContainsRune(e.Reason, 0) {
		bad.Add("reason", "must be text without NUL")
	}
	return bad.Err()
}
