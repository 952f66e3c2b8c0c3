package gateways

import (
	"crypto/rand"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
	h "lastcall/deploy/test/e2e/harness"
)

// The rehearsal is a test in payment-backend, which may not import the sandbox. So it runs here as a program.
func TestTheRehearsal(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	program := filepath.Join(t.TempDir(), "rehearsal")
	build := exec.CommandContext(ctx, "go", "test", "-c", "-tags", "rehearsal", "-o", program, "./payment-backend/internal/adapters/portone")
	build.Dir = h.Must(install.RepositoryRoot())(t)
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	merchant := h.Must(w.NewMerchantAt(ctx, "TOSSPAYMENTS"))(t)

	// The program gets no variable of this process, so nothing can point it at another host.
	rehearse := func(t *testing.T, onTestChannel bool, settings ...string) (output string, books api.Books, err error) {
		paymentID := rand.Text()
		require.NoError(t, w.Pay(ctx, api.Attempt{TestChannel: onTestChannel, PortOne: api.Window{
			StoreID: merchant.PortoneStoreID, ChannelKey: merchant.ChannelKey, PaymentID: paymentID, OrderName: "Bread", TotalAmount: 3000, Currency: "KRW", PayMethod: "CARD",
		}}))
		run := exec.CommandContext(ctx, program, "-test.run", "^TestRehearsal$", "-test.v")
		run.Env = append([]string{"REHEARSAL_STORE_ID=" + merchant.PortoneStoreID, "REHEARSAL_API_SECRET=" + merchant.APISecret, "REHEARSAL_PAYMENT_ID=" + paymentID}, settings...)
		printed, err := run.CombinedOutput()
		assert.NotContains(t, string(printed), merchant.APISecret)
		return string(printed), h.Must(w.Books(ctx, paymentID))(t), err
	}
	sandbox := "REHEARSAL_API_URL=" + w.SandboxURL

	t.Run("refunds a test payment in two parts", func(t *testing.T) {
		output, books, err := rehearse(t, true, sandbox)

		require.NoError(t, err, output)
		assert.Contains(t, output, "--- PASS: TestRehearsal/list")
		assert.Equal(t, api.Books{PaymentID: books.PaymentID, Charged: 3000, Refunded: 3000, RefundCount: 2}, books)
	})

	t.Run("leaves a live payment alone", func(t *testing.T) {
		output, books, err := rehearse(t, false, sandbox)

		require.Error(t, err)
		assert.Contains(t, output, "must be on a test channel")
		assert.Zero(t, books.Refunded)
	})

	t.Run("has no address of its own", func(t *testing.T) {
		// Should it ever get one, the proxy keeps its call inside the sandbox.
		output, books, err := rehearse(t, true, "PORTONE_API_URL="+w.SandboxURL, "HTTPS_PROXY="+w.SandboxURL)

		require.Error(t, err)
		assert.Contains(t, output, "REHEARSAL_API_URL")
		assert.Zero(t, books.Refunded)
	})

	t.Run("fails at a gateway that refuses", func(t *testing.T) {
		require.NoError(t, w.SetMerchantFaults(ctx, merchant, api.Faults{ProviderErrors: 1}))

		output, _, err := rehearse(t, true, sandbox)

		require.Error(t, err)
		assert.Contains(t, output, "PG_PROVIDER")
	})
}
