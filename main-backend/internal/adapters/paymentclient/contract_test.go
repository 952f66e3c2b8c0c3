package paymentclient

import (
	"testing"

	"lastcall/platform/contracttest"
)

func TestPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[paymentInfoResponse](t, "internal/payment-info.response")
	contracttest.RoundTrip[operatorRequest](t, "internal/refund-operator.request")
	contracttest.RoundTrip[eraseNotesRequest](t, "internal/erase-notes.request")
	contracttest.RoundTrip[settleRequest](t, "internal/refund-settle.request")
	contracttest.RoundTrip[booksResponse](t, "internal/books.response")
}
