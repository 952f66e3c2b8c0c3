package audit

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
)

// Obstacle is why a store could not be checked in full.
type Obstacle string

// The obstacles. Failed is a fault of Lastcall's own, such as a database that does not answer.
const (
	CredentialsRejected Obstacle = "credentials_rejected"
	GatewayUnavailable  Obstacle = "gateway_unavailable"
	Failed              Obstacle = "failed"
)

// UncheckedStore names a store and its obstacle.
type UncheckedStore struct {
	StoreID uuid.UUID
	Reason  Obstacle
}

// UnknownCharge is money that no order knows, and that no operator has decided on.
type UnknownCharge struct {
	PaymentID string
	StoreID   uuid.UUID
	Amount    money.KRW
}

// Report is the result of an audit.
type Report struct {
	// Checked counts offers, payments and payouts.
	Checked int
	// Unverified are the payments that PortOne could not be asked about.
	Unverified      []string
	UncheckedStores []UncheckedStore
	// Erased counts the finished payments of stores that have left, and whose secrets are gone.
	Erased         int
	Violations     []Violation
	UnknownCharges []UnknownCharge
}

// Holds reports whether every promise is known to be kept. A rejected secret counts only through the payments that it
// leaves unverified, since the secret of every store that has stopped trading expires in the end.
func (r Report) Holds() bool {
	return len(r.Violations) == 0 && len(r.Unverified) == 0 &&
		!slices.ContainsFunc(r.UncheckedStores, func(store UncheckedStore) bool { return store.Reason != CredentialsRejected })
}

// Add takes in the report of another store. Branches that share a PortOne account find the same unknown charges.
func (r *Report) Add(other Report) {
	r.Checked += other.Checked
	r.Erased += other.Erased
	r.Unverified = append(r.Unverified, other.Unverified...)
	r.UncheckedStores = append(r.UncheckedStores, other.UncheckedStores...)
	r.Violations = appendNew(r.Violations, other.Violations, func(v Violation) string { return v.Rule + v.Subject })
	r.UnknownCharges = appendNew(r.UnknownCharges, other.UnknownCharges, func(c UnknownCharge) string { return c.PaymentID })
}

func appendNew[T any](known, more []T, key func(T) string) []T {
	if len(more) == 0 {
		return known
	}
	has := make(map[string]bool, len(known))
	for _, item := range known {
		has[key(item)] = true
	}
	return append(known, slices.DeleteFunc(slices.Clone(more), func(item T) bool { return has[key(item)] })...)
}
