// Package notice decides who is told of what.
package notice

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/fault"
)

// ErrNotFound refuses a notice that is missing or another account's.
var ErrNotFound = fault.NotFound("notice")

// Kind is what a notice tells.
type Kind string

// The kinds of notice: for a customer about an order, for a seller, and for the followers of a store.
const (
	TurnStarted     Kind = "turn_started"
	OrderPaid       Kind = "order_paid"
	OrderAccepted   Kind = "order_accepted"
	PickupStarted   Kind = "pickup_started"
	OrderCancelled  Kind = "order_cancelled"
	OrderMissed     Kind = "order_missed"
	RefundCompleted Kind = "refund_completed"
	RefundDelayed   Kind = "refund_delayed"
	RefundSettled   Kind = "refund_settled"
	AllergenAdded   Kind = "allergen_added"

	PaymentUnconfirmed Kind = "payment_unconfirmed"
	PaymentNotCharged  Kind = "payment_not_charged"

	ProductRecalled    Kind = "product_recalled"
	ComplaintAnswered  Kind = "complaint_answered"
	ComplaintEscalated Kind = "complaint_escalated"
	ComplaintDecided   Kind = "complaint_decided"

	OrderReceived       Kind = "order_received"
	StoreOrderCancelled Kind = "store_order_cancelled"
	OrderCollected      Kind = "order_collected"
	StoreOrderRefunded  Kind = "store_order_refunded"

	StorePaymentUnconfirmed Kind = "store_payment_unconfirmed"
	StoreSecretRejected     Kind = "store_secret_rejected"
	CommissionChanged       Kind = "commission_changed"

	StatementIssued     Kind = "statement_issued"
	PayoutFailed        Kind = "payout_failed"
	BankChangeRequested Kind = "payout_account_change_requested"
	BankChangeFailed    Kind = "payout_account_change_failed"

	StoreComplaintOpened    Kind = "store_complaint_opened"
	StoreComplaintEscalated Kind = "store_complaint_escalated"
	StoreComplaintUpheld    Kind = "store_complaint_upheld"
	StoreComplaintClosed    Kind = "store_complaint_closed"

	StoreProductRecalled  Kind = "store_product_recalled"
	StoreFoundClosed      Kind = "store_found_closed"
	StoreSuspended        Kind = "store_suspended"
	StoreSuspensionLifted Kind = "store_suspension_lifted"
	StoreInReview         Kind = "store_in_review"
	StoreLinked           Kind = "store_linked_to_suspension"
	StoreApproved         Kind = "store_approved"
	StoreRejected         Kind = "store_rejected"

	// WebhookDisabled is about no single store.
	WebhookDisabled Kind = "webhook_disabled"

	BackInStock     Kind = "back_in_stock"
	MarkdownStarted Kind = "markdown_started"
)

// Kinds lists them.
var Kinds = []Kind{
	OrderPaid, OrderAccepted, PickupStarted, OrderCancelled, OrderMissed, RefundCompleted, RefundDelayed, RefundSettled, AllergenAdded,
	PaymentUnconfirmed, PaymentNotCharged, TurnStarted,
	OrderReceived, StoreOrderCancelled, OrderCollected, StoreOrderRefunded, StorePaymentUnconfirmed, StoreSecretRejected,
	CommissionChanged, StatementIssued, PayoutFailed, BankChangeRequested, BankChangeFailed, BackInStock, MarkdownStarted,
	ProductRecalled, ComplaintAnswered, ComplaintEscalated, ComplaintDecided,
	StoreComplaintOpened, StoreComplaintEscalated, StoreComplaintUpheld, StoreComplaintClosed,
	StoreProductRecalled, StoreFoundClosed, StoreSuspended, StoreSuspensionLifted, StoreInReview, StoreLinked, StoreApproved, StoreRejected,
	WebhookDisabled,
}

// Notice is one thing that one account is told. It holds facts; the words are chosen when it is shown.
type Notice struct {
	ID        uuid.UUID
	AccountID uuid.UUID
	// Position orders an account's notices as they became visible. It is given when they are first read.
	Position int64
	Kind     Kind
	At       time.Time
	ReadAt   time.Time
	// ByMail also sends it to the account's verified address.
	ByMail bool

	StoreID   uuid.UUID
	StoreName string
	OrderID   uuid.UUID
	ProductID uuid.UUID
	// Item is the product's name, or that of the order's first line, beside which it has MoreItems lines.
	// For a seller's money it is the statement's week, or the masked bank account. For a business day it is the date, and for a webhook its host.
	Item      string
	MoreItems int
	// Amount is what is left of the order's total, the refund's running total, the product's price, the commission's fixed part, or what a statement pays.
	Amount      money.KRW
	BasisPoints int
	Reason      order.Reason
	Money       Money
	// Note is the reason that a seller or an operator has given.
	Note string
	// Allergens are those that were added to the product.
	Allergens []food.Allergen
}

