package audit

import (
	"fmt"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
)

// Marketplace stands for a store, where payment-backend means the marketplace's own PortOne account.
var Marketplace = uuid.Max

// Booked is the sums of a payment's entries in the journal.
type Booked struct {
	// Complete is false while the payment may be waiting for its entries to be imported.
	Complete                   bool
	Charged, Refunds, PaidBack money.KRW
	Fee, Covered               money.KRW
	// ByStore is the part of PaidBack that the store has paid by hand.
	ByStore money.KRW
	// Store is what the marketplace owes the store for it.
	Store money.KRW
}

func (s Sale) checkJournal(f *findings) {
	if !s.Journal.Complete || !s.Captured {
		return
	}
	wanted := Booked{Complete: true, Charged: s.Charged, Refunds: s.RefundTotal, PaidBack: s.Refunded + s.SettledOutside, Covered: s.Covered}
	if s.BecameSale && s.Total > 0 {
		wanted.Fee = s.Fee * (s.Total - s.RefundTotal + s.Covered) / s.Total
	}
	wanted.ByStore = min(s.Journal.ByStore, s.SettledOutside)
	wanted.Store = s.Charged - s.RefundTotal + s.Covered - wanted.Fee + wanted.ByStore
	if !s.OnMarketplace { // The store has the money, and pays the fee and at most what was settled for it.
		wanted.Store = min(s.Covered-wanted.Fee, max(s.Journal.Store, s.Covered-wanted.Fee-s.SettledOutside+wanted.ByStore))
	}
	f.require(s.Journal == wanted, "journal_differs_from_order", "the journal has %s, and the order %s", s.Journal, wanted)
}

func (b Booked) String() string {
	return fmt.Sprintf("%d won charged, %d to refund, %d of that covered, %d paid back, %d of that by the store, a fee of %d and %d for the store",
		b.Charged, b.Refunds, b.Covered, b.PaidBack, b.ByStore, b.Fee, b.Store)
}

// CheckBalance holds a store's accounts in the journal against its statements and payouts.
func CheckBalance(storeID uuid.UUID, b statement.Balance) []Violation {
	f := findings{subject: "store " + storeID.String()}
	f.require(b.Store == b.Unstated+b.Carried+b.Unsent && b.Transfers == b.Unpaid, "balance_differs_from_statements",
		"the journal owes the store %d won and has %d in transfers; %d wait for a statement, %d are carried, %d are unsent and %d unpaid",
		b.Store, b.Transfers, b.Unstated, b.Carried, b.Unsent, b.Unpaid)
	return f.violations
}

// CheckPayout takes a listing that was read after the payout.
func CheckPayout(payout statement.Payout, listed []statement.Transfer) []Violation {
	f := findings{subject: "payout " + payout.ID()}
	transfer, isListed := payout.Among(listed)
	f.require(payout.Status != statement.Paid || transfer.Status == statement.Paid, "payout_differs_from_transfer",
		"%d won are booked as paid, and PortOne has not paid them", payout.Amount)
	f.require(!payout.Transferred || !isListed || transfer.Amount == payout.Amount, "payout_differs_from_transfer",
		"the payout is of %d won, and PortOne's transfer of %d", payout.Amount, transfer.Amount)
	return f.violations
}

// UnknownTransfer is the violation for one of Lastcall's transfers that no payout knows.
func UnknownTransfer(key statement.Key, amount money.KRW) Violation {
	return Violation{Rule: "transfer_without_payout", Subject: "payout " + key.ID(), Detail: fmt.Sprintf("PortOne has a transfer of %d won, and the journal has none", amount)}
}
