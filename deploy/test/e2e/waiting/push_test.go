package waiting

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "lastcall/deploy/test/e2e/harness"
)

func TestASoldOutBagGoesFromTheListThroughAPushToAPaidOrder(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bag, buyer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	bought := buyer.Buy(bag, 1)
	next := line(t, w, bag, 1)[0]
	phone, counter := w.Browser(next.Client), w.App(bag.Shop.Client)

	h.Must(buyer.CancelOrder(ctx, bought.ID))(t)

	push := phone.Await("turn_started", 1)
	assert.Equal(t, "대기 순서가 되었습니다: Mangwon Bakery", push.Data["title"])
	assert.True(t, push.Urgent)
	assert.Positive(t, push.TTLSeconds)
	assert.LessOrEqual(t, push.TTLSeconds, 180, "it is of no use after the turn")
	orderID, opensOrder := strings.CutPrefix(push.Data["url"], w.MainURL+"/#/orders/")
	require.True(t, opensOrder, push.Data["url"])

	paid := next.PayFor(h.Must(next.Order(ctx, orderID))(t))

	assert.Equal(t, paid.ID, phone.Await("order_paid", 1).Data["order_id"])
	assert.Equal(t, w.MainURL+"/seller?store="+bag.Shop.ID+"#/orders?number="+paid.Number, counter.Await("order_received", 1).Data["url"])
	await(t, bag, figures{})
	buyer.AwaitFullRefund(bought)
}
