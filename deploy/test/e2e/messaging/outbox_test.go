package messaging

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestCommittedEventsFlowPastOpenTransactionsAndARolledBackOneNeverAppears(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	// Three shops and three customers, so that the transactions share no lock.
	slow, late := buy(w)
	unlucky, rolledBack := buy(w)
	quick, prompt := buy(w)
	for id, atCommit := range map[string]string{late.PaymentID: "PERFORM pg_advisory_xact_lock(1)", rolledBack.PaymentID: "RAISE 'no'"} {
		w.SetTrap(devstack.MainBackend, h.Trap{On: "INSERT ON outbox", When: "NEW.ordering_key LIKE '%" + id + "'", Do: atCommit})
	}
	unrelated := h.Must(w.SQL(devstack.MainBackend).Begin(ctx))(t)
	defer unrelated.Rollback(ctx) //nolint:errcheck // It has done nothing.
	h.Must(unrelated.Exec(ctx, "SELECT pg_current_xact_id(), pg_advisory_lock(1)"))(t)
	committed := make(chan error, 1)
	go func() { committed <- h.ErrorOf(slow.CancelOrder(ctx, late.ID)) }()
	awaitBlocked(w, devstack.MainBackend)

	h.Refused(t, h.ErrorOf(unlucky.CancelOrder(ctx, rolledBack.ID)), http.StatusInternalServerError, "")
	h.Must(quick.CancelOrder(ctx, prompt.ID))(t)
	quick.AwaitFullRefund(prompt)
	assert.Zero(t, w.BooksOf(late).Refunded)

	h.Must(unrelated.Exec(ctx, "SELECT pg_advisory_unlock(1)"))(t)
	require.NoError(t, <-committed)
	slow.AwaitFullRefund(late)
	w.AwaitQuiet()
	assert.Equal(t, api.Paid, unlucky.Reload(rolledBack).Status)
	assert.Zero(t, w.BooksOf(rolledBack).Refunded)
}

func TestEventsSurviveADumpAndRestoreIntoANewServer(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	cancelled, paid := customer.Buy(bread, 1), customer.Hold(bread, 1)
	window := customer.OpenWindow(paid)
	w.AwaitQuiet()

	// One event waits in each outbox.
	w.Kill("kafka")
	h.Must(customer.CancelOrder(ctx, cancelled.ID))(t)
	w.Kill(mainBackend)
	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	h.Must(customer.Confirm(ctx, paid.PaymentID))(t)
	w.Kill(paymentBackend)

	for service, name := range map[devstack.Service]string{devstack.MainBackend: "main-postgres", devstack.PaymentBackend: "payment-postgres"} {
		server, dump := w.Postgres(service), filepath.Join(t.TempDir(), "dump")
		run := func(program string, args ...string) {
			output, err := exec.CommandContext(ctx, filepath.Join(server.Bin, program), append(args, "--dbname", server.URL())...).CombinedOutput()
			require.NoError(t, err, "%s", output)
		}
		run("pg_dump", "--format=custom", "--file", dump)
		w.Stop(name)
		require.NoError(t, os.RemoveAll(server.Dir))
		w.Start(name)
		run("pg_restore", "--exit-on-error", dump)
	}
	w.Start("kafka", mainBackend, paymentBackend)

	customer.AwaitFullRefund(cancelled)
	customer.Await(paid, api.Paid)
	h.Must(customer.CancelOrder(ctx, paid.ID))(t)
	customer.AwaitFullRefund(paid)
}
