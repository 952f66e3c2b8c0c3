package marketplace

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	day = 24 * time.Hour
	// week is both the wait before an order is archived and a withdrawal's grace period.
	week = 7 * day
)

type account struct {
	ID            string    `json:"id"`
	Email         string    `json:"email"`
	EmailVerified bool      `json:"email_verified"`
	PendingEmail  string    `json:"pending_email"`
	EraseAt       time.Time `json:"erase_at"`
}

type profile struct {
	Nickname  string   `json:"nickname"`
	Phone     string   `json:"phone"`
	Allergens []string `json:"allergens,omitempty"`
}

// product sends null for no purchase limit and for unknown allergens.
type product struct {
	api.Product
	MaxPerCustomer *int     `json:"max_per_customer"`
	Allergens      []string `json:"allergens"`
}

type notice struct {
	Position int64  `json:"position"`
	Kind     string `json:"kind"`
	Title    string `json:"title"`
	OrderID  string `json:"order_id"`
	Product  string `json:"product_id"`
	Amount   int64  `json:"amount"`
	Text     string `json:"text"`
}

type mail struct {
	Subject string `json:"subject"`
	Text    string `json:"text"`
	HTML    string `json:"html"`
}

func me(t *testing.T, c api.Client) account {
	t.Helper()
	return h.Must(api.Get[account](t.Context(), c, c.Main("/me")))(t)
}

func put(t *testing.T, c api.Client, path string, body any, want int) {
	t.Helper()
	require.NoError(t, c.Do(t.Context(), http.MethodPut, c.Main("%s", path), body, want))
}

func withdraw(t *testing.T, c api.Client) (account, error) {
	return api.Call[account](t.Context(), c, http.MethodPost, c.Main("/me/withdrawal"), nil, http.StatusAccepted)
}

func sell(t *testing.T, shop *h.Shop, p product) h.Item {
	t.Helper()
	address := shop.Main("/seller/stores/%s/products", shop.ID)
	created := h.Must(api.Call[api.Product](t.Context(), shop.Client, http.MethodPost, address, p, http.StatusCreated))(t)
	return h.Item{ID: created.ID, Shop: shop}
}

func breadNamed(name string) api.Product {
	bread := h.Bread(10)
	bread.Name = name
	return bread
}

func autoAccepting(store *api.Store) { store.AutoAccept = true }

// collect buys an item and picks it up, which ends the order.
func collect(t *testing.T, customer *h.Customer, item h.Item, quantity int) api.Order {
	t.Helper()
	return h.Must(item.Shop.Redeem(t.Context(), item.Shop.ID, customer.Buy(item, quantity).PickupCode))(t)
}

// awaitOffers waits for the job that opens a business day.
func awaitOffers(t *testing.T, shop *h.Shop) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, h.Must(shop.Store(t.Context(), shop.ID))(c).Offers) })
}

// awaitNotices returns the notices of one kind, newest first, once there are that many.
func awaitNotices(t *testing.T, reader api.Client, kind string, count int) (notices []notice) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		notices = h.Must(api.All[notice](t.Context(), reader, reader.Main("/me/notices")))(c)
		notices = slices.DeleteFunc(notices, func(n notice) bool { return n.Kind != kind })
		assert.Len(c, notices, count)
	})
	return notices
}

func mailbox(t *testing.T, w *h.World, address string) ([]mail, error) {
	page, err := api.Get[api.Page[mail]](t.Context(), w.Client, w.Sandbox("/mail?to=%s", url.QueryEscape(address)))
	return page.Items, err
}

func awaitMails(t *testing.T, w *h.World, address string, count int) (mails []mail) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		mails = h.Must(mailbox(t, w, address))(c)
		assert.Len(c, mails, count)
	})
	return mails
}

func each[T, U any](items []T, part func(T) U) []U {
	parts := make([]U, len(items))
	for i, item := range items {
		parts[i] = part(item)
	}
	return parts
}

func orderID(order api.Order) string { return order.ID }

func subject(m mail) string { return strings.TrimPrefix(m.Subject, "[Lastcall] ") }

// unique is a word that no other test's data has.
func unique() string { return "w" + strings.ReplaceAll(uuid.NewString(), "-", "")[:16] }
