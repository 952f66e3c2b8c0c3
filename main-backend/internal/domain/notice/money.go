package notice

import "lastcall/main-backend/internal/domain/order"

// Money says what becomes of a customer's money when an order ends without its food. It is empty if that is not known.
type Money string

// What can become of it.
const (
	NothingPaid Money = "nothing_paid"
	ComingBack  Money = "coming_back"
	Kept        Money = "kept"
	// MayBePaid is for a payment that has begun, and may yet arrive.
	MayBePaid Money = "may_be_paid"
	// Covered tells a seller that the marketplace bears a refund.
	Covered Money = "covered"
)

func moneyOf(state, before order.State, kind Kind) Money {
	switch {
	case kind == StoreOrderRefunded && state.Refund.Covered > before.Refund.Covered:
		return Covered
	case kind != OrderCancelled && kind != OrderMissed:
		return ""
	case state.Charged == 0 && state.Checkouts > 0:
		return MayBePaid
	case state.Charged == 0:
		return NothingPaid
	case state.Refund.Total > before.Refund.Total && state.Refund.Owed() > 0:
		return ComingBack
	case kind == OrderMissed && state.Refund.Total < state.Charged:
		return Kept
	}
	return ""
}
