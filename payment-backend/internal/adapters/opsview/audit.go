package opsview

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
)

// AuditTimeout is main-backend's for the route.
const AuditTimeout = 10 * time.Minute

// AuditScope is what to audit, as an operator types it. It is both a route's input and a subcommand's flags.
type AuditScope struct {
	From    string `query:"from" doc:"An instant, or a date in Korea; by default the beginning" help:"An instant, or a date in Korea; by default the beginning."`
	To      string `query:"to" doc:"An instant, which is excluded, or a date, which is included" help:"An instant, which is excluded, or a date, which is included."`
	StoreID string `query:"store_id" doc:"By default every store" name:"store" help:"A store's id; by default every store."`
}

// AuditReport is the result of an audit.
type AuditReport struct {
	Holds              bool             `json:"holds" doc:"True only with no violation, no unverified payment and no store that PortOne gave no answer for"`
	Checked            int              `json:"checked" doc:"Offers and payments"`
	Unverified         int              `json:"unverified" doc:"Payments that PortOne could not be asked about"`
	UnverifiedPayments []string         `json:"unverified_payments" nullable:"false" doc:"Their ids"`
	UncheckedStores    []UncheckedStore `json:"unchecked_stores" nullable:"false"`
	Erased             int              `json:"erased" doc:"Finished payments of stores that have left, which PortOne is no longer asked about"`
	Violations         []Violation      `json:"violations" nullable:"false"`
	UnknownCharges     []UnknownCharge  `json:"unknown_charges" nullable:"false" doc:"The charges that no order knows. Each is a violation too"`
}

// Violation is one broken promise.
type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

// UncheckedStore is a store that the audit could not check in full.
type UncheckedStore struct {
	StoreID uuid.UUID `json:"store_id"`
	Reason  string    `json:"reason" enum:"credentials_rejected,gateway_unavailable,failed"`
}

// UnknownCharge is a charge of this installation's that no order knows.
type UnknownCharge struct {
	PaymentID string    `json:"payment_id"`
	StoreID   uuid.UUID `json:"store_id"`
	Amount    money.KRW `json:"amount" doc:"What has not gone back of it"`
}
