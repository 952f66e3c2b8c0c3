package httpapi

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/checkout"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/web"
)

// CheckoutRequest starts the payment of an order.
type CheckoutRequest struct {
	OrderID     uuid.UUID `json:"order_id" format:"uuid"`
	PayMethod   string    `json:"pay_method,omitempty" doc:"card (the default) or easy_pay"`
	RedirectURL string    `json:"redirect_url,omitempty" maxLength:"2000" doc:"Where PortOne sends the browser afterwards. Phones need it"`
	Customer    Buyer     `json:"customer,omitzero" required:"false"`
}

// Buyer is passed to PortOne's window, since some providers ask for it, and is not stored.
type Buyer struct {
	Name  string `json:"name,omitempty" doc:"Up to 50 characters"`
	Phone string `json:"phone,omitempty"`
	Email string `json:"email,omitempty" maxLength:"254"`
}

// Checkout is an open cart.
type Checkout struct {
	PaymentID string         `json:"payment_id"`
	ExpiresAt time.Time      `json:"expires_at"`
	PortOne   PaymentRequest `json:"portone" doc:"Pass this to PortOne.requestPayment as it is"`
}

// PaymentRequest is the argument of requestPayment in PortOne's browser SDK.
type PaymentRequest struct {
	StoreID     string          `json:"storeId"`
	ChannelKey  string          `json:"channelKey"`
	PaymentID   string          `json:"paymentId"`
	OrderName   string          `json:"orderName"`
	TotalAmount int64           `json:"totalAmount"`
	Currency    string          `json:"currency"`
	PayMethod   string          `json:"payMethod" enum:"CARD,EASY_PAY"`
	NoticeURLs  []string        `json:"noticeUrls" nullable:"false"`
	RedirectURL string          `json:"redirectUrl,omitempty"`
	Customer    PaymentCustomer `json:"customer,omitzero" required:"false"`
}

// PaymentCustomer is the Buyer in PortOne's words.
type PaymentCustomer struct {
	FullName    string `json:"fullName,omitempty"`
	PhoneNumber string `json:"phoneNumber,omitempty"`
	Email       string `json:"email,omitempty"`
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
	window, err := a.Checkout.Begin(ctx, web.Account(ctx).ID, request.OrderID, payment.Preferences{
		Method: payment.Method(request.PayMethod), RedirectURL: request.RedirectURL, Name: buyer.Name, Phone: buyer.Phone, Email: buyer.Email,
	})
	if err != nil {
		return Checkout{}, err
	}
	return Checkout{PaymentID: window.Payment.ID, ExpiresAt: window.Payment.Cart.ExpiresAt.UTC(), PortOne: a.paymentRequest(window)}, nil
}

func (a *API) paymentRequest(window checkout.Window) PaymentRequest {
	p, chosen := window.Payment, window.Preferences
	return PaymentRequest{
		StoreID:     p.Merchant.PortOneStoreID,
		ChannelKey:  window.ChannelKey,
		PaymentID:   p.ID,
		OrderName:   p.Cart.OrderName(),
		TotalAmount: p.Cart.Amount,
		Currency:    p.Cart.Currency,
		PayMethod:   strings.ToUpper(string(chosen.Method)),
		NoticeURLs:  []string{a.webhookURL(p.Merchant.StoreID)},
		RedirectURL: chosen.RedirectURL,
		Customer:    PaymentCustomer{FullName: chosen.Name, PhoneNumber: chosen.Phone, Email: chosen.Email},
	}
}

func (a *API) confirm(ctx context.Context, in *PaymentPath) (Confirmation, error) {
	status, err := a.Capture.Confirm(ctx, web.Account(ctx).ID, in.PaymentID)
	confirmation := Confirmation{PaymentID: in.PaymentID, Status: payment.CartPaid}
	if status != "" {
		confirmation.OrderStatus = &status
	}
	return confirmation, err
}
