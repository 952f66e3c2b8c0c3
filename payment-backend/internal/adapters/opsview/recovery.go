package opsview

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/payments"
)

// Recovery is what `recover` did.
type Recovery struct {
	Checked        int             `json:"checked"`
	Repaired       []string        `json:"repaired"`
	UnknownCharges []UnknownCharge `json:"unknown_charges"`
	Unresolved     []Unresolved    `json:"unresolved"`
	RejectedStores []uuid.UUID     `json:"stores_with_rejected_secret"`
}

// Unresolved is a store or a payment that could not be dealt with.
type Unresolved struct {
	Subject string `json:"subject"`
	Cause   string `json:"cause"`
}

// NewRecovery returns the report as it is shown.
func NewRecovery(report payments.RecoveryReport) Recovery {
	shown := Recovery{Checked: report.Checked, Repaired: append([]string{}, report.Repaired...), UnknownCharges: []UnknownCharge{}, Unresolved: []Unresolved{}}
	shown.RejectedStores = append([]uuid.UUID{}, report.Unlisted...)
	for _, charge := range report.Unknown {
		shown.UnknownCharges = append(shown.UnknownCharges, UnknownCharge{PaymentID: charge.ID, StoreID: charge.StoreID, Amount: charge.Left()})
	}
	for _, trouble := range report.Unresolved {
		shown.Unresolved = append(shown.Unresolved, Unresolved(trouble))
	}
	return shown
}
