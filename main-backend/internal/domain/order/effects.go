package order

import (
	"slices"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/stock"
)

// Effects is everything that must be stored with an order's changes, in the same transaction.
type Effects struct {
	// Before is the order as it was stored until now.
	Before State
	// Changes are the new entries of the timeline.
	Changes []Change
	Moves   []stock.Move
	// StockEvent is empty if no units moved.
	StockEvent stock.EventKind
	Ledger     []ledger.Entry
	// Tally is zero unless a meal was saved or a refund's totals changed.
	Tally ledger.Tally
	// RequestsRefund says that payment-backend must be told the refund's total.
	RequestsRefund bool
}

// By reports whether the actor has made any of the changes.
func (e Effects) By(actor Actor) bool {
	return slices.ContainsFunc(e.Changes, func(change Change) bool { return change.Actor == actor })
}

type pending struct {
	changed        bool
	writesOff      bool
	requestsRefund bool
	ledger         []ledger.Entry
	// namedUnits are the units of each line that were refunded one by one.
	namedUnits [maxLines]int
}

// Flush returns the effects of the changes since the order was loaded or last flushed, if there were any.
//
// The moves of stock are the difference between two statuses, so no path can release or sell a unit twice.
func (o *Order) Flush() (Effects, bool) {
	if !o.pending.changed {
		return Effects{}, false
	}
	effects := Effects{
		Before:         o.stored,
		Tally:          o.state.tally().Minus(o.stored.tally()),
		Changes:        o.state.Timeline[len(o.stored.Timeline):],
		Moves:          o.moves(),
		StockEvent:     o.stockEvent(),
		Ledger:         o.pending.ledger,
		RequestsRefund: o.pending.requestsRefund,
	}
	o.state.Version++
	o.stored, o.pending = o.State(), pending{}
	return effects, true
}

func (o *Order) moves() []stock.Move {
	before, after := o.stored.Status, o.state.Status
	held := count(after == Held) - count(before == Held)
	sold := count(after.Sold()) - count(before.Sold())
	if held == 0 && sold == 0 {
		return nil
	}
	moves := make([]stock.Move, len(o.state.Lines))
	for i, line := range o.state.Lines {
		moves[i] = stock.Move{ProductID: line.ProductID, Held: held * line.Quantity, Sold: sold * line.Quantity}
		if o.incidents.Recalled(line.ProductID) {
			moves[i].Quantity = moves[i].Held + moves[i].Sold // None is ever free.
		} else if sold < 0 {
			moves[i].Quantity = -o.gone(i)
		}
	}
	return moves
}

// gone returns the units of line i that do not go back on sale when the order is cancelled.
func (o *Order) gone(i int) int {
	if o.pending.writesOff {
		return o.state.Lines[i].Quantity
	}
	return o.stored.Lines[i].RefundedUnits + o.pending.namedUnits[i]
}

// tally is what the order has added to its store's reports so far. A console refund names no units,
// but one of the whole charge leaves no meal saved.
func (s State) tally() ledger.Tally {
	if !s.BecameSale() {
		return ledger.Tally{}
	}
	tally := ledger.Tally{Owed: s.Refund.Owed(), SettledOutside: s.Refund.SettledOutside, Covered: s.Refund.Covered}
	if s.Status == Completed && s.Refund.Total < s.Charged {
		for _, line := range s.Lines {
			tally.MealsSaved += line.Left()
		}
	}
	return tally
}

func (o *Order) stockEvent() stock.EventKind {
	switch before, after := o.stored.Status, o.state.Status; {
	case after.Sold() && !before.Sold():
		return stock.Sold
	case before.Sold() && !after.Sold():
		return stock.Returned
	case after == Held && before != Held:
		return stock.HoldTaken
	case before == Held && after != Held:
		return stock.HoldReleased
	}
	return ""
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
