package marketplace

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
	"lastcall/deploy/test/e2e/link"
)

// hanging stands before one of the sandbox's servers. Until it is repaired, it takes connections and never answers them.
func hanging(t *testing.T, w *h.IsolatedWorld, server ports.Offset) *link.Link {
	t.Helper()
	l := h.Must(link.Open(t.Context(), w.Ports().Addr(server)))(t)
	t.Cleanup(l.Close)
	l.Cut(link.Silent)
	return l
}

// buyAndGetRefunded is what no outage of these may stop.
func buyAndGetRefunded(t *testing.T, customer *h.Customer, item h.Item) api.Order {
	t.Helper()
	order := customer.Buy(item, 1)
	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
	return customer.AwaitFullRefund(order)
}

func TestOrderingAndRefundsGoOnWithoutMongoDB(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"MONGODB_TIMEOUT": "1s"})
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	old := collect(t, customer, bread, 1)
	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, shop, 0)
	awaitOffers(t, shop)

	w.Kill("mongodb")

	live := buyAndGetRefunded(t, customer, bread)
	for path, reader := range map[string]api.Client{"/orders": customer.Client, "/seller/stores/" + shop.ID + "/orders": shop.Client} {
		page := h.Must(api.Get[orderPage](ctx, reader, w.Main("%s", path)))(t)
		assert.True(t, page.HistoryUnavailable, path)
		assert.Equal(t, []string{live.ID}, each(page.Items, orderID), path)
	}
	h.Refused(t, h.ErrorOf(customer.Order(ctx, old.ID)), http.StatusServiceUnavailable, "dependency_unavailable")

	w.Start("mongodb")
	h.Eventually(t, func(c *assert.CollectT) {
		page := h.Must(api.Get[orderPage](ctx, customer.Client, w.Main("/orders")))(c)
		assert.False(c, page.HistoryUnavailable)
		assert.Equal(c, []string{live.ID, old.ID}, each(page.Items, orderID))
	})
}

func TestOrderingAndRefundsGoOnWhileS3Hangs(t *testing.T) {
	w := h.Isolated(t)
	s3 := hanging(t, w, ports.S3)
	w.Reconfigure(devstack.Settings{"S3_ENDPOINT": "http://" + s3.Addr().String(), "S3_TIMEOUT": "2s"})
	shop := w.OpenShop()

	h.Refused(t, h.ErrorOf(upload(t, shop, phonePhoto(t))), http.StatusServiceUnavailable, "dependency_unavailable")
	buyAndGetRefunded(t, w.Customer(), shop.Sell(h.Bread(1)))

	s3.Repair()
	h.Eventually(t, func(c *assert.CollectT) { h.Must(upload(t, shop, phonePhoto(t)))(c) })
}

func TestOrderingAndRefundsGoOnWhileSMTPHangsAndTheMailFollows(t *testing.T) {
	w := h.Isolated(t)
	smtp := hanging(t, w, ports.SMTP)
	w.Reconfigure(devstack.Settings{"SMTP_URL": "smtp://" + smtp.Addr().String(), "SMTP_TIMEOUT": "2s", "MAIL_BACKOFF": "100ms"})
	customer := w.Customer()
	mine := me(t, customer.Client)

	buyAndGetRefunded(t, customer, w.OpenShop().Sell(h.Bread(1)))
	awaitNotices(t, customer.Client, "refund_completed", 1)
	h.Eventually(t, func(c *assert.CollectT) { assert.Positive(c, smtp.Abandoned()) })
	require.Empty(t, h.Must(mailbox(t, w.World, mine.Email))(t))

	smtp.Repair()
	w.AwaitCount(devstack.MainBackend, 0, "mails WHERE account_id = $1", mine.ID)
	assert.ElementsMatch(t, []string{"결제 완료: Mangwon Bakery", "주문 취소: Mangwon Bakery", "환불 완료: Mangwon Bakery"},
		each(awaitMails(t, w.World, mine.Email, 3), subject))
}
