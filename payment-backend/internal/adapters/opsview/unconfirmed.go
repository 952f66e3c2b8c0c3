package opsview

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
)

// UnconfirmedCharge is a payment that a signed webhook called paid, and that PortOne could not be asked about.
type UnconfirmedCharge struct {
	PaymentID      string                 `json:"payment_id"`
	OrderID        uuid.UUID              `json:"order_id" format:"uuid"`
	StoreID        uuid.UUID              `json:"store_id" format:"uuid"`
	PortOneStoreID string                 `json:"portone_store_id"`
	Status         payment.EvidenceStatus `json:"status" enum:"unconfirmed,resolved"`
	Amount         money.KRW              `json:"amount" doc:"What the order asked for. The webhook names no amount"`
	TransactionID  string                 `json:"transaction_id" doc:"PortOne's id of the attempt, from the webhook"`
	ReportedAt     time.Time              `json:"reported_at"`
	Charged        money.KRW              `json:"charged" doc:"What has been recorded, once it is resolved"`
	ClosedBy       string                 `json:"closed_by,omitempty"`
}

// NewUnconfirmedCharge returns the payment's evidence.
func NewUnconfirmedCharge(s payment.State) UnconfirmedCharge {
	return UnconfirmedCharge{
		PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.StoreID, PortOneStoreID: s.Merchant.PortOneStoreID,
		Status: s.Evidence.Status, Amount: s.Cart.Amount, TransactionID: s.Evidence.TransactionID, ReportedAt: s.Evidence.ReceivedAt,
		Charged: s.Charge.Amount, ClosedBy: s.Evidence.ClosedBy,
	}
}
