package payment

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
)

// CartStatus says whether a payment is still expected.
type CartStatus string

// The statuses of a cart. An expired one can still be paid, since nothing closes PortOne's window.
const (
	CartOpen    CartStatus = "open"
	CartPaid    CartStatus = "paid"
	CartExpired CartStatus = "expired"
)

// Line is one product of an order.
type Line struct {
	ProductID uuid.UUID
	Name      string
	Quantity  int
	UnitPrice money.KRW
	TaxFree   bool
}

// Terms are what main-backend holds for one checkout.
type Terms struct {
	// CheckoutNumber counts the order's checkouts.
	CheckoutNumber int
	Amount         money.KRW
	Currency       string
	Lines          []Line
	ExpiresAt      time.Time
}

// Hold is main-backend's answer to a checkout.
type Hold struct {
	PaymentID string
	OrderID   uuid.UUID
	StoreID   uuid.UUID
	Terms
}

// Cart is what the customer is expected to pay.
type Cart struct {
	Terms
	Status CartStatus
	// DeclinesAfter separates this checkout's attempts from earlier ones. It is on PortOne's clock.
	DeclinesAfter time.Time
}

// New returns the payment of an order's first checkout.
func New(hold Hold, customerID uuid.UUID, pinned merchant.Ref, lastAttemptAt time.Time) *Payment {
	p := Restore(State{ID: hold.PaymentID, OrderID: hold.OrderID, CustomerID: customerID, StoreID: hold.StoreID, Merchant: pinned})
	p.OpenCart(hold.Terms, lastAttemptAt)
	return p
}

// OpenCart takes the terms of a checkout, unless a later checkout or the charge got here first.
func (p *Payment) OpenCart(terms Terms, lastAttemptAt time.Time) {
	if terms.CheckoutNumber > p.state.Cart.CheckoutNumber && !p.state.Charged() {
		p.state.Cart = Cart{Terms: terms, Status: CartOpen, DeclinesAfter: lastAttemptAt}
	}
}

// Declined reports whether the snapshot shows a failed attempt that was made since the last checkout.
func (s State) Declined(seen Snapshot) bool {
	return !s.Charged() && seen.Status == GatewayDeclined && seen.ChangedAt.After(s.Cart.DeclinesAfter)
}
