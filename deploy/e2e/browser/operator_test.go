//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

func TestAnOperatorFindsAndMendsWhatIsStuck(t *testing.T) {
	w := h.Isolated(t)
	b := openTab(t, desktop, w.MainURL+"/operator")
	b.expectRefusal(http.StatusUnauthorized, "/api/ops/actions")
	b.fill("Operator's token", "a guess")
	b.enter()
	b.sees("That is not an operator's token.")
	b.fill("Operator's token", " "+w.Info.OperatorToken+" ")
	b.enter()
	b.sees("main-backend", "payment-backend", "portone", "Events in the outbox", "order.refund.requested")

	b.expectRefusal(http.StatusBadGateway, "/payment-backend/health")
	w.Stop(string(devstack.PaymentBackend))
	b.sees("This service does not answer.")
	w.Start(string(devstack.PaymentBackend))
	b.sees("portone")

	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	replayADeadLetter(b, w, customer, customer.Buy(bread, 1))
	retryARefund(b, w, bread.Shop, customer, customer.Buy(bread, 2))
	dismissABadTick(b, w)

	b.press("Audit")
	b.press("Run the audit")
	b.sees("Every promise about stock and money holds.")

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

func retryARefund(b *tab, w *h.IsolatedWorld, shop *h.Shop, customer *h.Customer, order api.Order) {
	shop.Inject(api.Faults{ProviderErrors: 3})
	h.Must(customer.CancelOrder(b.ctx, order.ID))(b.t)
	customer.AwaitRefund(order, api.RefundFailed)
	assert.Len(b.t, w.Critical(order.PaymentID), 1)
	b.click("Refunds")
	b.sees("₩13,860 owed of ₩13,860", "The gateway behind PortOne refused.")
	b.click("Retry")
	customer.AwaitFullRefund(order)
	b.sees("No refunds here")
}

func dismissABadTick(b *tab, w *h.IsolatedWorld) {
	streams := redis.NewClient(h.Must(redis.ParseURL(w.Info.RedisURL))(b.t))
	defer streams.Close()
	h.Must(streams.XAdd(b.ctx, &redis.XAddArgs{Stream: "insights:demand", Values: []string{"tick", "Tick " + markup}}).Result())(b.t)
	b.click("Insights")
	b.sees("Tick "+markup, "In the dead-letter stream")
	b.click("Dismiss", "Dismiss")
	b.sees("No bad ticks here")
}

func TestTheSandboxsLinkSignsAnOperatorInAndLeavesNoTokenInTheAddress(t *testing.T) {
	w := h.Shared(t)
	b := openTab(t, desktop, w.Sandbox("/operator"))
	b.sees("Events in the outbox")
	assert.Equal(t, w.MainURL+"/operator", h.Must(chromedp.Run(b.ctx, chromedp.Location()))(t))
}
