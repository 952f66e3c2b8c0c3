package events_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/contracttest"
)

func TestPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[events.RefundRequested](t, "events/order.refund.requested")
	contracttest.RoundTrip[events.PaymentReport](t, "events/payment.refund.completed")
	contracttest.RoundTrip[events.PaymentReport](t, "events/payment.refund.failed")
	contracttest.RoundTrip[events.StoreWithdrawn](t, "events/seller.store.withdrawn")
	assert.True(t, contracttest.RoundTrip[events.PaymentReport](t, "internal/payment-report.request").Report().Unconfirmed)
	captured := contracttest.RoundTrip[events.PaymentCaptured](t, "events/payment.captured")
	assert.Equal(t, order.Charge{
		Charged: 6690, Currency: "KRW", Refunded: 1000, Console: 1000, ConsoleTaxFree: 500, Mismatch: true,
		Receipt: order.Receipt{Method: "card", URL: "https://receipts.example/7Kq2"},
	}, captured.Charge())
}
