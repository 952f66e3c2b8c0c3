package insights

import (
	"context"
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type interest struct {
	Views         int  `json:"views"`
	SoldOutViews  int  `json:"sold_out_views"`
	RefusedOrders int  `json:"refused_orders"`
	Approximate   bool `json:"approximate"`
}

type outlook struct {
	SuggestedQuantity int    `json:"suggested_quantity"`
	Reasoning         string `json:"reasoning"`
	Days              []struct {
		SellThrough      float64  `json:"sell_through"`
		MinutesToSellOut *int     `json:"minutes_to_sell_out"`
		UnmetDemand      int      `json:"unmet_demand"`
		Demand           interest `json:"demand"`
	} `json:"days"`
}

func outlookOf(ctx context.Context, t require.TestingT, item h.Item) outlook {
	return h.Must(api.Get[outlook](ctx, item.Shop.Client, item.Shop.Main("/seller/stores/%s/products/%s/outlook", item.Shop.ID, item.ID)))(t)
}

// watch returns a function that reads the next candles event of the item's store.
func watch(t *testing.T, item h.Item) func() candle {
	t.Helper()
	stream := h.Listen(t, item.Shop.Client, item.Shop.Main("/me/events?candles_of=%s", item.Shop.ID))
	return func() candle {
		eventType, data := stream.Next()
		for eventType != "candles" {
			eventType, data = stream.Next()
		}
		var event struct{ Candles map[string]candle }
		require.NoError(t, json.Unmarshal([]byte(data), &event))
		return event.Candles[item.ID]
	}
}

func TestASellerSeesASaleLiveThenVerifiedAndGetsAdviceForTomorrow(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	product := h.Bread(3)
	product.Markdowns = []api.Markdown{{MinutesBeforePickupEnd: 60, DiscountPercent: 50}}
	bread, customer := w.OpenShop().Sell(product), w.Customer()
	shop, next := bread.Shop, watch(t, bread)

	h.Must(w.Store(ctx, shop.ID))(t)
	first := customer.Buy(bread, 2)
	live := next()
	assert.Equal(t, candle{Start: live.Start, Open: new(int64(price)), Low: new(int64(price)), Units: 2, Revenue: 2 * price}, live)
	w.PassUntil(live.Start.Add(2 * time.Minute))
	live.Verified = true
	assert.Equal(t, live, next())

	w.PassUntil(first.PickupEndsAt.Add(-30 * time.Minute))
	h.Must(shop.Redeem(ctx, shop.ID, first.PickupCode))(t)
	h.Must(shop.Redeem(ctx, shop.ID, customer.Buy(bread, 1).PickupCode))(t)
	h.Must(shop.RefundUnits(ctx, shop.ID, first.ID, api.RefundRequest{Lines: []api.Line{bread.Times(1)}}))(t)
	h.Must(w.Store(ctx, shop.ID))(t)
	for range 2 {
		h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusConflict, "sold_out")
	}
	w.Pass(3 * time.Hour)

	h.Eventually(t, func(t *assert.CollectT) {
		days := candlesOf(ctx, t, bread, "interval=1d")
		require.Len(t, days, 1)
		assert.Equal(t, candle{
			Start: days[0].Start, Open: new(int64(price)), Low: new(int64(4950)), Units: 3, Revenue: 2*price + 4950,
			RefundedUnits: 1, RefundedAmount: price, Verified: true,
		}, days[0])
		demand := h.Must(api.All[interest](ctx, shop.Client, shop.Main("/seller/stores/%s/products/%s/demand?interval=1d", shop.ID, bread.ID)))(t)
		assert.Equal(t, []interest{{Views: 2, SoldOutViews: 1, RefusedOrders: 2, Approximate: true}}, demand)
	})
	advice := outlookOf(ctx, t, bread)
	assert.Equal(t, 5, advice.SuggestedQuantity)
	assert.Contains(t, advice.Reasoning, "5개")
	assert.Equal(t, []any{1.0, 2}, []any{advice.Days[0].SellThrough, advice.Days[0].UnmetDemand})
	assert.InDelta(t, 8*60+30, *advice.Days[0].MinutesToSellOut, 1, "from 09:00 to 17:30")

	h.Refused(t, w.Seller().Do(ctx, http.MethodGet, w.Main("/me/events?candles_of=%s", shop.ID), nil, http.StatusOK), http.StatusNotFound, "")
}
