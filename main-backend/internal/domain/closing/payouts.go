package closing

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
)

// AddTransfers compares the payouts of one date with PortOne's transfers of it. A transfer counts in the month of its date.
// PortOne's listing has no day of payment, so one that both sides call paid counts on the day of its entry.
func (c *Comparison) AddTransfers(inMonth bool, payouts []statement.Payout, listed []statement.Transfer) {
	ofStore := map[uuid.UUID][]statement.Transfer{}
	for _, transfer := range listed {
		ofStore[transfer.StoreID] = append(ofStore[transfer.StoreID], transfer)
	}
	for _, payout := range payouts {
		c.addPayout(inMonth, payout, ofStore[payout.StoreID])
		delete(ofStore, payout.StoreID)
	}
	for _, transfer := range listed {
		if strangers, left := ofStore[transfer.StoreID]; left {
			c.addPayout(inMonth, statement.Payout{Key: statement.Key{StoreID: transfer.StoreID}}, strangers)
			delete(ofStore, transfer.StoreID)
		}
	}
}

func (c *Comparison) addPayout(inMonth bool, payout statement.Payout, there []statement.Transfer) {
	about := Difference{StoreID: payout.StoreID}
	if payout.Week != "" {
		about.Reference = payout.ID()
	}
	var sent, sentThere, paid, paidThere money.KRW
	for _, transfer := range there {
		if transfer.Status != statement.Failed && transfer.Status != statement.Missing {
			sentThere += transfer.Amount
		}
		if transfer.Status == statement.Paid {
			paidThere += transfer.Amount
		}
	}
	if payout.Transferred {
		sent = payout.Amount
	}
	if inMonth {
		c.Journal[Transfers] += sent
		c.PortOne[Transfers] += sentThere
		c.note(about, Transfers, transferCause(sent, sentThere, there), sent-sentThere)
	}

	if c.Span.Has(payout.ByHand.At) {
		c.note(about, Payouts, PaidByHand, payout.ByHand.Amount)
	}
	if isPaid := payout.Status == statement.Paid; isPaid && c.Span.Has(payout.PaidAt) {
		paid = payout.Amount
	} else if isPaid || !inMonth {
		return
	}
	c.PortOne[Payouts] += paidThere
	cause := Unknown
	if paid < paidThere {
		cause = NotBooked
	}
	c.note(about, Payouts, cause, paid-paidThere)
}

func transferCause(sent, sentThere money.KRW, there []statement.Transfer) Cause {
	switch {
	case sent < sentThere:
		return NotBooked
	case slices.ContainsFunc(there, func(t statement.Transfer) bool { return t.Status == statement.Failed }):
		return PayoutFailed
	case sentThere == 0:
		return TransferMissing
	}
	return Unknown
}
