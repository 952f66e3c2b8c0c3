package mainclient

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
)

type permissionRequest struct {
	SellerID   uuid.UUID   `json:"seller_id"`
	Permission string      `json:"permission"`
	StoreIDs   []uuid.UUID `json:"store_ids"`
}

type storeOwner struct {
	StoreID  uuid.UUID `json:"store_id"`
	SellerID uuid.UUID `json:"seller_id"`
}

type checkoutRequest struct {
	CustomerID uuid.UUID `json:"customer_id"`
}

type checkoutResponse struct {
	PaymentID      string    `json:"payment_id"`
	OrderID        uuid.UUID `json:"order_id"`
	StoreID        uuid.UUID `json:"store_id"`
	CheckoutNumber int       `json:"checkout_number"`
	Amount         money.KRW `json:"amount"`
	Currency       string    `json:"currency"`
	ExpiresAt      time.Time `json:"expires_at"`
	Lines          []struct {
		ProductID uuid.UUID `json:"product_id"`
		Name      string    `json:"name"`
		Quantity  int       `json:"quantity"`
		UnitPrice money.KRW `json:"unit_price"`
		TaxFree   bool      `json:"tax_free,omitempty"`
	} `json:"lines"`
}

func (r checkoutResponse) hold() payment.Hold {
	terms := payment.Terms{CheckoutNumber: r.CheckoutNumber, Amount: r.Amount, Currency: r.Currency, ExpiresAt: r.ExpiresAt}
	for _, line := range r.Lines {
		terms.Lines = append(terms.Lines, payment.Line(line))
	}
	return payment.Hold{PaymentID: r.PaymentID, OrderID: r.OrderID, StoreID: r.StoreID, Terms: terms}
}

type lapseRequest struct {
	CheckoutNumber int              `json:"checkout_number"`
	Cause          ports.LapseCause `json:"cause"`
	SecondsAgo     int64            `json:"seconds_ago"`
}

type captureResponse struct {
	OrderStatus payment.OrderStatus `json:"order_status"`
}

type secretStatusRequest struct {
	Rejected  bool      `json:"rejected"`
	ChangedAt time.Time `json:"changed_at"`
}
