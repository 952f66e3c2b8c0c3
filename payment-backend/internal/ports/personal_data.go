package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
)

// OwnPayment is what a customer may know of one of their payments.
type OwnPayment struct {
	ID               string
	OrderID, StoreID uuid.UUID
	CreatedAt        time.Time
	Amount, Charged  money.KRW
	Refunded         money.KRW
	SettledOutside   money.KRW
	PayMethod        string
	ReceiptURL       string
}

// OwnAccount is a store's PortOne account, without its secrets.
type OwnAccount struct {
	StoreID        uuid.UUID
	PortOneStoreID string
	ChannelKey     string
	Provider       string
}

// PersonalData finds what is stored about a person.
type PersonalData interface {
	// Payments returns the oldest first.
	Payments(ctx context.Context, customerID uuid.UUID) ([]OwnPayment, error)
	// Accounts also returns those that have been replaced.
	Accounts(ctx context.Context, storeIDs []uuid.UUID) ([]OwnAccount, error)
}
