// Package journal is the marketplace's double-entry record of money. An entry never changes: a later one corrects it, and names it.
package journal

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
)

// Kind says what has happened.
type Kind string

// The kinds of entry: those of a payment, and those between the marketplace and a store.
const (
	// Sale includes its fee, and Refund the part of the fee that goes back.
	Sale   Kind = "sale"
	Refund Kind = "refund"
	// Unsold is a charge that never became a sale, and is all owed back.
	Unsold         Kind = "unsold_charge"
	PaidBack       Kind = "paid_back"
	SettledOutside Kind = "settled_outside"
	// SettledByStore was paid by hand with the store's money. All that was paid by hand before the journal counts as that.
	SettledByStore Kind = "settled_by_store"

	Transfer     Kind = "transfer"
	Payout       Kind = "payout"
	PayoutByHand Kind = "payout_by_hand"
	StorePayment Kind = "store_payment"
)

// Postings has an amount for each account. A debit is positive, a credit is negative, and together they are zero.
type Postings struct {
	// Gateway is the money on the marketplace's PortOne account, and Bank that at its bank.
	Gateway money.KRW
	Bank    money.KRW
	// Customers are owed refunds.
	Customers money.KRW
	// Store is owed its sales less the fees. Transfers has what of that is with PortOne, and not paid yet.
	Store     money.KRW
	Transfers money.KRW
	// Fees is the marketplace's income, without FeeVAT.
	Fees   money.KRW
	FeeVAT money.KRW
	// Covered is the marketplace's expense for the refunds that it bears.
	Covered money.KRW
	// StoreGateway is the money on the store's own account, and StoreTakings the part of it that the store keeps.
	StoreGateway money.KRW
	StoreTakings money.KRW
}

// Line is one account's part of an entry.
type Line struct {
	Account string
	Amount  money.KRW
}

// Lines returns the accounts that have an amount.
func (p Postings) Lines() []Line {
	return slices.DeleteFunc([]Line{
		{"gateway", p.Gateway}, {"bank", p.Bank}, {"customers", p.Customers}, {"store", p.Store}, {"transfers", p.Transfers},
		{"fees", p.Fees}, {"fee_vat", p.FeeVAT}, {"covered_refunds", p.Covered}, {"store_gateway", p.StoreGateway}, {"store_takings", p.StoreTakings},
	}, func(line Line) bool { return line.Amount == 0 })
}

func (p Postings) plus(q Postings, sign money.KRW) Postings {
	return Postings{
		Gateway: p.Gateway + sign*q.Gateway, Bank: p.Bank + sign*q.Bank, Customers: p.Customers + sign*q.Customers,
		Store: p.Store + sign*q.Store, Transfers: p.Transfers + sign*q.Transfers, Fees: p.Fees + sign*q.Fees, FeeVAT: p.FeeVAT + sign*q.FeeVAT,
		Covered: p.Covered + sign*q.Covered, StoreGateway: p.StoreGateway + sign*q.StoreGateway, StoreTakings: p.StoreTakings + sign*q.StoreTakings,
	}
}

// Turnover is by how much an entry changes the store's sales for VAT. The rest of the change is the supply value.
type Turnover struct {
	VAT    money.KRW
	Exempt money.KRW
}

// Entry is one movement of money, or of who it is owed to.
type Entry struct {
	// Reference is the id of a payment, a payout or a store's payment. Number counts its entries from 1.
	Reference string
	Number    int
	// Corrects is the number of the entry that this one takes back in whole or in part, or zero.
	Corrects int
	Kind     Kind
	BookedAt time.Time
	StoreID  uuid.UUID
	// OrderID is zero unless an order is behind it.
	OrderID       uuid.UUID
	OnMarketplace bool
	// Imported marks the entries of a payment that is older than the journal.
	Imported bool
	// Operator is who has recorded it by hand.
	Operator string
	// Amount is negative if it takes an entry of its own kind back.
	Amount money.KRW
	Postings
	Turnover
}

// EntersStatement reports whether a payment's entry is a line of a statement. Of an imported payment, only what the store is charged later is.
func (e Entry) EntersStatement() bool {
	return e.Store != 0 || !e.Imported && (e.Kind == Sale || e.Kind == Refund)
}
