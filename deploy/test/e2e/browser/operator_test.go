//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOperatorFindsAndRepairsWhatIsStuck(t *testing.T) {
	w := h.Isolated(t)
	b := openTab(t, desktop, w.MainURL+"/operator")
	b.expectRefusal(http.StatusUnauthorized, "/api/ops/me")
	b.fill("Operator's token", "a guess")
	b.enter()
	b.sees("That is not an operator's token.")
	b.fill("Operator's token", " "+w.Info.OperatorToken+" ")
	b.enter()
	b.sees("main-backend", "payment-backend", "portone", "Events in the outbox", "order.refund.requested")

	b.expectRefusal(http.StatusServiceUnavailable, "/payment-backend/health")
	w.Stop(string(devstack.PaymentBackend))
	b.sees("This service does not answer.")
	w.Start(string(devstack.PaymentBackend))
	b.sees("portone")

	bread, customer := w.OpenShop().Sell(h.Bread(6)), w.Customer()
	replayADeadLetter(b, w, customer, customer.Buy(bread, 1))
	discardADeadLetter(b, w)
	retryARefund(b, w, bread.Shop, customer, customer.Buy(bread, 2))
	settleARefund(b, w, bread.Shop, customer, customer.Buy(bread, 3))
	redeliverAndDismissABadTick(b, w)

	b.press("Audit")
	b.click("Run the audit")
	b.sees("Finished ")
	b.click("Health", "Audit")
	b.sees("Finished ", "Every promise about stock and money holds.")

	b.screen = phone
	b.do(chromedp.EmulateViewport(phone.width, phone.height))
	b.click("한국어")
	for _, view := range [][2]string{{"상태", "portone"}, {"데드레터", "데드레터가 없어요"}, {"환불", "환불이 없어요"}, {"인사이트", "체크포인트"}} {
		b.click(view[0])
		b.sees(view[1])
	}
	b.click("로그아웃")
	b.sees("운영자 토큰")
}

func replayADeadLetter(b *tab, w *h.IsolatedWorld, customer *h.Customer, order api.Order) {
	b.click("Dead letters")
	b.sees("No dead letters here")
	repair := w.SetTrap(devstack.PaymentBackend, h.Trap{On: "UPDATE ON payments", When: "NEW.refund_total > OLD.refund_total", Do: "RAISE 'Bug " + markup + "'"})
	h.Must(customer.CancelOrder(b.ctx, order.ID))(b.t)
	b.sees("Bug "+markup, order.PaymentID)
	repair()
	b.press("Replay")
	customer.AwaitFullRefund(order)
}

func discardADeadLetter(b *tab, w *h.IsolatedWorld) {
	const key = "unreadable"
	w.Produce(h.Event("payment.captured", key, "Event "+markup))
	letter := w.AwaitDeadLetters(devstack.MainBackend, key, 1)[0]
	b.click("Replayed")
	b.sees("Bug "+markup, "by on-call")
	b.click("Open", "Discard")
	b.sees("can no longer be replayed")
	b.click("Back")
	w.AwaitDeadLetters(devstack.MainBackend, key, 1)

	b.click("Discard", "Discard")
	b.seesNo("Event " + markup)
	discarded := h.Must(api.All[api.DeadLetter](b.ctx, w.Operator, w.MainURL+"/api/ops/dead-letters?status=discarded"))(b.t)
	require.Len(b.t, discarded, 1)
	assert.Equal(b.t, letter.ID, discarded[0].ID)
	b.click("Discarded")
	b.sees("Event "+markup, "by on-call")
}

// failARefund cancels an order whose shop has been given a fault.
func failARefund(b *tab, w *h.IsolatedWorld, customer *h.Customer, order api.Order) {
	h.Must(customer.CancelOrder(b.ctx, order.ID))(b.t)
	customer.AwaitRefund(order, api.RefundFailed)
	assert.Len(b.t, w.Critical(order.PaymentID), 1)
}

func retryARefund(b *tab, w *h.IsolatedWorld, shop *h.Shop, customer *h.Customer, order api.Order) {
	shop.Inject(api.Faults{ProviderErrors: 3})
	failARefund(b, w, customer, order)
	b.click("Refunds")
	b.sees("₩13,860 owed of ₩13,860", "The gateway behind PortOne refused.")
	b.click("Retry")
	b.sees("It stays under Owed until it is paid.")
	customer.AwaitFullRefund(order)
	b.sees("No refunds here")
}

func settleARefund(b *tab, w *h.IsolatedWorld, shop *h.Shop, customer *h.Customer, order api.Order) {
	w.Excuse(order)
	shop.Inject(api.Faults{RefuseRefunds: 1})
	failARefund(b, w, customer, order)
	b.click("Failed")
	b.sees("₩20,790 owed of ₩20,790", "PortOne refused for good.")
	b.click("Mark as paid")
	b.fill("How it was paid", "Bank transfer")
	b.click("Mark as paid")

	assert.Equal(b.t, order.Total, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)
	assert.Zero(b.t, w.BooksOf(order).Refunded, "PortOne is not asked again")
	b.click("Completed")
	b.sees(order.PaymentID, "₩20,790 was paid outside PortOne.", "Settled by", "on-call", "Bank transfer")
	b.click("Owed")
	b.sees("No refunds here")
}

func redeliverAndDismissABadTick(b *tab, w *h.IsolatedWorld) {
	const stream, deadStream = "insights:demand", "insights:demand:dead"
	streams := redis.NewClient(h.Must(redis.ParseURL(w.Info.RedisURL))(b.t))
	defer streams.Close()
	require.NoError(b.t, streams.Set(b.ctx, deadStream, "not a stream", 0).Err())
	h.Must(streams.XAdd(b.ctx, &redis.XAddArgs{Stream: stream, Values: []string{"tick", "Tick " + markup}}).Result())(b.t)
	b.click("Insights")
	b.sees("Tick "+markup, "Delivery failed")

	require.NoError(b.t, streams.Del(b.ctx, deadStream).Err())
	b.click("Deliver again")
	h.Eventually(b.t, func(t *assert.CollectT) { assert.EqualValues(t, 1, streams.XLen(b.ctx, deadStream).Val()) })
	b.sees("In the dead-letter stream")
	b.click("Dismiss", "Dismiss")
	b.sees("No bad ticks here")
	b.click("Dismissed")
	b.sees("Tick " + markup)
}

func TestTheSandboxsLinkSignsAnOperatorInAndLeavesNoTokenInTheAddress(t *testing.T) {
	w := h.Shared(t)
	b := openTab(t, desktop, w.Sandbox("/operator"))
	b.sees("Events in the outbox")
	assert.Equal(t, w.MainURL+"/operator", h.Must(chromedp.Run(b.ctx, chromedp.Location()))(t))
}
