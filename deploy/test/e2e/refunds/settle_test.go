package refunds

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestASettlementIsOfWhatWasTransferredAndTheRestStaysOwed(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	for _, at := range workplaces {
		s := failOne(t, w, api.Faults{RefuseRefunds: 2})
		id, url := s.order.PaymentID, w.URLOf(at.service)
		s.cancel(t)
		s.awaitRefund(t, api.RefundFailed, 20790, 0)

		h.Refused(t, h.ErrorOf(w.Operator.SettleRefund(ctx, url, id, api.Settlement{})), http.StatusConflict, "refund_amount_changed")
		h.Refused(t, h.ErrorOf(w.Operator.SettleRefund(ctx, url, id, api.Settlement{Amount: 20791})), http.StatusConflict, "refund_amount_changed")
		once := w.Operator.With("Idempotency-Key", "transfer")
		for range 2 {
			if at.byCommand {
				done := w.Subcommand(at.service, "refunds", "settle", id, "--amount", strconv.FormatInt(unitPrice, 10), "--note", "Bank", "--idempotency-key", "transfer")
				require.Zero(t, done.ExitCode, done.Stderr)
			} else {
				assert.Equal(t, unitPrice, h.Must(once.SettleRefund(ctx, url, id, api.Settlement{Amount: unitPrice}))(t).SettledOutside)
			}
		}
		if !at.byCommand {
			h.Refused(t, h.ErrorOf(once.SettleRefund(ctx, url, id, api.Settlement{Amount: 10})), http.StatusUnprocessableEntity, "idempotency_key_reused")
		}

		s.awaitRefund(t, api.RefundFailed, 20790, unitPrice)
		assert.Len(t, noticesOf(t, s.customer.Client, s.order)["refund_settled"], 1)
		h.Must(w.Operator.RetryRefund(ctx, url, id))(t)
		s.awaitRefund(t, api.RefundCompleted, 20790, 20790)
		awaitBooks(t, w.World, s.order, api.Books{Refunded: 13860, RefundCount: 1})
	}
}

func TestARefundThatIsTakenOverIsNotSentWhateverHappens(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	for _, at := range workplaces {
		s := failOne(t, w, api.Faults{ProviderErrors: 3})
		id, url := s.order.PaymentID, w.URLOf(at.service)
		if at.byCommand {
			require.Zero(t, w.Subcommand(at.service, "refunds", "take-over", id).ExitCode)
		} else {
			assert.True(t, h.Must(w.Operator.TakeOverRefund(ctx, url, id))(t).TakenOver)
		}

		s.refundOne(t)
		s.shop.UseMerchant(s.shop.Merchant)
		w.Pass(6 * time.Minute)
		s.awaitRefund(t, api.RefundFailed, 2*unitPrice, 0)
		w.AwaitQuiet()

		h.Must(w.Operator.SettleRefund(ctx, url, id, api.Settlement{Amount: 2 * unitPrice}))(t)
		s.awaitRefund(t, api.RefundCompleted, 2*unitPrice, 2*unitPrice)
		awaitBooks(t, w.World, s.order, api.Books{})
		told := noticesOf(t, s.customer.Client, s.order)
		require.Len(t, told["refund_completed"], 1)
		assert.Contains(t, told["refund_completed"][0], "계좌 이체", "it says that the money came another way")
	}
}

func TestSettlingAsksPortOneFirst(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := failOne(t, w, api.Faults{RefuseRefunds: 1})
	h.Must(w.RefundInConsole(ctx, s.order.PaymentID, unitPrice, api.WithoutWebhook))(t)

	h.Refused(t, h.ErrorOf(w.Operator.SettleRefund(ctx, w.MainURL, s.order.PaymentID, api.Settlement{})), http.StatusConflict, "refund_not_failed")

	s.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
}

func TestWithoutPortOneASettlementGoesAheadUnlessAnAmountIsInDoubt(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	sure, unsure := sell(w.World, 1), sell(w.World, 1)
	unsure.shop.Inject(api.Faults{DeferRefunds: 1})
	unsure.cancel(t)
	awaitBooks(t, w.World, unsure.order, api.Books{RefundsRequested: 1})
	for _, s := range []sale{sure, unsure} {
		require.NoError(t, w.RevokeSecret(ctx, s.shop.Merchant))
		s.cancel(t)
		s.awaitRefund(t, api.RefundFailed, unitPrice, 0)
		w.Critical(s.order.PaymentID)
		w.Excuse(s.order)
	}

	assert.Equal(t, api.RefundCompleted, h.Must(w.Operator.SettleRefund(ctx, w.MainURL, sure.order.PaymentID, api.Settlement{}))(t).Status)
	h.Refused(t, h.ErrorOf(w.Operator.SettleRefund(ctx, w.MainURL, unsure.order.PaymentID, api.Settlement{})), http.StatusConflict, "refund_in_doubt")
	forced := api.Settlement{Amount: unitPrice, Force: true}
	assert.Equal(t, api.RefundCompleted, h.Must(w.Operator.SettleRefund(ctx, w.MainURL, unsure.order.PaymentID, forced))(t).Status)
}
