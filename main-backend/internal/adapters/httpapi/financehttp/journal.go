package financehttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/page"
)

// JournalEntry never changes. Its debits and credits are equal.
type JournalEntry struct {
	Reference string        `json:"reference" doc:"The id of a payment, a payout or a store's payment"`
	Number    int           `json:"number" doc:"Counts the entries of the reference"`
	Corrects  *int          `json:"corrects" nullable:"true" doc:"The number of the entry that this one takes back, in whole or in part"`
	Kind      journal.Kind  `json:"kind" enum:"sale,refund,unsold_charge,paid_back,settled_outside,settled_by_store,transfer,payout,payout_by_hand,store_payment"`
	BookedAt  time.Time     `json:"booked_at"`
	Amount    money.KRW     `json:"amount"`
	Operator  string        `json:"operator,omitempty" doc:"Who has recorded it by hand"`
	Lines     []JournalLine `json:"lines"`
}

// JournalLine is one account's part of an entry.
type JournalLine struct {
	Account string    `json:"account" enum:"gateway,bank,customers,store,transfers,fees,fee_vat,covered_refunds,store_gateway,store_takings"`
	Debit   money.KRW `json:"debit"`
	Credit  money.KRW `json:"credit"`
}

func (r *Routes) listJournal(ctx context.Context, in *storeListInput) (page.List[JournalEntry], error) {
	list, err := r.Months.Journal(ctx, httpapi.Actor(ctx), in.StoreID, in.Request)
	return page.Map(list, func(e journal.Entry) JournalEntry {
		return JournalEntry{
			Reference: e.Reference, Number: e.Number, Corrects: convert.OrNull(e.Corrects), Kind: e.Kind, BookedAt: e.BookedAt, Amount: e.Amount, Operator: e.Operator,
			Lines: convert.Slice(e.Lines(), func(line journal.Line) JournalLine {
				return JournalLine{Account: line.Account, Debit: max(0, line.Amount), Credit: max(0, -line.Amount)}
			}),
		}
	}), err
}
