package opsview

import (
	"cmp"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
)

// Transfer is one at PortOne, as the services tell each other of it.
type Transfer struct {
	StoreID uuid.UUID     `json:"store_id"`
	Date    calendar.Date `json:"date"`
	Amount  money.KRW     `json:"amount"`
	Status  string        `json:"status"`
}

var transferStatuses = map[string]statement.PayoutStatus{
	"paid": statement.Paid, "failed": statement.Failed, "withheld": statement.Withheld, "cancelled": statement.Missing,
}

// Parse takes any other status for a transfer that is on its way.
func (t Transfer) Parse() statement.Transfer {
	return statement.Transfer{StoreID: t.StoreID, Date: t.Date, Amount: t.Amount, Status: cmp.Or(transferStatuses[t.Status], statement.Sent)}
}