var (
	toCustomer = map[order.Event]Kind{
		order.EventPaid:               OrderPaid,
		order.EventAccepted:           OrderAccepted,
		order.EventPickupStarted:      PickupStarted,
		order.EventCancelled:          OrderCancelled,
		order.EventNoShow:             OrderMissed,
		order.EventRefundCompleted:    RefundCompleted,
		order.EventRefundFailed:       RefundDelayed,
		order.EventRefundSettled:      RefundSettled,
		order.EventPaymentUnconfirmed: PaymentUnconfirmed,
		order.EventPaymentNotCharged:  PaymentNotCharged,
	}
	toSeller = map[order.Event]Kind{
		order.EventPaid:      OrderReceived,
		order.EventCancelled: StoreOrderCancelled,
		order.EventCompleted: OrderCollected,
	}
	mailedIfCharged = []Kind{OrderPaid, OrderAccepted, OrderCancelled, RefundCompleted, RefundSettled}
	alwaysMailed    = []Kind{PaymentUnconfirmed, PaymentNotCharged, StorePaymentUnconfirmed}
)

// ForOrder returns the notices for an order's latest changes. An order that was never charged is worth no mail.
func ForOrder(state order.State, effects order.Effects, sellerID uuid.UUID) []Notice {
	var notices []Notice
	for _, change := range effects.Changes {
		lines, amount := subject(state, effects.Before, change)
		if change.Event == order.EventRefundCompleted && state.Refund.SettledOutside > 0 {
			change.Reason = order.SettledOutside
		}
		tell := func(accountID uuid.UUID, kind Kind) {
			if kind == "" {
				return
			}
			notices = append(notices, Notice{
				AccountID: accountID, Kind: kind, At: change.At,
				ByMail:  slices.Contains(alwaysMailed, kind) || slices.Contains(mailedIfCharged, kind) && state.Charged > 0,
				StoreID: state.Day.StoreID, StoreName: state.StoreName, OrderID: state.ID,
				Item: lines[0].Name, MoreItems: len(lines) - 1, Amount: amount, Reason: change.Reason, Money: moneyOf(state, effects.Before, kind),
			})
		}
		tell(state.CustomerID, forCustomer(state, effects, change))
		tell(sellerID, forSeller(state, effects.Before, change))
	}
	return notices
}

// forCustomer leaves a settlement that completes the refund to the notice of that. Whoever has complained is not told that they failed to come.
func forCustomer(state order.State, effects order.Effects, change order.Change) Kind {
	completes := func(other order.Change) bool { return other.Event == order.EventRefundCompleted }
	if change.Event == order.EventRefundSettled && slices.ContainsFunc(effects.Changes, completes) || change.Event == order.EventNoShow && state.Disputed() {
		return ""
	}
	if change.Reason == order.WaitingList {
		return TurnStarted
	}
	return toCustomer[change.Event]
}

// forSeller says nothing of an order that never became a sale, unless the seller's secret is in the way.
func forSeller(state, before order.State, change order.Change) Kind {
	switch {
	case change.Event == order.EventPaymentUnconfirmed && !state.OnMarketplace:
		return StorePaymentUnconfirmed
	case !state.BecameSale():
		return ""
	// An operator's retry asks for the same total again, and is no news.
	case change.Event == order.EventRefundRequested && change.Actor == order.ByOperator && change.Amount > before.Refund.Total:
		return StoreOrderRefunded
	}
	return toSeller[change.Event]
}

// subject returns what a change is about: a refund's total and the whole order, or else what earlier refunds had left of it.
func subject(state, before order.State, change order.Change) ([]order.Line, money.KRW) {
	if change.Amount > 0 {
		return state.Lines, change.Amount
	}
	left := slices.DeleteFunc(slices.Clone(before.Lines), func(line order.Line) bool { return line.Left() == 0 })
	if !before.BecameSale() || len(left) == 0 {
		return state.Lines, state.Total
	}
	return left, before.Total - before.Refund.Total
}
