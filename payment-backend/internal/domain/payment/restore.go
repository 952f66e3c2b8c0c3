package payment

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
)

// takenOverBefore stands for the name, which the order does not keep.
const takenOverBefore = "an operator"

// Order is main-backend's account of a payment.
type Order struct {
	Hold
	CustomerID uuid.UUID
	Status     OrderStatus
	Charged    money.KRW
	// Refund always has its Known.
	Refund Request
	// TakenOver is the failure of a refund that an operator is paying by hand, and otherwise zero.
	TakenOver Failure
}

// Recover takes in what the order and PortOne know, after either database has been restored. It announces nothing:
// the steps on the way are no news, and the caller tells the order where they have led.
func (p *Payment) Recover(order Order, seen Snapshot, now Time) {
	if p.state.WithoutOrder() {
		p.state.StoreID = order.StoreID
		p.state.OrderID, p.state.CustomerID, p.state.Charge.OrderStatus, p.state.Verdict = order.OrderID, order.CustomerID, "", ""
	}
	refund, known := &p.state.Refund, *order.Refund.Known
	orderKnowsMore := order.Refund.Sequence > p.state.News.Sequence
	if orderKnowsMore || order.Refund.Total-known.Console > refund.requested() || known.SettledOutside > refund.SettledOutside {
		p.RequestRefund(order.Refund, now)
	}
	p.excuseConsoleRefunds(seen, known)
	p.Observe(seen, now.Business)
	if order.Charged == 0 {
		p.state.Charge.Receipt = seen.Receipt
	}
	if orderKnowsMore && order.TakenOver != (Failure{}) && p.state.Owed() > 0 {
		recovery := &refund.Recovery
		recovery.Failure, recovery.TakenOverBy, recovery.Retrying, recovery.RetryAt = order.TakenOver, takenOverBefore, false, time.Time{}
		p.notePresentDebt(now)
	}
	p.events = nil
}

// excuseConsoleRefunds lets what only PortOne knows pay what is owed. The refund may have failed after the backup, and been paid in the console.
func (p *Payment) excuseConsoleRefunds(seen Snapshot, known Totals) {
	refund := p.state.Refund
	if unknown := seen.Refunded - max(refund.Refunded, known.Refunded); unknown > 0 && p.state.Owed() > 0 {
		p.noteDebt(Debt{Requested: min(refund.requested(), max(refund.covered(), known.covered())+unknown)})
	}
}
