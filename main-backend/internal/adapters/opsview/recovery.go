package opsview

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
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

// DecidedCharge is a charge that no order knows, after an operator's decision.
type DecidedCharge struct {
	Charged     money.KRW `json:"charged"`
	RefundTotal money.KRW `json:"refund_total" doc:"What is to go back in all. payment-backend lists the refund until it has"`
	Refunded    money.KRW `json:"refunded"`
}

// NewDecidedCharge returns the charge as it is shown.
func NewDecidedCharge(report order.Report) DecidedCharge {
	return DecidedCharge{Charged: report.Charged, RefundTotal: report.RefundTotal, Refunded: report.Refunded}
}
