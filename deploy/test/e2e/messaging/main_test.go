// Package messaging tests the way of an event between the running services. It runs on both brokers.
package messaging

import (
	"testing"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	mainBackend    = string(devstack.MainBackend)
	paymentBackend = string(devstack.PaymentBackend)

	refundRequested = "order.refund.requested"
	refundCompleted = "payment.refund.completed"
)

func TestMain(m *testing.M) { h.Main(m) }

func buy(w *h.IsolatedWorld) (*h.Customer, api.Order) {
	customer := w.Customer()
	return customer, customer.Buy(w.OpenShop().Sell(h.Bread(5)), 1)
}

// refundRecorded matches the transaction in which payment-backend handles the order's refund request.
func refundRecorded(order api.Order, do string) h.Trap {
	return h.Trap{On: "UPDATE ON payments", When: "NEW.id = '" + order.PaymentID + "' AND NEW.refund_total > OLD.refund_total", Do: do}
}

// awaitBlocked returns once one of the service's statements is waiting for a lock.
func awaitBlocked(w *h.IsolatedWorld, service devstack.Service) {
	w.AwaitSQL(service, "SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted)")
}
