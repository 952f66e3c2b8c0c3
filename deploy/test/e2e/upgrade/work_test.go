//go:build upgrade

package upgrade

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	viewsInRedis, viewsInLog = 3, 4
	newAddress               = "moved@example.com"
	deadLetter               = "became a dead letter"
)

// work is what is under way when the release stops. It has a shop and a buyer of its own.
type work struct {
	*home
	shop, closing *h.Shop
	item          h.Item
	buyer, leaver person
	image         string

	held, cart, unannounced api.Order
	// window is open for the cart.
	window api.Window
	// Each of these has a refund on its way. A request goes from main-backend to payment-backend, and a result comes back.
	requestInKafka, resultInKafka, requestInOutbox, resultInOutbox, atPortOne api.Order
	login                                                                     api.Exchange
	// queued has the ids of the events that wait, among other text.
	queued      string
	deadLetters int
}

func (m *home) beginWork() *work {
	k := &work{home: m, shop: m.w.OpenShop(), deadLetters: len(m.w.Logged(deadLetter))}
	k.item, k.image = k.shop.Sell(h.Bread(20)), m.addImage(k.shop, 20)
	k.buyer = m.signIn(api.Person{Role: api.Customer, Name: "buyer", Provider: "google"})
	k.leaver = m.signIn(api.Person{Role: api.Customer, Name: "leaver", Provider: "kakao"})
	for _, order := range []*api.Order{&k.requestInKafka, &k.resultInKafka, &k.requestInOutbox, &k.resultInOutbox, &k.atPortOne} {
		*order = k.buyer.Buy(k.item, 1)
	}
	k.held, k.cart, k.unannounced = k.buyer.Hold(k.item, 1), k.buyer.Hold(k.item, 1), k.buyer.Hold(k.item, 1)
	k.window = k.buyer.OpenWindow(k.cart)
	return k
}

// interrupt blocks each way by which work gets done, adds work, and ends both services.
func (k *work) interrupt() {
	t, w := k.t, k.w
	broken := hangUp(t)
	w.Reconfigure(devstack.Settings{
		"SMTP_URL": "smtp://" + broken, "S3_ENDPOINT": "http://" + broken, "INSIGHTS_COLLECTOR": "wal", "WITHDRAWAL_GRACE": "1s", "UNLINK_BACKOFF": "1s",
	})
	k.closing = w.OpenShop()
	w.Forget(k.closing)
	secrets := k.lock(devstack.PaymentBackend, "SELECT FROM merchant_accounts WHERE store_id = $1 FOR UPDATE", k.closing.ID)
	k.send(k.closing.Client, http.MethodPost, w.Main("/me/withdrawal"), nil)
	w.AwaitCount(devstack.PaymentBackend, 1, "store_withdrawals")
	k.send(k.buyer.Client, http.MethodPut, w.Main("/me/email"), object{"email": newAddress})
	k.send(k.shop.Client, http.MethodDelete, k.image, nil)
	k.login = k.send(w.Client, http.MethodGet, w.Main("/auth/google/login?role=customer&return_to=/back"), nil)
	k.send(w.Client, http.MethodPut, w.Sandbox("/faults"), object{"logins": object{"down": true}})
	k.send(k.leaver.Client, http.MethodPost, w.Main("/me/withdrawal"), nil)
	w.AwaitCount(devstack.MainBackend, 1, "provider_unlinks WHERE provider = 'kakao'")
	k.shop.Inject(api.Faults{DeferRefunds: 1})
	k.cancel(k.atPortOne)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, 1, h.Must(w.Books(t.Context(), k.atPortOne.PaymentID))(c).RefundsRequested)
	})
	window := k.buyer.OpenWindow(k.unannounced)
	w.AwaitQuiet()

	locks := []pgx.Tx{
		k.lock(devstack.MainBackend, "LOCK insight_streams, processed_events IN EXCLUSIVE MODE"),
		k.lock(devstack.PaymentBackend, "LOCK processed_events IN EXCLUSIVE MODE"),
		secrets,
	}
	k.queueEvents()
	k.queueTicks()
	w.Kill(string(devstack.MainBackend), string(devstack.PaymentBackend))
	for _, lock := range locks {
		require.NoError(t, lock.Rollback(t.Context()))
	}
	// Leases and backoffs run on real time, and can be longer than the test waits.
	h.Must(w.SQL(devstack.MainBackend).Exec(t.Context(), "UPDATE mails SET next_attempt_at = now(); UPDATE provider_unlinks SET next_attempt_at = now()"))(t)
	k.buyer.Attempt(api.Attempt{PortOne: window, Webhook: new(api.WithoutWebhook)})
	w.Start("kafka", "redis")
}

