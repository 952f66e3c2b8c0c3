package order

import (
	"time"

	"lastcall/main-backend/internal/domain/access"
)

// Action is a change that a person can ask for.
type Action string

// The actions.
const (
	ActionPay    Action = "pay"
	ActionAccept Action = "accept"
	ActionRedeem Action = "redeem"
	ActionCancel Action = "cancel"
	ActionRefund Action = "refund"
)

// Actions lists them.
var Actions = []Action{ActionPay, ActionAccept, ActionRedeem, ActionCancel, ActionRefund}

// Actions returns what the role can do with the order now. Paying can still fail for a reason outside the order, such as stock.
func (s State) Actions(role access.Role, rules Rules, now time.Time) []Action {
	o := Restore(s)
	o.CatchUp(Conditions{Now: now, Rules: rules}) // The background job may be late.
	s = o.state

	actions := []Action{}
	allow := func(action Action, allowed bool) {
		if allowed {
			actions = append(actions, action)
		}
	}
	buys, fulfils, refunds := role.Has(access.Buy), role.Has(access.FulfilOrders), role.Has(access.RefundStoreOrders)
	// A customer whose payment is unconfirmed has probably paid already.
	allow(ActionPay, buys && o.payable(rules, now) && !s.PaymentUnconfirmed())
	allow(ActionAccept, fulfils && s.Status == Paid)
	allow(ActionRedeem, fulfils && s.Status.Uncollected())
	allow(ActionCancel, buys && s.Status.Open() && !s.cancelWindowPassed(now) || refunds && s.Status.Uncollected())
	allow(ActionRefund, (refunds || role.Has(access.RefundAnyOrder)) && s.Status.Sold() && s.Refund.Total < s.Charged)
	return actions
}
