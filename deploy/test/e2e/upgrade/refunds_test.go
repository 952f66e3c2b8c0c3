//go:build upgrade

package upgrade

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/process"
	h "lastcall/deploy/test/e2e/harness"
)

// These tests are about the first release alone: it counted console refunds by another rule, and had no journal.

const unit = int64(6930)

// sale is three units, paid for at a shop of their own.
type sale struct {
	t        *testing.T
	w        *h.IsolatedWorld
	bread    h.Item
	customer *h.Customer
	order    api.Order
}

func sell(t *testing.T, w *h.IsolatedWorld) sale {
	s := sale{t: t, w: w, bread: w.OpenShop().Sell(h.Bread(3)), customer: w.Customer()}
	s.order = s.customer.Buy(s.bread, 3)
	// The closing check knows today's rules alone. These tests state each amount themselves, and read the audit.
	w.Excuse(s.order)
	return s
}

func (s sale) refundOne() sale {
	shop := s.bread.Shop
	h.Must(shop.RefundUnits(s.t.Context(), shop.ID, s.order.ID, api.RefundRequest{Lines: []api.Line{s.bread.Times(1)}}))(s.t)
	return s
}

func (s sale) failOne() sale {
	s.bread.Shop.Inject(api.Faults{RefuseRefunds: 1})
	s.w.Critical(s.order.PaymentID)
	return s.refundOne().await(api.RefundFailed, unit)
}

func (s sale) inConsole(amount int64, webhook bool) sale {
	h.Must(s.w.RefundInConsole(s.t.Context(), s.order.PaymentID, amount, webhook))(s.t)
	return s
}

func (s sale) settle() sale {
	h.Must(s.w.Operator.SettleRefund(s.t.Context(), s.w.MainURL, s.order.PaymentID, api.Settlement{}))(s.t)
	return s
}

func (s sale) await(status api.RefundStatus, amount int64) sale {
	s.t.Helper()
	h.Eventually(s.t, func(c *assert.CollectT) {
		refund := h.Must(s.customer.Order(s.t.Context(), s.order.ID))(c).Refund
		assert.Equal(c, []any{status, amount}, []any{refund.Status, refund.Amount})
	})
	return s
}

func withDatabasesStopped(t *testing.T, w *h.IsolatedWorld, do func(dir string) error) {
	for _, service := range devstack.Services {
		w.Stop(string(service), w.Postgres(service).Name)
		require.NoError(t, do(w.Postgres(service).Dir))
	}
}

func TestNeitherAnUpgradeNorARestoreSendsMoneyAgain(t *testing.T) {
	t.Parallel()
	for name, restore := range map[string]bool{"upgrade": false, "restore and upgrade": true} {
		t.Run(name, func(t *testing.T) { upgradeWithRefundsUnderWay(t, restore) })
	}
}

func upgradeWithRefundsUnderWay(t *testing.T, restore bool) {
	w, ctx := h.Released(t, install.FirstRelease), t.Context()
	absorbed := sell(t, w).inConsole(1000, api.WithoutWebhook).refundOne().await(api.RefundCompleted, unit)
	byTheRunbook := sell(t, w).failOne().inConsole(unit, api.WithWebhook).await(api.RefundCompleted, unit)
	settled := sell(t, w).failOne().settle().await(api.RefundCompleted, unit)
	stillFailed, unreported := sell(t, w).failOne(), sell(t, w).failOne()
	requestQueued, resultQueued := sell(t, w).inConsole(1000, api.WithWebhook).await(api.RefundCompleted, 1000), sell(t, w)
	w.AwaitQuiet()
	w.Stop("kafka")
	requestQueued.refundOne()
	resultQueued.inConsole(1000, api.WithWebhook)
	w.AwaitSQL(devstack.PaymentBackend, "SELECT refunded = 1000 FROM payments WHERE id = $1", resultQueued.order.PaymentID)
	unreported.inConsole(unit, api.WithoutWebhook)

	if restore {
		withDatabasesStopped(t, w, func(dir string) error { return process.Run(exec.CommandContext(ctx, "cp", "-a", dir, dir+".backup")) })
		w.RestartStack(false)
		requestQueued.await(api.RefundCompleted, unit+1000)
		w.AwaitQuiet()
		withDatabasesStopped(t, w, func(dir string) error { return errors.Join(os.RemoveAll(dir), os.Rename(dir+".backup", dir)) })
	}
	w.Upgrade()
	w.Pass(11 * time.Minute)

	stillFailed.settle()
	all := []struct {
		sale
		back, byPortOne int64
	}{
		{absorbed, unit, unit}, {byTheRunbook, unit, unit}, {settled, unit, 0}, {stillFailed, unit, 0}, {unreported, unit, unit},
		{requestQueued, unit + 1000, unit + 1000}, {resultQueued, 1000, 1000},
	}
	for i, s := range all {
		s.await(api.RefundCompleted, s.back)
		w.AwaitQuiet()
		assert.Equal(t, s.byPortOne, w.BooksOf(s.order).Refunded, i)
	}
	for i, s := range all {
		s.inConsole(500, api.WithoutWebhook).refundOne().await(api.RefundCompleted, s.back+500+unit)
		assert.Equal(t, s.byPortOne+500+unit, w.BooksOf(s.order).Refunded, "%d: from now on a console refund adds", i)
	}
	w.AssertNoDeadLetter()
	report := h.Must(w.Operator.Audit(ctx))(t)
	assert.True(t, report.Holds, "%+v", report)
}

func TestTheReleasesOrdersGetEntriesWithoutAFeeAndEnterNoStatement(t *testing.T) {
	w, ctx := h.Released(t, install.FirstRelease), t.Context()
	archived := sell(t, w).refundOne().await(api.RefundCompleted, unit)
	h.Must(archived.bread.Shop.Redeem(ctx, archived.order.StoreID, archived.order.PickupCode))(t)
	w.Pass(9 * 24 * time.Hour)
	w.AwaitCount(devstack.MainBackend, 0, "orders")
	live := sell(t, w).failOne().settle().await(api.RefundCompleted, unit)
	w.Upgrade()
	require.NoError(t, w.Operator.SetCommission(ctx, api.Commission{BasisPoints: 1000}))
	w.AwaitCount(devstack.MainBackend, 0, "journal_import")
	archived.refundOne().await(api.RefundCompleted, 2*unit)

	for i, want := range [][]string{
		{"sale 20790", "refund 6930", "paid_back 6930", "refund 6930", "paid_back 6930"},
		{"sale 20790", "refund 6930", "settled_by_store 6930"},
	} {
		s := []sale{archived, live}[i]
		entries := h.Must(w.Operator.Journal(ctx, s.order.StoreID))(t)
		var got []string
		for _, entry := range slices.Backward(entries) {
			got = append(got, fmt.Sprint(entry.Kind, " ", entry.Amount))
		}
		assert.Equal(t, want, got)
		assert.WithinDuration(t, s.order.PlacedAt, entries[len(entries)-1].BookedAt, time.Minute)
		assert.Zero(t, h.Must(s.bread.Shop.Earnings(ctx, s.order.StoreID))(t))
	}
	w.AwaitCount(devstack.MainBackend, 0, "statement_lines")
	report := h.Must(w.Operator.Audit(ctx))(t)
	assert.True(t, report.Holds, "%+v", report)
}
