package paymentclient

import (
	"testing"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/contracttest"
)

func TestPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[transferList](t, "internal/transfers.response")
	contracttest.RoundTrip[sendingResult](t, "internal/send-transfer.response")
	contracttest.RoundTrip[sharedAccountsRequest](t, "internal/shared-accounts.request")
	contracttest.RoundTrip[sharedAccountsResponse](t, "internal/shared-accounts.response")
	contracttest.RoundTrip[paymentInfoResponse](t, "internal/payment-info.response")
	contracttest.RoundTrip[operatorRequest](t, "internal/refund-operator.request")
	contracttest.RoundTrip[exportRequest](t, "internal/export.request")
	contracttest.RoundTrip[privacyports.Sections](t, "internal/export.response")
	contracttest.RoundTrip[eraseNotesRequest](t, "internal/erase-notes.request")
	contracttest.RoundTrip[settleRequest](t, "internal/refund-settle.request")
	contracttest.RoundTrip[bookStores](t, "internal/book-stores.response")
	contracttest.RoundTrip[changedBooks](t, "internal/changed-books.response")
	contracttest.RoundTrip[verdictRequest](t, "internal/verdict.request")
	contracttest.RoundTrip[recoveryRequest](t, "internal/recovery.request")
	contracttest.RoundTrip[opsview.Recovery](t, "internal/recovery.response")
	contracttest.RoundTrip[booksResponse](t, "internal/books.response")
}
