package operator

import (
	"fmt"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// RefundLimits bound what the support role refunds. PerOrder is for all of support together, so that splitting a refund gains nothing.
// PerDay is for each operator, in Korea.
type RefundLimits struct {
	PerOrder, PerDay money.KRW
}

// Refunded is what counts against each limit, with the new refund.
type Refunded struct {
	OnOrder, OnDay money.KRW
}

// Check refuses a refund that passes either limit.
func (l RefundLimits) Check(refunded Refunded) error {
	switch {
	case refunded.OnOrder > l.PerOrder:
		return overLimit(l.PerOrder, "on one order")
	case refunded.OnDay > l.PerDay:
		return overLimit(l.PerDay, "for each operator in a day")
	}
	return nil
}

func overLimit(limit money.KRW, scope string) error {
	return fault.New(fault.KindForbidden, "refund_limit_exceeded", fmt.Sprintf("support may refund at most %d won %s; ask an administrator", limit, scope))
}
