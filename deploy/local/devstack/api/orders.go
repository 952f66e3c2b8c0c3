package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	// Order also holds a seller's or an operator's view of one, without what only they see.
	Order        = mainapi.Order
	OrderStatus  = mainapi.OrderStatus
	Line         = mainapi.Item
	Basket       = mainapi.NewOrder
	Refund       = mainapi.OrderRefund
	RefundStatus = mainapi.RefundStatus
	Cancellation = mainapi.SellerCancellation
	// RefundRequest without lines is for all that is left.
	RefundRequest = mainapi.RefundRequest
)

const (
	Held      = mainapi.OrderStatusHeld
	Lapsed    = mainapi.OrderStatusLapsed
	Paid      = mainapi.OrderStatusPaid
	Accepted  = mainapi.OrderStatusAccepted
	Completed = mainapi.OrderStatusCompleted
	Cancelled = mainapi.OrderStatusCancelled
	NoShow    = mainapi.OrderStatusNoShow

	RefundPending   = mainapi.RefundStatusPending
	RefundCompleted = mainapi.RefundStatusCompleted
	RefundFailed    = mainapi.RefundStatusFailed
)

func (c Client) PlaceOrder(ctx context.Context, storeID string, lines ...Line) (Order, error) {
	return generated[Order](ctx, c, http.StatusCreated)(mainapi.NewPlaceOrderRequest(c.MainURL, nil, Basket{StoreID: storeID, Lines: lines}))
}

func (c Client) Order(ctx context.Context, orderID string) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewGetOrderRequest(c.MainURL, orderID))
}

func (c Client) Orders(ctx context.Context) ([]Order, error) {
	return pages[Order](ctx, c)(mainapi.NewListOrdersRequest(c.MainURL, nil))
}

// CancelOrder sends no body, which a client may leave out. So does Accept.
func (c Client) CancelOrder(ctx context.Context, orderID string) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewCancelOrderRequestWithBody(c.MainURL, orderID, "", nil))
}

// StoreOrders lists the orders with any of the statuses, or all.
func (c Client) StoreOrders(ctx context.Context, storeID string, statuses ...OrderStatus) ([]Order, error) {
	var filter mainapi.ListStoreOrdersParams
	for _, status := range statuses {
		filter.Status = append(filter.Status, string(status))
	}
	return pages[Order](ctx, c)(mainapi.NewListStoreOrdersRequest(c.MainURL, storeID, &filter))
}

func (c Client) Accept(ctx context.Context, storeID, orderID string) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewAcceptOrderRequestWithBody(c.MainURL, storeID, orderID, "", nil))
}

func (c Client) CancelAsSeller(ctx context.Context, storeID, orderID string, cancellation Cancellation) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewCancelStoreOrderRequest(c.MainURL, storeID, orderID, cancellation))
}

func (c Client) RefundUnits(ctx context.Context, storeID, orderID string, refund RefundRequest) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewRefundStoreOrderRequest(c.MainURL, storeID, orderID, nil, refund))
}

func (c Client) Redeem(ctx context.Context, storeID, code string) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewRedeemPickupCodeRequest(c.MainURL, storeID, nil, mainapi.Pickup{Code: code}))
}
