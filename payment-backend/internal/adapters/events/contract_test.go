package events

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/platform/contracttest"
)

func TestPublishedEventsMatchTheirExamples(t *testing.T) {
	captured, completed, failed := f.Paid(), f.Owing(f.Total), f.Owing(f.Total)
	captured.Refund.Totals, captured.Charge.Mismatch = payment.Totals{Refunded: 1000, Console: 1000}, true
	completed.Refund.Totals, completed.News.Sequence = payment.Totals{Refunded: 4460, Console: 1000, SettledOutside: 2230}, 5
	captured.Refund.ConsoleTaxFree, captured.Charge.Receipt = 500, payment.Receipt{Method: "card", URL: "https://receipts.example/7Kq2"}
	completed.Refund.ConsoleTaxFree, completed.Refund.Steps = 500, []payment.RefundStep{{Requested: 2230, TaxFree: 2230}, {Requested: 5690, TaxFree: 2230}}
	failed.Refund.Totals, failed.News.Sequence = payment.Totals{Refunded: 2230, Console: 1000, SettledOutside: 1000}, 4
	failed.Refund.Recovery.Failure = payment.Failure{Kind: payment.CredentialsRejected, Detail: "UNAUTHORIZED"}

	for kind, state := range map[payment.EventKind]payment.State{payment.Captured: captured, payment.RefundCompleted: completed, payment.RefundFailed: failed} {
		message := MessageOf(payment.Event{Kind: kind, State: state})
		assert.Equal(t, f.PaymentID, message.Key)
		contracttest.Matches(t, "events/"+message.Topic, message.Payload)
	}
}

func TestConsumedEventsMatchTheirExamples(t *testing.T) {
	assert.NoError(t, contracttest.RoundTrip[refundRequested](t, "events/"+topicRefundRequested).validate())
	assert.Equal(t, f.StoreID, contracttest.RoundTrip[storeWithdrawn](t, "events/"+topicStoreWithdrawn).StoreID)
	assert.Error(t, refundRequested{}.validate())
}
