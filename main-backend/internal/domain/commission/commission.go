// Package commission is what the marketplace takes of a sale.
package commission

import (
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

const (
	wholeInBasisPoints = 10_000
	maxFixed           = 1_000_000
)

// Rate is a share of an order's total and a fixed amount for each order, both with VAT included.
type Rate struct {
	BasisPoints int
	Fixed       money.KRW
}

// Terms are the rate that applies to a store.
type Terms struct {
	Rate
	// Overridden is false if the rate is the marketplace's usual one.
	Overridden bool
}

// Check refuses a rate that cannot be meant.
func (r Rate) Check() error {
	var bad fault.Fields
	if r.BasisPoints < 0 || r.BasisPoints > wholeInBasisPoints {
		bad.Add("basis_points", "must be from 0 to %d", wholeInBasisPoints)
	}
	if r.Fixed < 0 || r.Fixed > maxFixed {
		bad.Add("fixed", "must be from 0 to %d", maxFixed)
	}
	return bad.Err()
}

// FeeOn returns the fee on an order's total, which it never exceeds.
func (r Rate) FeeOn(total money.KRW) money.KRW {
	return min(total, total.Times(r.BasisPoints)/wholeInBasisPoints+r.Fixed)
}

// Kept returns what is left of a fee after refunds. It is worked out from the totals, so the parts always add up.
func Kept(fee, total, refunded money.KRW) money.KRW {
	if refunded >= total {
		return 0
	}
	return fee * (total - refunded) / total
}
