package api

import (
	"context"
	"net/http"
	"time"
)

type OrderStatus string

const (
	Held      OrderStatus = "held"
	Lapsed    OrderStatus = "lapsed"
	Paid      OrderStatus = "paid"
	Accepted  OrderStatus = "accepted"
	Completed OrderStatus = "completed"
	Cancelled OrderStatus = "cancelled"
	NoShow    OrderStatus = "no_show"
)

type RefundStatus string

const (
	RefundPending   RefundStatus = "pending"
	RefundCompleted RefundStatus = "completed"
	RefundFailed    RefundStatus = "failed"
)

type Order struct {
	ID             string      `json:"id"`
	StoreID        string      `json:"store_id"`
	PaymentID      string      `json:"payment_id"`
	Status         OrderStatus `json:"status"`
	Lines          []Line      `json:"lines"`
	Total          int64       `json:"total"`
	HoldExpiresAt  time.Time   `json:"hold_expires_at"`
	PickupStartsAt time.Time   `json:"pickup_starts_at"`
	PickupEndsAt   time.Time   `json:"pickup_ends_at"`
	CancelUntil    time.Time   `json:"cancel_until"`
	PickupCode     string      `json:"pickup_code"`
	NoShowPolicy   string      `json:"no_show_policy"`
	// Refund is zero for an order that has none.
	Refund Refund `json:"refund"`
}

// Line needs only its product and quantity in a request.
type Line struct {
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity"`
	Name      string `json:"name,omitempty"`
	UnitPrice int64  `json:"unit_price,omitempty"`
}

type Refund struct {
	Status   RefundStatus `json:"status"`
	Amount   int64        `json:"amount"`
	Refunded int64        `json:"refunded"`
}

type Basket struct {
	StoreID string `json:"store_id"`
	Lines   []Line `json:"lines"`
}

// SellerChange is the body of a seller's cancellation or refund.
type SellerChange struct {
	Reason  string `json:"reason,omitempty"`
	Restock bool   `json:"restock,omitempty"`
	Lines   []Line `json:"lines,omitempty"`
}

type reason struct {
	Reason string `json:"reason,omitempty"`
}

func (c Client) PlaceOrder(ctx context.Context, storeID string, lines ...Line) (Order, error) {
	return Call[Order](ctx, c, http.MethodPost, c.Main("/orders"), Basket{StoreID: storeID, Lines: lines}, http.StatusCreated)
}

func (c Client) Order(ctx context.Context, orderID string) (Order, error) {
	return Get[Order](ctx, c, c.Main("/orders/%s", orderID))
}

func (c Client) Orders(ctx context.Context) ([]Order, error) {
	return All[Order](ctx, c, c.Main("/orders"))
}

func (c Client) CancelOrder(ctx context.Context, orderID string) (Order, error) {
	return Post[Order](ctx, c, c.Main("/orders/%s/cancel", orderID), nil)
}

// StoreOrders lists the orders with any of the statuses, or all.
func (c Client) StoreOrders(ctx context.Context, storeID string, statuses ...OrderStatus) ([]Order, error) {
	address := c.Main("/seller/stores/%s/orders", storeID)
	separator := "?status="
	for _, status := range statuses {
		address, separator = address+separator+string(status), ","
	}
	return All[Order](ctx, c, address)
}

func (c Client) Accept(ctx context.Context, storeID, orderID string) (Order, error) {
	return Post[Order](ctx, c, c.Main("/seller/stores/%s/orders/%s/accept", storeID, orderID), nil)
}

func (c Client) CancelAsSeller(ctx context.Context, storeID, orderID string, change SellerChange) (Order, error) {
	return Post[Order](ctx, c, c.Main("/seller/stores/%s/orders/%s/cancel", storeID, orderID), change)
}

func (c Client) RefundUnits(ctx context.Context, storeID, orderID string, change SellerChange) (Order, error) {
	return Post[Order](ctx, c, c.Main("/seller/stores/%s/orders/%s/refund", storeID, orderID), change)
}

func (c Client) Redeem(ctx context.Context, storeID, code string) (Order, error) {
	return Post[Order](ctx, c, c.Main("/seller/stores/%s/pickups", storeID), map[string]string{"code": code})
}
