package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/domain/window"
	"lastcall/platform/web"
)

// CheckoutRequest starts the payment of an order.
type CheckoutRequest struct {
	OrderID     uuid.UUID `json:"order_id" format:"uuid"`
	PayMethod   string    `json:"pay_method,omitempty" doc:"card or easy_pay. The default is the first of the store's payment options"`
	Wallet      string    `json:"easy_pay_provider,omitempty" doc:"One of the store's payment options, such as KAKAOPAY. It implies easy_pay"`
	AppScheme   string    `json:"app_scheme,omitempty" maxLength:"200" doc:"Brings the buyer back to a native app from a card's or bank's app, such as myapp://. Only for a WebView"`
	RedirectURL string    `json:"redirect_url,omitempty" maxLength:"2000" doc:"Where PortOne sends the browser afterwards. Phones need it"`
	Customer    Buyer     `json:"customer,omitzero" required:"false"`
}

// Buyer is passed to PortOne's window, and is not stored. The store's payment options say which fields are needed.
type Buyer struct {
	Name  string `json:"name,omitempty" doc:"Up to 50 characters. It is cut to what the gateway takes"`
	Phone string `json:"phone,omitempty"`
	Email string `json:"email,omitempty" maxLength:"254"`
}

// Checkout is an open cart.
type Checkout struct {
	PaymentID string         `json:"payment_id"`
	ExpiresAt time.Time      `json:"expires_at"`
	PortOne   PaymentRequest `json:"portone" doc:"Pass this to PortOne.requestPayment as it is"`
}

// Confirmation is a charge that matches its order.
type Confirmation struct {
	PaymentID   string               `json:"payment_id"`
	Status      payment.CartStatus   `json:"status" enum:"paid"`
	OrderStatus *payment.OrderStatus `json:"order_status" nullable:"true" doc:"Null while main-backend cannot be reached; the order then follows by itself"`
}

// PaymentPath is embedded by the inputs of routes below a payment.
type PaymentPath struct {
	PaymentID string `path:"payment_id" maxLength:"64"`
}

func (a *API) checkoutRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "checkOut", Pattern: "POST /checkouts", Summary: "Extend an order's hold and prepare its payment"}, a.checkOut)
	web.JSON(g, web.Route{ID: "confirmPayment", Pattern: "POST /payments/{payment_id}/confirm", Summary: "Ask whether the payment went through"}, a.confirm)
}

func (a *API) checkOut(ctx context.Context, in *struct{ Body CheckoutRequest }) (Checkout, error) {
	request, buyer := in.Body, in.Body.Customer
	opened, err := a.Checkout.Begin(ctx, web.Account(ctx).ID, request.OrderID, window.Preferences{
		Method: provider.Method(request.PayMethod), Wallet: provider.Wallet(request.Wallet), RedirectURL: request.RedirectURL, AppScheme: request.AppScheme,
		Name: buyer.Name, Phone: buyer.Phone, Email: buyer.Email,
	})
	if err != nil {
		return Checkout{}, err
	}
	return Checkout{PaymentID: opened.Payment.ID, ExpiresAt: opened.Payment.Cart.ExpiresAt.UTC(), PortOne: a.paymentRequest(opened)}, nil
}

func (a *API) confirm(ctx context.Context, in *PaymentPath) (Confirmation, error) {
	status, err := a.Capture.Confirm(ctx, web.Account(ctx).ID, in.PaymentID)
	confirmation := Confirmation{PaymentID: in.PaymentID, Status: payment.CartPaid}
	if status != "" {
		confirmation.OrderStatus = &status
	}
	return confirmation, err
}
