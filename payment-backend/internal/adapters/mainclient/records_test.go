package mainclient

import (
	"testing"

	"lastcall/platform/contracttest"
)

func TestRecoveryPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[orderChanges](t, "internal/order-changes.response")
	contracttest.RoundTrip[businessResponse](t, "internal/business.response")
	contracttest.RoundTrip[bankNewsRequest](t, "internal/bank-news.request")
	contracttest.RoundTrip[recoveredTransfer](t, "internal/recover-transfer.response")
	contracttest.RoundTrip[orderRecord](t, "internal/order-record.response")
	contracttest.RoundTrip[recoverOrderRequest](t, "internal/recover-order.request")
}
