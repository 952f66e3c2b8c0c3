package notice

import (
	"slices"

	"lastcall/main-backend/internal/domain/account"
)

// Topic groups the kinds that a screen switches together.
type Topic string

// The topics.
const (
	Turns        Topic = "turns"
	Orders       Topic = "orders"
	Refunds      Topic = "refunds"
	Complaints   Topic = "complaints"
	Restocks     Topic = "restocks"
	PriceDrops   Topic = "price_drops"
	NewOrders    Topic = "new_orders"
	OrderChanges Topic = "order_changes"
	Settlement   Topic = "settlement"
	StoreNews    Topic = "store"
	// Safety and BankAccount cannot be switched off.
	Safety      Topic = "safety"
	BankAccount Topic = "bank_account"
)

type group struct {
	reader account.Role
	topic  Topic
	// Every kind is pushed. Only these can also be mailed.
	mailed     []Kind
	pushedOnly []Kind
}

var groups = []group{
	{account.Customer, Turns, nil, []Kind{TurnStarted}},
	{account.Customer, Orders, []Kind{OrderPaid, OrderAccepted, OrderCancelled, PaymentUnconfirmed, PaymentNotCharged}, []Kind{PickupStarted, OrderMissed}},
	{account.Customer, Refunds, []Kind{RefundCompleted, RefundSettled}, []Kind{RefundDelayed}},
	{account.Customer, Complaints, []Kind{ComplaintAnswered, ComplaintDecided}, []Kind{ComplaintEscalated}},
	{account.Customer, Restocks, []Kind{BackInStock}, nil},
	{account.Customer, PriceDrops, []Kind{MarkdownStarted}, nil},
	{account.Customer, Safety, []Kind{ProductRecalled, AllergenAdded}, nil},

	{account.Seller, NewOrders, []Kind{OrderReceived}, nil},
	{account.Seller, OrderChanges, []Kind{StorePaymentUnconfirmed}, []Kind{StoreOrderCancelled, OrderCollected, StoreOrderRefunded}},
	{account.Seller, Complaints, []Kind{StoreComplaintOpened, StoreComplaintUpheld}, []Kind{StoreComplaintEscalated, StoreComplaintClosed}},
	{account.Seller, Settlement, []Kind{CommissionChanged, StatementIssued, PayoutFailed}, nil},
	{account.Seller, StoreNews, []Kind{
		StoreSecretRejected, StoreFoundClosed, StoreSuspended, StoreSuspensionLifted, StoreInReview, StoreLinked, StoreApproved, StoreRejected, WebhookDisabled,
	}, nil},
	{account.Seller, Safety, []Kind{StoreProductRecalled}, nil},
	{account.Seller, BankAccount, []Kind{BankChangeRequested, BankChangeFailed}, nil},
}

func (g group) kinds() []Kind { return slices.Concat(g.mailed, g.pushedOnly) }

func (k Kind) group() group {
	for _, g := range groups {
		if slices.Contains(g.mailed, k) || slices.Contains(g.pushedOnly, k) {
			return g
		}
	}
	return group{}
}

// KindsFor lists what an account of the role can be told, topic by topic.
func KindsFor(reader account.Role) (kinds []Kind) {
	for _, g := range groups {
		if g.reader == reader {
			kinds = append(kinds, g.kinds()...)
		}
	}
	return kinds
}

// Topic returns the kind's.
func (k Kind) Topic() Topic { return k.group().topic }

// Reader returns the role that is told.
func (k Kind) Reader() account.Role { return k.group().reader }

// Mailed reports whether the kind ever goes by mail.
func (k Kind) Mailed() bool { return slices.Contains(k.group().mailed, k) }

// Required reports whether the kind protects someone's health or money, and so cannot be switched off.
func (k Kind) Required() bool { return k.Topic() == Safety || k.Topic() == BankAccount }

// Advert reports whether the kind needs consent outside the inbox.
func (k Kind) Advert() bool { return k.Topic() == Restocks || k.Topic() == PriceDrops }
