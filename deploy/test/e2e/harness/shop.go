package harness

import (
	"slices"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Shop is a published store, and the client of the seller who owns it.
type Shop struct {
	api.Client
	ID string
	// Merchant is the PortOne account that the shop uses now.
	Merchant api.Merchant

	w         *World
	owner     api.Person
	merchants []api.Merchant
}

// StoreDetails describe api.NoonBakery in business time.
func (w *World) StoreDetails() api.Store {
	w.t.Helper()
	return api.NoonBakery(w.Time())
}

// Bread is api.Bread, which nearly every test sells.
func Bread(quantity int) api.Product { return api.Bread(quantity) }

// OpenShop publishes a store with StoreDetails, after any changes, for a new seller with a new PortOne account.
func (w *World) OpenShop(changes ...func(*api.Store)) *Shop {
	w.t.Helper()
	return w.OpenShopAt("", changes...)
}

// OpenShopAt is OpenShop with an account at the gateway, which the seller has named.
func (w *World) OpenShopAt(provider string, changes ...func(*api.Store)) *Shop {
	w.t.Helper()
	details := w.StoreDetails()
	for _, change := range changes {
		change(&details)
	}
	owner := Stranger(api.Seller)
	opened := Must(w.Client.OpenShopAt(w.ctx, provider, owner, details))(w.t)
	s := w.addShop(opened, owner)
	s.Remember(opened.Merchant)
	return s
}

func (w *World) addShop(opened api.Shop, owner api.Person) *Shop {
	s := &Shop{Client: opened.Seller, ID: opened.ID, w: w, owner: owner}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shops, w.storeIDs = append(w.shops, s), append(w.storeIDs, s.ID)
	return s
}

// SignInAgain gives the seller a new access token.
func (s *Shop) SignInAgain() {
	s.w.t.Helper()
	s.Client = s.w.As(Must(s.w.SignIn(s.w.ctx, s.owner))(s.w.t).AccessToken)
}

// UseMerchant saves the shop's payment info.
func (s *Shop) UseMerchant(m api.Merchant) {
	s.w.t.Helper()
	require.NoError(s.w.t, s.SetPaymentInfo(s.w.ctx, s.ID, m))
	s.Remember(m)
}

// Owner is the person who signs in as the seller.
func (s *Shop) Owner() api.Person { return s.owner }

// Remember tells the harness of payment info that the test has saved by itself.
func (s *Shop) Remember(m api.Merchant) { s.Merchant, s.merchants = m, append(s.merchants, m) }

// Inject replaces PortOne's faults for this shop alone. Those that trip a breaker need an isolated stack.
func (s *Shop) Inject(faults api.Faults) {
	s.w.t.Helper()
	require.NoError(s.w.t, s.SetMerchantFaults(s.w.ctx, s.Merchant, faults))
}

// Item is a product that is on sale.
type Item struct {
	ID   string
	Shop *Shop
}

// Sell adds a product.
func (s *Shop) Sell(product api.Product) Item {
	s.w.t.Helper()
	id := Must(s.CreateProduct(s.w.ctx, s.ID, product))(s.w.t).ID
	return Item{ID: id, Shop: s}
}

// Times is an order line.
func (i Item) Times(quantity int) api.Line { return api.Line{ProductID: i.ID, Quantity: quantity} }

// Units are an offer's figures.
type Units struct{ Quantity, Held, Sold int }

// Units reads today's figures off the dashboard.
func (i Item) Units() Units {
	w := i.Shop.w
	w.t.Helper()
	offers := Must(i.Shop.Dashboard(w.ctx, i.Shop.ID))(w.t).Offers
	at := slices.IndexFunc(offers, func(offer api.Stock) bool { return offer.ProductID == i.ID })
	require.GreaterOrEqual(w.t, at, 0, "the product is not on the dashboard")
	return Units{Quantity: offers[at].Quantity, Held: offers[at].Held, Sold: offers[at].Sold}
}
