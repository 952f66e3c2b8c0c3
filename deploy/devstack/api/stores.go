package api

import (
	"context"
	"net/http"
)

type Store struct {
	ID           string  `json:"id,omitempty"`
	Status       string  `json:"status,omitempty"`
	Name         string  `json:"name"`
	Phone        string  `json:"phone"`
	TimeZone     string  `json:"time_zone"`
	Address      Address `json:"address"`
	Hours        []Hours `json:"hours"`
	AutoAccept   bool    `json:"auto_accept,omitempty"`
	NoShowPolicy string  `json:"no_show_policy,omitempty"`
	Offers       []Offer `json:"offers,omitempty"`
}

type Address struct {
	Street  string  `json:"street"`
	Sido    string  `json:"sido"`
	Sigungu string  `json:"sigungu"`
	Bname   string  `json:"bname"`
	Lat     float64 `json:"lat"`
	Lng     float64 `json:"lng"`
}

type Hours struct {
	Weekday     string `json:"weekday"`
	Open        string `json:"open"`
	PickupStart string `json:"pickup_start"`
	PickupEnd   string `json:"pickup_end"`
	Close       string `json:"close"`
}

// EveryDay gives all seven weekdays the same hours.
func EveryDay(open, pickupStart, pickupEnd, closing string) []Hours {
	var week []Hours
	for _, weekday := range []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} {
		week = append(week, Hours{Weekday: weekday, Open: open, PickupStart: pickupStart, PickupEnd: pickupEnd, Close: closing})
	}
	return week
}

type Product struct {
	ID              string     `json:"id,omitempty"`
	Name            string     `json:"name"`
	Category        string     `json:"category"`
	ListPrice       int64      `json:"list_price"`
	DiscountPercent int        `json:"discount_percent"`
	DailyQuantity   int        `json:"daily_quantity"`
	MaxPerCustomer  *int       `json:"max_per_customer,omitempty"`
	Markdowns       []Markdown `json:"markdowns,omitempty"`
}

type Markdown struct {
	MinutesBeforePickupEnd int `json:"minutes_before_pickup_end"`
	DiscountPercent        int `json:"discount_percent"`
}

// Offer is what buyers see of today's stock.
type Offer struct {
	ProductID string `json:"product_id"`
	Name      string `json:"name"`
	ListPrice int64  `json:"list_price"`
	Price     int64  `json:"price"`
	Available int    `json:"available"`
}

// Stock is what the seller sees of it.
type Stock struct {
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity"`
	Held      int    `json:"held"`
	Sold      int    `json:"sold"`
	Available int    `json:"available"`
}

type Dashboard struct {
	BusinessDate string  `json:"business_date"`
	Offers       []Stock `json:"offers"`
}

func (c Client) Store(ctx context.Context, storeID string) (Store, error) {
	return Get[Store](ctx, c, c.Main("/stores/%s", storeID))
}

func (c Client) CreateStore(ctx context.Context, store Store) (Store, error) {
	return Call[Store](ctx, c, http.MethodPost, c.Main("/seller/stores"), store, http.StatusCreated)
}

func (c Client) Publish(ctx context.Context, storeID string) (Store, error) {
	return Post[Store](ctx, c, c.Main("/seller/stores/%s/publish", storeID), nil)
}

func (c Client) CloseStore(ctx context.Context, storeID, why string) error {
	return c.Do(ctx, http.MethodPost, c.Main("/seller/stores/%s/close", storeID), reason{why}, http.StatusAccepted)
}

func (c Client) CreateProduct(ctx context.Context, storeID string, product Product) (Product, error) {
	return Call[Product](ctx, c, http.MethodPost, c.Main("/seller/stores/%s/products", storeID), product, http.StatusCreated)
}

func (c Client) AdjustStock(ctx context.Context, storeID, productID string, delta int) (Stock, error) {
	return Post[Stock](ctx, c, c.Main("/seller/stores/%s/products/%s/stock-adjustments", storeID, productID), map[string]int{"delta": delta})
}

func (c Client) Dashboard(ctx context.Context, storeID string) (Dashboard, error) {
	return Get[Dashboard](ctx, c, c.Main("/seller/stores/%s/dashboard", storeID))
}
