package feed

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
)

// Payout is a payout just after the event.
type Payout struct {
	ID     string
	Date   calendar.Date
	Amount money.KRW
}

// typeOfStatus has the same meanings as a statement's status.
var typeOfStatus = map[statement.PayoutStatus]Type{
	statement.Sent:       PayoutSent,
	statement.Paid:       PayoutPaid,
	statement.PaidByHand: PayoutPaid,
	statement.Failed:     PayoutFailed,
	statement.Missing:    PayoutFailed,
}

// OfPayout returns the event of a payout's change, if it has one.
func OfPayout(before, after statement.Payout, now time.Time) []Event {
	kind := typeOfStatus[after.Status]
	if kind == "" || after.Status == before.Status {
		return nil
	}
	return []Event{{
		ID: uuid.Must(uuid.NewV7()), Type: kind, At: now, StoreID: after.StoreID,
		Payout: &Payout{ID: after.ID(), Date: after.Date(), Amount: after.Amount},
	}}
}
