package harness

import (
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/test/e2e/payback"
)

// PeopleUsePages is set by a package whose tests act in a browser, where the harness cannot see their requests.
// It then takes the order's word for what was refunded and what was settled by hand, and those tests check that.
var PeopleUsePages bool

func (w *World) storyOnPages(order api.Order) (story payback.Story) {
	seen := w.witness.storyOf(order.PaymentID)
	for _, line := range order.Lines {
		story.RefundOnLine(lineOf(line), line.UnitPrice*int64(line.RefundedUnits)+line.RefundedAmount)
	}
	if seen.InConsole() == 0 { // What is in no line was then refunded as an amount.
		story.RefundAmount(max(0, order.Refund.Amount-story.Due(order.Total)))
	}
	story.RefundInConsole(seen.InConsole(), 0)
	story.Settle(order.Refund.SettledOutside)
	return story
}