func (k *work) queueEvents() {
	t, w := k.t, k.w
	k.cancel(k.requestInKafka)
	h.Must(w.RefundInConsole(t.Context(), k.resultInKafka.PaymentID, 1000, api.WithWebhook))(t)
	k.queued = eventID(w.AwaitRecords("order.refund.requested", k.requestInKafka.PaymentID, 1)[0]) +
		eventID(w.AwaitRecords("payment.refund.completed", k.resultInKafka.PaymentID, 1)[0])
	for _, service := range devstack.Services {
		w.AwaitCount(service, 0, "outbox")
	}
	w.Stop("kafka")
	k.cancel(k.requestInOutbox)
	h.Must(w.RefundInConsole(t.Context(), k.resultInOutbox.PaymentID, 1000, api.WithWebhook))(t)
	for _, service := range devstack.Services {
		w.AwaitSQL(service, "SELECT count(*) > 0 FROM outbox")
		var envelopes []byte
		require.NoError(t, w.SQL(service).QueryRow(t.Context(), "SELECT string_agg(envelope, '') FROM outbox").Scan(&envelopes))
		k.queued += string(envelopes)
	}
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE store_id = $1 AND refunded > 0", k.shop.ID)
}

// queueTicks uses views, because a lost sale would be repaired from the ledger.
func (k *work) queueTicks() {
	t, w := k.t, k.w
	view := func(times int) {
		for range times {
			h.Must(w.Store(t.Context(), k.shop.ID))(t)
		}
	}
	view(viewsInRedis)
	streams := k.redis()
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, viewsInRedis, strings.Count(fmt.Sprint(streams.XRange(t.Context(), "insights:demand", "-", "+").Val()), k.item.ID))
	})
	w.Stop("redis")
	view(viewsInLog)
	h.Eventually(t, func(c *assert.CollectT) {
		var logged []byte
		for _, segment := range h.Must(filepath.Glob(filepath.Join(w.DataDir(), "tick-log-*", "demand", "*.log")))(c) {
			logged = append(logged, h.Must(os.ReadFile(segment))(c)...)
		}
		assert.Equal(c, viewsInRedis+viewsInLog, bytes.Count(logged, []byte(k.item.ID)))
	})
	w.AwaitCount(devstack.MainBackend, 0, "demand_counts WHERE product_id = $1", k.item.ID)
}

func (k *work) cancel(order api.Order) { h.Must(k.buyer.CancelOrder(k.t.Context(), order.ID))(k.t) }

// lock holds up the consumers and jobs that write there.
func (k *work) lock(service devstack.Service, statement string, args ...any) pgx.Tx {
	tx := h.Must(k.w.SQL(service).Begin(k.t.Context()))(k.t)
	k.t.Cleanup(func() { _ = tx.Rollback(context.Background()) }) // It has ended, unless the test has failed.
	h.Must(tx.Exec(k.t.Context(), statement, args...))(k.t)
	return tx
}

// hangUp is the address of a server that closes each connection.
func hangUp(t *testing.T) string {
	listener := h.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	return listener.Addr().String()
}
