package orderinghttp

import (
	"context"
	"net/http"

	"github.com/google/uuid"
	"github.com/skip2/go-qrcode"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

const qrPixels = 320

func (r *Routes) placeOrderRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "placeOrder", Pattern: "POST /orders", Status: http.StatusCreated,
		Summary: "Order, and hold the units for payment"}, r.placeOrder)
}

func (r *Routes) orderRoutes(g web.Group) {
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listOrders", Pattern: "GET /orders", Summary: "List your orders, newest first"}, r.listOrders)
	web.JSON(g, web.Route{ID: "getOrder", Pattern: "GET /orders/{order_id}", Summary: "Get your order"}, r.getOrder)
	web.JSON(g, web.Route{ID: "cancelOrder", Pattern: "POST /orders/{order_id}/cancel",
		Summary: "Cancel your order, with a refund if it was paid"}, r.cancelOrder)
	web.Custom(g, web.Route{ID: "getPickupQR", Pattern: "GET /orders/{order_id}/pickup-code.png", Produces: "image/png",
		Summary: "Get the pickup code as a QR image"}, r.getPickupQR)
}

// NewOrder asks for units of one store's products.
type NewOrder struct {
	StoreID       uuid.UUID  `json:"store_id" format:"uuid"`
	Lines         []Item     `json:"lines" minItems:"1" maxItems:"20"`
	ExpectedTotal *money.KRW `json:"expected_total,omitempty" minimum:"0" doc:"The total that the customer saw. If it has risen, the answer is 409 price_changed"`
}

type placeOrderInput struct {
	httpapi.Idempotent
	Body NewOrder
}

func (r *Routes) placeOrder(ctx context.Context, in *placeOrderInput) (placed Order, err error) {
	request := app.Request[ordering.View]{Key: in.Key, Body: in.Body, Reply: &placed}
	wish := ordering.Wish{StoreID: in.Body.StoreID, Items: items(in.Body.Lines), ExpectedTotal: in.Body.ExpectedTotal}
	err = r.Purchases.Place(ctx, httpapi.Actor(ctx), wish, request)
	return placed, err
}

type listOrdersInput struct {
	OrderSearch
	page.Request
}

func (r *Routes) listOrders(ctx context.Context, in *listOrdersInput) (OrderPage[Order], error) {
	listing, err := r.Purchases.List(ctx, httpapi.Actor(ctx), in.search(), in.Request)
	return presentListing(listing, presentOrder), err
}

// OrderPath is embedded by the inputs of routes below an order.
type OrderPath struct {
	OrderID uuid.UUID `path:"order_id" format:"uuid"`
}

func (r *Routes) getOrder(ctx context.Context, in *OrderPath) (Order, error) {
	view, err := r.Purchases.Get(ctx, httpapi.Actor(ctx), in.OrderID)
	return presentOrder(view), err
}

type cancelOrderInput struct {
	OrderPath
	Body *Reason
}

func (r *Routes) cancelOrder(ctx context.Context, in *cancelOrderInput) (Order, error) {
	view, err := r.Purchases.Cancel(ctx, httpapi.Actor(ctx), in.OrderID, convert.OrZero(in.Body).Reason)
	return presentOrder(view), err
}

func (r *Routes) getPickupQR(ctx context.Context, in *OrderPath) (*httpapi.ImageOutput, error) {
	code, err := r.Purchases.PickupCode(ctx, httpapi.Actor(ctx), in.OrderID)
	if err != nil {
		return nil, err
	}
	image, err := qrcode.Encode(string(code), qrcode.Medium, qrPixels)
	return &httpapi.ImageOutput{ContentType: "image/png", CacheControl: "no-store", Body: image}, err
}
