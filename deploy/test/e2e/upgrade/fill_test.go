//go:build upgrade

package upgrade

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

const day = 24 * time.Hour

// home is what people have stored through a release's API. Nothing in it changes by itself for some minutes.
type home struct {
	t *testing.T
	w *h.IsolatedWorld

	regular, newcomer, withdrawn, erased person
	signedOut                            api.Tokens
	bakery, suspended                    *h.Shop
	bread, salad, coffee                 h.Item
	began                                time.Time
	orders                               []api.Order
	toCollect                            api.Order
	keyed                                []keyedWrite
}

type person struct {
	*h.Customer
	api.Person
	id     string
	tokens api.Tokens
}

// keyedWrite was sent with an Idempotency-Key, which its client still has.
type keyedWrite struct {
	api.Exchange
	client api.Client
}

type object = map[string]any

func fill(t *testing.T, w *h.IsolatedWorld) *home {
	// The stores' date is UTC's. Starting on a Monday gives each run the same weeks.
	w.Pass(time.Duration(8-w.Time().UTC().Weekday()) * day)
	m := &home{t: t, w: w, began: w.Time()}
	m.openShops()
	m.signUp()

	m.tradeADay()
	m.leaveForGood()
	m.passDays(8)
	w.AwaitCount(devstack.MainBackend, 0, "orders")
	w.AwaitCount(devstack.MainBackend, 2, "accounts WHERE erased_at IS NOT NULL")
	m.tradeADay()
	m.tradeToday()

	m.send(m.withdrawn.Client, http.MethodPost, w.Main("/me/withdrawal"), nil)
	m.send(w.Operator, http.MethodPost, w.MainURL+"/api/ops/stores/"+m.suspended.ID+"/suspend", object{"reason": "위생 점검"})
	m.sendBadMessages()
	w.AwaitQuiet()
	notices := h.Must(api.All[struct{ ID string }](t.Context(), m.regular.Client, w.Main("/me/notices")))(t)
	m.send(m.regular.Client, http.MethodPost, w.Main("/me/notices/%s/read", notices[1].ID), nil)
	w.Pass(3 * time.Minute) // The last candles are then verified.
	for _, queue := range []string{"ledger_markers", "mails", "insight_failures WHERE delivery = 'pending' OR stream = 'sales' AND repair = 'open'"} {
		w.AwaitCount(devstack.MainBackend, 0, queue)
	}
	return m
}

// send makes a request that must succeed.
func (m *home) send(client api.Client, method, address string, body any) api.Exchange {
	m.t.Helper()
	exchange := h.Must(client.Send(m.t.Context(), method, address, body))(m.t)
	require.Less(m.t, exchange.Status, http.StatusBadRequest, "%s %s: %s", method, address, exchange.Body)
	return exchange
}

func (m *home) signIn(who api.Person) person {
	p := person{Customer: m.w.CustomerAs(who), Person: who, tokens: h.Must(m.w.SignIn(m.t.Context(), who))(m.t)}
	p.id = h.Must(p.Me(m.t.Context()))(m.t).ID
	return p
}

func (m *home) signUp() {
	w := m.w
	m.regular = m.signIn(api.Person{Role: api.Customer, Name: "regular", Provider: "kakao"})
	m.newcomer = m.signIn(api.Person{Role: api.Customer, Name: "newcomer", Provider: "naver"})
	m.withdrawn = m.signIn(api.Person{Role: api.Customer, Name: "withdrawn", Provider: "google"})
	m.erased = m.signIn(api.Person{Role: api.Customer, Name: "erased", Provider: "google"})
	m.signedOut = h.Must(w.SignIn(m.t.Context(), m.regular.Person))(m.t)
	require.NoError(m.t, w.Logout(m.t.Context(), m.signedOut.RefreshToken))

	m.send(m.regular.Client, http.MethodPut, w.Main("/me/language"), object{"language": "en"})
	m.send(m.regular.Client, http.MethodPut, w.Main("/me/profile"), mainapi.Profile{
		Nickname: "단골 <b>", Phone: "010-1234-5678", Menus: []string{"salad"}, Nutrition: []string{"protein"},
		Allergens: []string{"peanut"}, Toppings: []string{"아보카도"},
	})
	for _, shop := range []*h.Shop{m.bakery, m.suspended} {
		m.send(m.regular.Client, http.MethodPut, w.Main("/me/favourites/%s", shop.ID), nil)
	}
}

