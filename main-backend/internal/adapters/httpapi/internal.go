package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/web"
)

// internalRoutes are for payment-backend.
func (a *API) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getStoreOwner", Pattern: "GET /stores/{store_id}"}, a.getStoreOwner)
	web.JSON(g, web.Route{ID: "checkOut", Pattern: "POST /orders/{order_id}/checkout"}, a.checkOut)
	web.Empty(g, web.Route{ID: "lapseHold", Pattern: "POST /orders/{order_id}/lapse"}, a.lapseHold)
	web.JSON(g, web.Route{ID: "capture", Pattern: "POST /captures"}, a.capture)
	web.Empty(g, web.Route{ID: "reportPayment", Pattern: "POST /payment-reports"}, a.reportPayment)
}

type storeOwnerResponse struct {
	StoreID  uuid.UUID `json:"store_id"`
	SellerID uuid.UUID `json:"seller_id"`
}

func (a *API) getStoreOwner(ctx context.Context, in *StorePath) (storeOwnerResponse, error) {
	sellerID, err := a.Stores.Owner(ctx, in.StoreID)
	return storeOwnerResponse{StoreID: in.StoreID, SellerID: sellerID}, err
}

type checkoutRequest struct {
	CustomerID uuid.UUID `json:"customer_id"`
}

type checkoutResponse struct {
	PaymentID      string         `json:"payment_id"`
	OrderID        uuid.UUID      `json:"order_id"`
	StoreID        uuid.UUID      `json:"store_id"`
	CheckoutNumber int            `json:"checkout_number"`
	Amount         int64          `json:"amount"`
	Currency       string         `json:"currency"`
	ExpiresAt      time.Time      `json:"expires_at"`
	Lines          []checkoutLine `json:"lines"`
}

type checkoutLine struct {
	ProductID uuid.UUID `json:"product_id"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	UnitPrice int64     `json:"unit_price"`
}

type checkOutInput struct {
	OrderPath
	Body checkoutRequest
}

func (a *API) checkOut(ctx context.Context, in *checkOutInput) (checkoutResponse, error) {
	s, err := a.Ordering.CheckOut(ctx, in.Body.CustomerID, in.OrderID)
	return presentCheckout(s), err
}

func presentCheckout(s order.State) checkoutResponse {
	return checkoutResponse{
		PaymentID: s.PaymentID, OrderID: s.ID, StoreID: s.Day.StoreID, CheckoutNumber: s.Checkouts,
		Amount: s.Total, Currency: order.Currency, ExpiresAt: s.HoldExpiresAt.UTC(),
		Lines: convert(s.Lines, func(line order.Line) checkoutLine {
			return checkoutLine{ProductID: line.ProductID, Name: line.Name, Quantity: line.Quantity, UnitPrice: line.UnitPrice}
		}),
	}
}

type lapseRequest struct {
	CheckoutNumber int          `json:"checkout_number"`
	Cause          order.Reason `json:"cause"`
	SecondsAgo     int64        `json:"seconds_ago"`
}

type lapseInput struct {
	OrderPath
	Body lapseRequest
}

func (a *API) lapseHold(ctx context.Context, in *lapseInput) error {
	return a.Payments.Lapse(ctx, in.OrderID, in.Body.CheckoutNumber, in.Body.Cause, time.Duration(in.Body.SecondsAgo)*time.Second)
}

type captureResponse struct {
	OrderStatus order.Status `json:"order_status"`
}

func (a *API) capture(ctx context.Context, in *struct{ Body events.PaymentCaptured }) (captureResponse, error) {
	state, err := a.Payments.CaptureAnywhere(ctx, in.Body.PaymentID, in.Body.Charge())
	return captureResponse{OrderStatus: state.Status}, err
}

func (a *API) reportPayment(ctx context.Context, in *struct{ Body events.PaymentReport }) error {
	return a.Payments.RecordReportAnywhere(ctx, in.Body.PaymentID, in.Body.Report())
}
