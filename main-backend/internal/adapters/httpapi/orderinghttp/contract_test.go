package orderinghttp

import (
	"testing"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/contracttest"
)

func TestInternalPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[checkoutRequest](t, "internal/checkout.request")
	contracttest.RoundTrip[checkoutResponse](t, "internal/checkout.response")
	contracttest.RoundTrip[lapseRequest](t, "internal/lapse.request")
	contracttest.RoundTrip[captureResponse](t, "internal/capture.response")
	contracttest.RoundTrip[orderChanges](t, "internal/order-changes.response")
	contracttest.RoundTrip[orderRecord](t, "internal/order-record.response")
	contracttest.RoundTrip[recoverOrderRequest](t, "internal/recover-order.request")
	contracttest.RoundTrip[opsview.AuditReport](t, "internal/audit.response")
}
