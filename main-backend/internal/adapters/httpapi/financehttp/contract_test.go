package financehttp

import (
	"testing"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/contracttest"
)

func TestInternalRoutesMatchTheirExamples(t *testing.T) {
	contracttest.RoundTrip[businessResponse](t, "internal/business.response")
	contracttest.RoundTrip[bankNewsRequest](t, "internal/bank-news.request")
	contracttest.RoundTrip[opsview.Transfer](t, "internal/transfer")
	contracttest.RoundTrip[recoveredTransfer](t, "internal/recover-transfer.response")
}
