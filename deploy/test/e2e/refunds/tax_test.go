package refunds

import (
	"math"
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const fruitPrice = 3490

// mixedBasket is three bags of bread and three of exempt fruit.
type mixedBasket struct {
	w            *h.World
	customer     *h.Customer
	bread, fruit h.Item
	order        api.Order
}

func holdMixedBasket(t *testing.T, w *h.World) mixedBasket {
	t.Helper()
	shop := w.OpenShop()
	b := mixedBasket{w: w, customer: w.Customer(), bread: shop.Sell(h.Bread(3))}
	b.fruit = shop.Sell(api.Product{Name: "Apples", Category: "grocery", ListPrice: fruitPrice, DailyQuantity: 3, TaxFree: true})
	b.order = h.Must(b.customer.PlaceOrder(t.Context(), shop.ID, b.bread.Times(3), b.fruit.Times(3)))(t)
	return b
}

func (b mixedBasket) refund(t *testing.T, lines ...api.Line) {
	t.Helper()
	h.Must(b.bread.Shop.RefundUnits(t.Context(), b.bread.Shop.ID, b.order.ID, api.RefundRequest{Lines: lines}))(t)
}

// awaitLeft waits until the order and PortOne both have so much left of each kind.
func (b mixedBasket) awaitLeft(t *testing.T, taxable, exempt int64) {
	t.Helper()
	vat := int64(math.Round(float64(taxable) / 11))
	h.Eventually(t, func(c *assert.CollectT) {
		order, atPortOne := h.Must(b.customer.Order(t.Context(), b.order.ID))(c), h.Must(b.w.Breakdown(t.Context(), b.order.PaymentID))(c)
		assert.Equal(c, []int64{taxable - vat, vat, exempt}, []int64{order.SupplyValue, order.Vat, order.TaxFreeAmount})
		assert.Equal(c, exempt, atPortOne.ChargedTaxFree-atPortOne.RefundedTaxFree)
		assert.Equal(c, taxable+exempt, b.order.Total-atPortOne.RefundedThroughAPI-atPortOne.RefundedInConsole)
	})
}

func TestEachRefundOfAMixedBasketCarriesItsExemptShare(t *testing.T) {
	w := h.Shared(t)
	for seed := range h.Size[uint64](3, 20) {
		random, b := rand.New(rand.NewPCG(seed, 0)), holdMixedBasket(t, w)
		b.order = b.customer.PayFor(b.order)
		units := []h.Item{b.bread, b.bread, b.bread, b.fruit, b.fruit, b.fruit}
		random.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
		left := map[string]int64{b.bread.ID: 3, b.fruit.ID: 3}
		for _, item := range units {
			b.bread.Shop.Inject(api.Faults{LoseRefundReplies: random.IntN(2)})
			b.refund(t, item.Times(1))
			left[item.ID]--
			if random.IntN(2) == 0 { // Otherwise the next refund overtakes this one.
				b.awaitLeft(t, left[b.bread.ID]*unitPrice, left[b.fruit.ID]*fruitPrice)
			}
		}
		b.awaitLeft(t, 0, 0)
	}
}

func TestARefundFitsWhatAConsoleRefundHasLeftOfEachKind(t *testing.T) {
	w := h.Shared(t)
	b := holdMixedBasket(t, w)
	b.order = b.customer.PayFor(b.order)

	h.Must(w.RefundInConsole(t.Context(), b.order.PaymentID, 3*unitPrice+1000, api.WithWebhook))(t)
	b.awaitLeft(t, 0, 3*fruitPrice-1000)

	b.refund(t, b.bread.Times(1))
	b.awaitLeft(t, 0, 3*fruitPrice-1000-unitPrice)
}

func TestAPaymentWithAnotherExemptPartIsRefunded(t *testing.T) {
	w := h.Shared(t)
	b := holdMixedBasket(t, w)
	window := b.customer.OpenWindow(b.order)
	require.EqualValues(t, 3*fruitPrice, window.TaxFreeAmount)
	window.TaxFreeAmount = fruitPrice

	b.customer.Attempt(api.Attempt{PortOne: window})

	h.Refused(t, h.ErrorOf(b.customer.Confirm(t.Context(), b.order.PaymentID)), http.StatusConflict, "payment_mismatch")
	b.customer.AwaitFullRefund(b.order)
}

func TestAnOrderKeepsItsTaxAndItsReceiptThroughAnEditAndTheArchiveUntilErasure(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	b := holdMixedBasket(t, w.World)
	shop := b.fruit.Shop
	edit := func(body string) bool {
		const fields = `{"name": "Apples", "category": "grocery", "list_price": 3490, "discount_percent": 0, "daily_quantity": 3`
		address := shop.Main("/seller/stores/%s/products/%s", shop.ID, b.fruit.ID)
		return h.Must(api.Call[api.Product](ctx, shop.Client, http.MethodPut, address, api.Raw(fields+body), http.StatusOK))(t).TaxFree
	}
	assert.True(t, edit(`}`), "a client that does not know the field leaves it alone")
	assert.False(t, edit(`, "tax_free": false}`))
	b.order = b.customer.PayFor(b.order)
	assert.Equal(t, "card", b.order.PayMethod)
	assert.Contains(t, string(h.Must(w.Send(ctx, http.MethodGet, b.order.ReceiptURL, nil))(t).Body), "Tax-free 10470")
	w.AwaitCount(devstack.PaymentBackend, 0, "payments WHERE receipt_url <> ''")
	assert.Equal(t, b.order.ReceiptURL, h.Must(shop.Redeem(ctx, shop.ID, b.order.PickupCode))(t).ReceiptURL)
	b.refund(t, b.fruit.Times(1))
	b.awaitLeft(t, 3*unitPrice, 2*fruitPrice)
	b.customer.AwaitRefund(b.order, api.RefundCompleted)
	require.NoError(t, b.customer.Do(ctx, http.MethodPost, w.Main("/me/withdrawal"), nil, http.StatusAccepted))

	w.PassUntil(w.Time().AddDate(0, 0, 8))
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", b.order.ID)
	shop.SignInAgain()
	b.refund(t, b.bread.Times(1), b.fruit.Times(1))

	h.Eventually(t, func(c *assert.CollectT) {
		order := h.Must(api.Get[api.Order](ctx, w.Operator, w.MainURL+"/api/ops/orders/"+b.order.ID))(c)
		assert.Equal(c, []any{int64(12_600), int64(1260), int64(fruitPrice), "card", ""}, []any{order.SupplyValue, order.Vat, order.TaxFreeAmount, order.PayMethod, order.ReceiptURL})
		assert.EqualValues(c, 2*fruitPrice, h.Must(w.Breakdown(ctx, b.order.PaymentID))(c).RefundedTaxFree)
	})
}
