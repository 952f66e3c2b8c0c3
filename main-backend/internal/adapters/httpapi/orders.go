package httpapi

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/google/uuid"
	"github.com/skip2/go-qrcode"

	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

const qrPixels = 320

func (a *API) placeOrderRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "placeOrder", Pattern: "POST /orders", Status: http.StatusCreated,
		Summary: "Order, and hold the units for payment"}, a.placeOrder)
}

func (a *API) orderRoutes(g web.Group) {
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listOrders", Pattern: "GET /orders", Summary: "List your orders, newest first"}, a.listOrders)
	web.JSON(g, web.Route{ID: "getOrder", Pattern: "GET /orders/{order_id}", Summary: "Get your order"}, a.getOrder)
	web.JSON(g, web.Route{ID: "cancelOrder", Pattern: "POST /orders/{order_id}/cancel",
		Summary: "Cancel your order, with a refund if it was paid"}, a.cancelOrder)
	web.Custom(g, web.Route{ID: "getPickupQR", Pattern: "GET /orders/{order_id}/pickup-code.png", Produces: "image/png",
		Summary: "Get the pickup code as a QR image"}, a.getPickupQR)
}

// NewOrder asks for units of one store's products.
type NewOrder struct {
	StoreID uuid.UUID `json:"store_id" format:"uuid"`
	Lines   []Item    `json:"lines" minItems:"1" maxItems:"20"`
}

type placeOrderInput struct {
	Idempotent
	Body NewOrder
}

func (a *API) placeOrder(ctx context.Context, in *placeOrderInput) (_ Order, err error) {
	basket, err := newBasket(in.Body.Lines)
	if err != nil {
		return Order{}, err
	}
	defer func() { a.Ordering.NoteOutcome(ctx, in.Body.StoreID, basket, err) }()
	request := in.request(callerID(ctx).String(), "placeOrder", in.Body)
	var answer Order
	var callerChecked bool
	if refusal := a.Ordering.Screen(ctx, in.Body.StoreID, basket); refusal != nil {
		answer, err = idempotency.Recall[Order](ctx, a.Idempotency, request, refusal) // Its first sending may have taken the last unit.
	} else {
		answer, err = idempotency.Do(ctx, a.Idempotency, request, func(ctx context.Context) (Order, error) {
			callerChecked = true
			state, err := a.Ordering.Place(ctx, callerID(ctx), callerLogin(ctx), in.Body.StoreID, basket)
			return presentOrder(state), err
		})
	}
	// A stored answer is not shown to a login that has ended, and one that erasure has ended has its own code.
	if err == nil && !callerChecked || errors.Is(err, account.ErrSignedOut) {
		_, refusal := a.SignIn.Caller(ctx, callerID(ctx), callerLogin(ctx))
		err = cmp.Or(refusal, err)
	}
	return answer, err
}

type listOrdersInput struct {
	StatusFilter
	page.Request
}

func (a *API) listOrders(ctx context.Context, in *listOrdersInput) (OrderPage[Order], error) {
	listing, err := a.Ordering.List(ctx, callerID(ctx), in.statuses(), in.Request)
	return presentListing(listing, presentOrder), err
}

// OrderPath is embedded by the inputs of routes below an order.
type OrderPath struct {
	OrderID uuid.UUID `path:"order_id" format:"uuid"`
}

func (a *API) getOrder(ctx context.Context, in *OrderPath) (Order, error) {
	found, err := a.Ordering.Get(ctx, callerID(ctx), in.OrderID)
	return presentOrder(found.State), err
}

type cancelOrderInput struct {
	OrderPath
	Body *Reason
}

func (a *API) cancelOrder(ctx context.Context, in *cancelOrderInput) (Order, error) {
	state, err := a.Ordering.Cancel(ctx, callerID(ctx), in.OrderID, orZero(in.Body).Reason)
	return presentOrder(state), err
}

func (a *API) getPickupQR(ctx context.Context, in *OrderPath) (*imageOutput, error) {
	state, err := a.Ordering.Get(ctx, callerID(ctx), in.OrderID)
	if err != nil {
		return nil, err
	}
	if state.PickupCode == "" {
		return nil, order.ErrInvalidState
	}
	image, err := qrcode.Encode(string(state.PickupCode), qrcode.Medium, qrPixels)
	return &imageOutput{ContentType: "image/png", CacheControl: "no-store", Body: image}, err
}
