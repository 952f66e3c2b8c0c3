// Package opsview is the JSON that operators read, the same from /api/ops and from the subcommands.
package opsview

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
)

// Refund is all that goes back on one payment.
type Refund struct {
	ID              string               `json:"id" doc:"The same as payment_id"`
	PaymentID       string               `json:"payment_id"`
	OrderID         uuid.UUID            `json:"order_id" format:"uuid"`
	StoreID         uuid.UUID            `json:"store_id" format:"uuid"`
	PortOneStoreID  string               `json:"portone_store_id" doc:"The PortOne store that took the payment"`
	Status          payment.RefundStatus `json:"status" enum:"pending,completed,failed"`
	Reason          string               `json:"reason"`
	Charged         money.KRW            `json:"charged"`
	Amount          money.KRW            `json:"amount"`
	Owed            money.KRW            `json:"owed"`
	Refunded        money.KRW            `json:"refunded"`
	ConsoleRefunded money.KRW            `json:"console_refunded" doc:"The part of refunded that was made in PortOne's console, on top of what was asked for"`
	InDoubt         money.KRW            `json:"in_doubt" doc:"Sent to PortOne with no known result; look in its console before settling"`
	SettledOutside  money.KRW            `json:"settled_outside"`
	SettledBy       string               `json:"settled_by,omitempty"`
	Note            string               `json:"note,omitempty"`
	Overpaid        money.KRW            `json:"overpaid" doc:"How much more than the charge has gone back"`
	ErrorKind       payment.FailureKind  `json:"error_kind"`
	ErrorDetail     string               `json:"error_detail"`
	RetryAt         time.Time            `json:"retry_at,omitzero" doc:"When a failed refund is next sent by itself"`
	TakenOver       bool                 `json:"taken_over" doc:"An operator has stopped its retries, to pay it by hand"`
	TakenOverBy     string               `json:"taken_over_by,omitempty"`
}

// NewRefund returns the payment's refund.
func NewRefund(s payment.State) Refund {
	r, failure := s.Refund, s.Failure()
	return Refund{
		ID: s.ID, PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.StoreID, PortOneStoreID: s.Merchant.PortOneStoreID,
		Status: s.RefundStatus(), Reason: r.Reason, Charged: s.Charge.Amount, Amount: r.Total, Owed: s.Owed(),
		Refunded: r.Refunded, ConsoleRefunded: r.Console, InDoubt: s.InDoubt(),
		SettledOutside: r.SettledOutside, SettledBy: r.Settlements.By, Note: r.Settlements.Note, Overpaid: s.Overpaid(),
		ErrorKind: failure.Kind, ErrorDetail: failure.Detail, RetryAt: r.Recovery.RetryAt,
		TakenOver: r.Recovery.TakenOverBy != "", TakenOverBy: r.Recovery.TakenOverBy,
	}
}
