// Package opsview is the JSON that operators read, the same from /api/ops and from the subcommands.
package opsview

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
)

// Refund is all that goes back on one payment.
type Refund struct {
	ID             string               `json:"id" doc:"The same as payment_id"`
	PaymentID      string               `json:"payment_id"`
	OrderID        uuid.UUID            `json:"order_id" format:"uuid"`
	StoreID        uuid.UUID            `json:"store_id" format:"uuid"`
	PortOneStoreID string               `json:"portone_store_id" doc:"The PortOne store that took the payment"`
	Status         payment.RefundStatus `json:"status" enum:"pending,completed,failed"`
	Reason         string               `json:"reason"`
	Charged        int64                `json:"charged"`
	Amount         int64                `json:"amount"`
	Refunded       int64                `json:"refunded"`
	InDoubt        int64                `json:"in_doubt" doc:"Sent to PortOne with no known result; look in its console before settling"`
	SettledOutside int64                `json:"settled_outside"`
	SettledBy      string               `json:"settled_by,omitempty"`
	Note           string               `json:"note,omitempty"`
	ErrorKind      payment.FailureKind  `json:"error_kind"`
	ErrorDetail    string               `json:"error_detail"`
}

// NewRefund returns the payment's refund.
func NewRefund(s payment.State) Refund {
	r := s.Refund
	return Refund{
		ID: s.ID, PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.Merchant.StoreID, PortOneStoreID: s.Merchant.PortOneStoreID,
		Status: s.RefundStatus(), Reason: r.Reason, Charged: s.Charge.Amount, Amount: r.Total, Refunded: r.Refunded,
		InDoubt: r.Sending.Instruction.Amount, SettledOutside: r.SettledOutside, SettledBy: r.SettledBy, Note: r.SettlementNote,
		ErrorKind: r.Failure.Kind, ErrorDetail: r.Failure.Detail,
	}
}