func (m *home) openShops() {
	t, w := m.t, m.w
	m.bakery = w.OpenShop(func(s *api.Store) {
		s.Name, s.Introduction = "망원 Bakery", "매일 굽습니다.\nBaked daily."
		s.Address.PostalCode, s.Address.Detail, s.Address.NearestStation, s.Address.WalkingMinutes = "04011", "1층", "망원역", 4
		s.Links = mainapi.Links{
			Instagram: "https://www.instagram.com/example", Facebook: "https://www.facebook.com/example", X: "https://x.com/example", Homepage: "https://example.com",
		}
		s.Registration = api.SampleRegistration
		s.Registration.MailOrderNumber = "2026-서울마포-0001"
		s.Hours[2].Close = "01:00"
		s.Holidays = []string{m.began.Add(4 * day).Format(time.DateOnly), m.began.Add(40 * day).Format(time.DateOnly)}
	})
	m.bread = m.bakery.Sell(h.Bread(30))
	m.salad = m.bakery.Sell(api.Product{
		Name: "=닭가슴살 샐러드", Description: "Dressing apart", Category: "salad", NutritionTags: []string{"protein"}, Allergens: []string{"egg"},
		ListPrice: 12000, DiscountPercent: 20, Markdowns: []api.Markdown{{MinutesBeforePickupEnd: 30, DiscountPercent: 50}}, DailyQuantity: 2, MaxPerCustomer: new(2),
	})
	m.send(m.bakery.Client, http.MethodPost, w.Main("/seller/stores/%s/products/%s/retire", m.bakery.ID, m.bakery.Sell(h.Bread(1)).ID), nil)
	m.addImage(m.bakery, 40)
	m.send(m.bakery.Client, http.MethodPost, m.addImage(m.bakery, 60)+"/main", nil)
	h.Must(m.bakery.CreateStore(t.Context(), w.StoreDetails()))(t) // It stays a draft.

	m.suspended = w.OpenShop(func(s *api.Store) { s.Name, s.AutoAccept, s.NoShowPolicy = "Corner Cafe", true, "refund" })
	m.coffee = m.suspended.Sell(api.Product{Name: "Coffee", Category: "drink", Allergens: []string{}, ListPrice: 4000, DiscountPercent: 50, DailyQuantity: 9})
}

// addImage returns the address at which the seller changes it.
func (m *home) addImage(shop *h.Shop, side int) string {
	var picture bytes.Buffer
	require.NoError(m.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, side, side))))
	images := m.w.Main("/seller/stores/%s/images", shop.ID)
	added := h.Must(api.Call[mainapi.Image](m.t.Context(), shop.With("Content-Type", "image/png"), http.MethodPost, images, api.Raw(picture.String()), http.StatusCreated))(m.t)
	return images + "/" + added.ID
}

// leaveForGood withdraws a customer and a seller, whom the next week erases.
func (m *home) leaveForGood() {
	m.collect(m.bakery, m.keep(m.erased.Buy(m.bread, 1)))
	gone := m.w.OpenShop()
	m.w.Forget(gone)
	for _, account := range []api.Client{m.erased.Client, gone.Client} {
		m.send(account, http.MethodPost, m.w.Main("/me/withdrawal"), nil)
	}
}

// sendBadMessages leaves an open and a discarded dead letter of each topic, and a bad tick in each stream.
func (m *home) sendBadMessages() {
	t, w := m.t, m.w
	for topic, service := range map[string]devstack.Service{
		"payment.captured": devstack.MainBackend, "payment.refund.completed": devstack.MainBackend, "payment.refund.failed": devstack.MainBackend,
		"order.refund.requested": devstack.PaymentBackend, "seller.store.withdrawn": devstack.PaymentBackend,
	} {
		w.Critical(topic)
		w.Produce(h.Event(topic, topic, "not JSON"), h.Event(topic, topic, "\xff"))
		h.Must(w.Operator.ResolveDeadLetter(t.Context(), w.URLOf(service), w.AwaitDeadLetters(service, topic, 2)[0].ID, "discard"))(t)
	}
	for _, stream := range []string{"insights:sales", "insights:demand"} {
		require.NoError(t, m.redis().XAdd(t.Context(), &redis.XAddArgs{Stream: stream, Values: object{"tick": "not JSON"}}).Err())
	}
	w.AwaitCount(devstack.MainBackend, 2, "insight_failures")
}
