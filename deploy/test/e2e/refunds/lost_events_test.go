package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// askAgainAfter is how long either service waits for an answer before it repeats itself.
const askAgainAfter = 10 * time.Minute

func TestAChargeWhoseEventWasDiscardedIsAnnouncedAgain(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)
	repair := w.SetTrap(devstack.MainBackend, h.Trap{On: "UPDATE ON orders", When: "NEW.charged > OLD.charged", Do: "RAISE 'a bug'"})
	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	letter := w.AwaitDeadLetters(devstack.MainBackend, order.PaymentID, 1)[0]
	assert.Zero(t, w.Subcommand(devstack.MainBackend, "dead-letters", "discard", letter.ID).ExitCode)
	repair()
	assert.Equal(t, api.Held, h.Must(customer.Order(ctx, order.ID))(t).Status)

	w.Pass(askAgainAfter)

	customer.Await(order, api.Paid)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestARefundWhoseRequestAndResultWereBothDiscardedStillCompletes(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 1)
	repairs := map[devstack.Service]func(){
		devstack.PaymentBackend: w.SetTrap(devstack.PaymentBackend, h.Trap{On: "UPDATE ON payments", When: "NEW.refund_total > OLD.refund_total", Do: "RAISE 'a bug'"}),
		devstack.MainBackend:    w.SetTrap(devstack.MainBackend, h.Trap{On: "UPDATE ON orders", When: "NEW.refunded > OLD.refunded", Do: "RAISE 'a bug'"}),
	}
	s.cancel(t)

	for _, service := range []devstack.Service{devstack.PaymentBackend, devstack.MainBackend} {
		letter := w.AwaitDeadLetters(service, s.order.PaymentID, 1)[0]
		h.Must(w.Operator.ResolveDeadLetter(t.Context(), w.URLOf(service), letter.ID, "discard"))(t)
		repairs[service]()
		assert.Equal(t, api.RefundPending, s.customer.Reload(s.order).Refund.Status)
		w.Pass(askAgainAfter)
	}

	s.customer.AwaitFullRefund(s.order)
}

func TestAnOldFailureNeverReplacesASuccess(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 1)
	s.cancel(t)
	completed := s.customer.AwaitFullRefund(s.order)

	w.Produce(h.EventAbout(s.order, "payment.refund.failed",
		`"refund_total":%[1]d,"reason":"customer_cancelled","charged":%[1]d,"refunded":0,"error_kind":"refused","error_detail":"late"`, s.order.Total))

	w.AssertNoDeadLetter()
	assert.Equal(t, completed, s.customer.Reload(s.order))
}
