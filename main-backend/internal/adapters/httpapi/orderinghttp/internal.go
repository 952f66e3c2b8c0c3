package orderinghttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

// internalRoutes are for payment-backend.
func (r *Routes) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "checkOut", Pattern: "POST /orders/{order_id}/checkout"}, r.checkOut)
	web.Empty(g, web.Route{ID: "lapseHold", Pattern: "POST /orders/{order_id}/lapse"}, r.lapseHold)
	web.JSON(g, web.Route{ID: "capture", Pattern: "POST /captures"}, r.capture)
	web.Empty(g, web.Route{ID: "reportPayment", Pattern: "POST /payment-reports"}, r.reportPayment)
}

type checkoutRequest struct {
	CustomerID uuid.UUID `json:"customer_id"`
}

type checkoutResponse struct {
	PaymentID      string         `json:"payment_id"`
	OrderID        uuid.UUID      `json:"order_id"`
	StoreID        uuid.UUID      `json:"store_id"`
	CheckoutNumber int            `json:"checkout_number"`
	Amount         money.KRW      `json:"amount"`
	Currency       string         `json:"currency"`
	ExpiresAt      time.Time      `json:"expires_at"`
	Lines          []checkoutLine `json:"lines"`
}

type checkoutLine struct {
	ProductID uuid.UUID `json:"product_id"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	UnitPrice money.KRW `json:"unit_price"`
	TaxFree   bool      `json:"tax_free,omitempty"`
}

type checkOutInput struct {
	OrderPath
	Body checkoutRequest
}

func (r *Routes) checkOut(ctx context.Context, in *checkOutInput) (checkoutResponse, error) {
	customer := access.Actor{Role: access.Customer, AccountID: in.Body.CustomerID} // payment-backend has checked their token.
	s, err := r.Purchases.CheckOut(ctx, customer, in.OrderID)
	return presentCheckout(s), err
}

func presentCheckout(s order.State) checkoutResponse {
	return checkoutResponse{
		PaymentID: s.PaymentID, OrderID: s.ID, StoreID: s.Day.StoreID, CheckoutNumber: s.Checkouts,
		Amount: s.Total, Currency: order.Currency, ExpiresAt: s.HoldExpiresAt.UTC(),
		Lines: convert.Slice(s.Lines, func(line order.Line) checkoutLine {
			return checkoutLine{ProductID: line.ProductID, Name: line.Name, Quantity: line.Quantity, UnitPrice: line.UnitPrice, TaxFree: line.TaxFree}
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

func (r *Routes) lapseHold(ctx context.Context, in *lapseInput) error {
	return r.Payments.Lapse(ctx, httpapi.Actor(ctx), in.OrderID, in.Body.CheckoutNumber, in.Body.Cause, time.Duration(in.Body.SecondsAgo)*time.Second)
}

type captureResponse struct {
	OrderStatus order.Status `json:"order_status"`
}

func (r *Routes) capture(ctx context.Context, in *struct{ Body events.PaymentCaptured }) (captureResponse, error) {
	state, err := r.Payments.Capture(ctx, httpapi.Actor(ctx), in.Body.PaymentID, in.Body.Charge())
	return captureResponse{OrderStatus: state.Status}, err
}

func (r *Routes) reportPayment(ctx context.Context, in *struct{ Body events.PaymentReport }) error {
	return r.Payments.Report(ctx, httpapi.Actor(ctx), in.Body.PaymentID, in.Body.Report())
}
