package payment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

const (
	maxNoteLength        = 500
	reasonSettledOutside = "settled_outside"
)

var errKeyReused = fault.New(fault.KindInvalid, "idempotency_key_reused", "this key was used for a different request")

// Settlement is an operator's note that money was paid back outside PortOne.
type Settlement struct {
	// Amount is nil for all that is owed.
	Amount   *money.KRW
	Operator string
	Note     string
	// Key tells a repeat from a second transfer. It may be empty.
	Key string
	// RequestID tells the same for a request that main-backend sends again. It may be empty.
	RequestID string
	// Force records a transfer that has been made, though it is more than is owed or PortOne may have paid too.
	Force bool
}

func (s Settlement) name() string { return cmp.Or(s.Key, s.RequestID) }

// Transfer is a settlement that has been recorded.
type Transfer struct {
	Key    string
	Amount money.KRW
	// Completed is the refund's total if this transfer paid the last of it, or else zero.
	Completed money.KRW
	// At is in real time.
	At time.Time
}

// Settlements are the transfers that make up Totals.SettledOutside, with who noted the last.
type Settlements struct {
	Transfers []Transfer
	By        string
	Note      string
}

// Validate refuses what no payment would take.
func (s Settlement) Validate() error {
	var bad fault.Fields
	if utf8.RuneCountInString(strings.TrimSpace(s.Note)) > maxNoteLength {
		bad.Add("note", "must be at most %d characters", maxNoteLength)
	}
	if s.Amount == nil && s.Force {
		bad.Add("amount", "is required with force")
	} else if s.Amount != nil && *s.Amount <= 0 {
		bad.Add("amount", "must be above zero")
	}
	return bad.Err()
}

// SettleRefund records a valid settlement. The rest stays owed. Seen is what PortOne has just said, or nil if it could not be asked.
func (p *Payment) SettleRefund(settlement Settlement, seen *Snapshot, now Time) error {
	if repeat, err := p.isRepeat(settlement); repeat {
		return err
	}
	if err := p.checkSettlement(settlement, seen); err != nil {
		return err
	}
	amount, refund := p.state.Owed(), &p.state.Refund
	if settlement.Amount != nil {
		amount = *settlement.Amount
	}
	refund.SettledOutside += amount
	refund.Reason = cmp.Or(refund.Reason, reasonSettledOutside)
	p.absorbSurplus()
	transfer := Transfer{Key: settlement.name(), Amount: amount, At: now.Real}
	if p.state.Owed() == 0 {
		transfer.Completed = refund.Total
	}
	refund.Settlements = Settlements{
		Transfers: append(slices.Clip(refund.Settlements.Transfers), transfer),
		By:        settlement.Operator, Note: strings.TrimSpace(settlement.Note),
	}
	refund.Sending.forget()
	p.endRecoveryIfPaid()
	p.state.News.UnacknowledgedSince = now.Business
	p.announce(RefundCompleted)
	return nil
}

// isRepeat knows a settlement by its key. Without one, it knows the settlement that completed the present total.
func (p *Payment) isRepeat(settlement Settlement) (bool, error) {
	refund := p.state.Refund
	sameAmount := func(t Transfer) bool { return settlement.Amount == nil || *settlement.Amount == t.Amount }
	for _, transfer := range refund.Settlements.Transfers {
		if transfer.Key != "" && transfer.Key == settlement.name() {
			if !sameAmount(transfer) {
				return true, errKeyReused
			}
			return true, nil
		}
	}
	completed := p.state.RefundStatus() == StatusCompleted
	return completed && settlement.Key == "" && !settlement.Force &&
		slices.ContainsFunc(refund.Settlements.Transfers, func(t Transfer) bool { return t.Completed == refund.Total && sameAmount(t) }), nil
}

func (p *Payment) checkSettlement(settlement Settlement, seen *Snapshot) error {
	switch {
	case settlement.Force && *settlement.Amount > p.state.Charge.Amount:
		return amountChanged("only %d won were charged", p.state.Charge.Amount)
	case settlement.Force:
		return nil
	}
	if err := p.checkPayableByHand(seen); err != nil {
		return err
	}
	switch owed := p.state.Owed(); {
	case settlement.Amount == nil && !p.debtUnchanged():
		return amountChanged("the debt has changed since the refund failed, and is %d won now; state the amount that was paid", owed)
	case settlement.Amount != nil && *settlement.Amount > owed:
		return amountChanged("only %d won are owed", owed)
	}
	return nil
}

func amountChanged(format string, amount money.KRW) error {
	return fault.Conflict("refund_amount_changed", fmt.Sprintf(format, amount))
}
