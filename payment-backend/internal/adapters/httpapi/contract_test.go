package httpapi

import (
	"testing"
	"time"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/contracttest"
)

func TestInternalRoutesMatchTheirExamples(t *testing.T) {
	contracttest.RoundTrip[operatorRequest](t, "internal/refund-operator.request")
	contracttest.RoundTrip[exportRequest](t, "internal/export.request")
	contracttest.RoundTrip[personalExport](t, "internal/export.response")
	contracttest.RoundTrip[eraseNotesRequest](t, "internal/erase-notes.request")
	contracttest.RoundTrip[settleRequest](t, "internal/refund-settle.request")
	contracttest.RoundTrip[bookStores](t, "internal/book-stores.response")
	contracttest.RoundTrip[changedBooks](t, "internal/changed-books.response")
	contracttest.RoundTrip[transferList](t, "internal/transfers.response")
	contracttest.RoundTrip[sendingResult](t, "internal/send-transfer.response")
	contracttest.RoundTrip[opsview.Transfer](t, "internal/transfer")
	contracttest.RoundTrip[verdictRequest](t, "internal/verdict.request")
	contracttest.RoundTrip[recoveryRequest](t, "internal/recovery.request")
	contracttest.RoundTrip[opsview.Recovery](t, "internal/recovery.response")
	contracttest.RoundTrip[sharedAccountsRequest](t, "internal/shared-accounts.request")
	contracttest.RoundTrip[sharedAccounts](t, "internal/shared-accounts.response")
	contracttest.Matches(t, "internal/payment-info.response", paymentInfoStatus{Configured: true})

	state := f.Owing(f.Total)
	state.Refund.Refunded, state.Refund.SettledOutside = f.Unit, 1000
	state.Refund.Recovery.Debts = []payment.Debt{{Requested: f.Unit}}
	seen := f.Charged(f.Unit)
	seen.Cancellations = []payment.Cancellation{{Status: payment.CancellationSucceeded, Amount: 500, PaidAt: f.Now}, {Status: payment.CancellationSucceeded, Amount: 1730, Ours: true, PaidAt: f.Now.Add(time.Minute)}}
	seen.PaidAt = f.Now
	entry := payments.BookEntry{Record: ports.AgedPayment{State: state, Age: 12 * time.Second}, Gateway: &seen, Slack: time.Hour}
	page := payments.BookPage{Entries: []payments.BookEntry{entry}, Obstacle: payments.CredentialsRejected, Next: payments.Cursor{PortOneStoreID: "store-1", From: f.Now}}
	contracttest.Matches(t, "internal/books.response", booksPageOf(page, f.Now.Add(time.Hour+14*time.Second)))
}
