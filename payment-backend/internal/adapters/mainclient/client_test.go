package mainclient_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/mainclient"
	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/breaker"
	"lastcall/platform/contracttest"
	"lastcall/platform/fault"
	"lastcall/platform/peer"
	"lastcall/platform/setting"
)

func TestEveryCallMatchesItsExamples(t *testing.T) {
	mux, ctx := http.NewServeMux(), t.Context()
	for pattern, examples := range map[string]struct{ request, response string }{
		"GET /api/internal/stores/" + f.StoreID.String():                     {"", "internal/store-owner.response"},
		"POST /api/internal/orders/" + f.OrderID.String() + "/checkout":      {"internal/checkout.request", "internal/checkout.response"},
		"POST /api/internal/orders/" + f.OrderID.String() + "/lapse":         {"internal/lapse.request", ""},
		"POST /api/internal/stores/" + f.StoreID.String() + "/secret-status": {"internal/secret-status.request", ""},
		"POST /api/internal/captures":                                        {"events/payment.captured", "internal/capture.response"},
		"POST /api/internal/payment-reports":                                 {"internal/payment-report.request", ""},
		"POST /api/internal/permission-checks":                               {"internal/permission-check.request", ""},
		"GET /api/internal/audit":                                            {"", "internal/audit.response"},
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); examples.request != "" {
				assert.JSONEq(t, string(contracttest.Example(t, examples.request)), string(body))
			}
			if examples.response != "" {
				_, _ = w.Write(contracttest.Example(t, examples.response))
			}
		})
	}
	server := httptest.NewServer(mux)
	defer server.Close()
	client := mainclient.New(mainclient.Config{URL: setting.URL(server.URL)}, peer.Config{Tokens: []string{"token"}, Timeout: time.Minute},
		breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)))

	require.NoError(t, client.MayManagePaymentInfo(ctx, f.SellerID, f.StoreID))
	assert.ErrorIs(t, client.MayManagePaymentInfo(ctx, f.CustomerID, f.StoreID), fault.NotFound("store"), "the answer is about someone else")

	require.NoError(t, client.MayManageAll(ctx, f.SellerID, []uuid.UUID{f.StoreID}))

	changedAt := time.Date(2026, time.March, 9, 11, 2, 3, 456_789_000, time.UTC)
	require.NoError(t, client.ReportSecret(ctx, ports.SecretChange{StoreID: f.StoreID, Rejected: true, ChangedAt: changedAt}))

	hold, err := client.Checkout(ctx, f.OrderID, f.CustomerID)
	require.NoError(t, err)
	assert.Equal(t, f.Hold(), hold)

	require.NoError(t, client.Lapse(ctx, f.OrderID, 2, ports.PaymentDeclined, 30*time.Second))

	charged := f.Paid()
	charged.Refund.Totals, charged.Charge.Mismatch = payment.Totals{Refunded: 1000, Console: 1000}, true
	charged.Refund.ConsoleTaxFree, charged.Charge.Receipt = 500, payment.Receipt{Method: "card", URL: "https://receipts.example/7Kq2"}
	status, err := client.Capture(ctx, charged)
	require.NoError(t, err)
	assert.EqualValues(t, "paid", status)

	unconfirmed := payment.Restore(f.Open())
	unconfirmed.KeepEvidence("tx", f.Now)
	unconfirmed.MarkUnconfirmed(f.Hold().ExpiresAt)
	require.NoError(t, client.Report(ctx, unconfirmed.State()))

	report, err := client.Audit(ctx, opsview.AuditScope{})
	require.NoError(t, err)
	contracttest.Matches(t, "internal/audit.response", report)
}
