package harness

import (
	"slices"
	"strings"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/test/e2e/payback"
)

// incident is about a product or a store, on a business day.
type incident struct{ id, date string }

func lineOf(line mainapi.OrderLine) payback.Line {
	return payback.Line{ProductID: line.ProductID, Total: line.UnitPrice * int64(line.Quantity)}
}

func (w *witness) seeRefund(order api.Order, scope api.RefundScope, caller, key string) {
	if w.repeats(usedKey{order.PaymentID, caller, key}) {
		return
	}
	story := w.story(order.PaymentID)
	switch {
	case scope.Lines == nil && scope.Amount == 0:
		story.RefundAll()
	case scope.ProductID == "":
		story.RefundAmount(scope.Amount)
	}
	for _, line := range order.Lines {
		if strings.EqualFold(line.ProductID, scope.ProductID) {
			story.RefundOnLine(lineOf(line), scope.Amount)
		}
		for _, unit := range scope.Lines {
			if strings.EqualFold(line.ProductID, unit.ProductID) {
				story.RefundOnLine(lineOf(line), line.UnitPrice*int64(unit.Quantity))
			}
		}
	}
}

// seeDecision looks the order up for its prices. If that fails, so does the closing check.
func (w *witness) seeDecision(decided api.Complaint, sent []byte, caller, key string) {
	order, _ := api.Get[api.Order](w.ctx, w.operator, w.operator.Ops("/orders/%s?contact=false", decided.OrderID))
	decision := decode[struct {
		Outcome string
		Refund  *api.RefundScope
	}](sent)
	if decided.Kind == "store_closed" && decision.Outcome == "upheld" {
		decision.Refund = &api.RefundScope{}
	}
	if decision.Refund != nil {
		w.seeRefund(order, *decision.Refund, caller, key)
	}
}

// addIncidents tells the story what has happened to the order's whole business day.
func (w *witness) addIncidents(story *payback.Story, order api.Order) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, line := range order.Lines {
		if slices.Contains(w.recalled, incident{line.ProductID, order.BusinessDate}) {
			story.Recall(lineOf(line))
		}
	}
	if slices.Contains(w.foundClosed, incident{order.StoreID, order.BusinessDate}) {
		story.RefundAll()
	}
}
