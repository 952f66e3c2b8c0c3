package opsview

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
)

// Transfer is one at PortOne, as the services tell each other of it.
type Transfer struct {
	StoreID uuid.UUID     `json:"store_id"`
	Date    payout.Date   `json:"date"`
	Amount  money.KRW     `json:"amount"`
	Status  payout.Status `json:"status"`
}

// NewTransfer returns the transfer as it is sent.
func NewTransfer(t payout.Transfer) Transfer {
	return Transfer{StoreID: t.StoreID, Date: t.Date, Amount: t.Amount, Status: t.Status}
}
