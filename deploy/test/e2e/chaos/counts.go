package chaos

import (
	"slices"

	"lastcall/deploy/local/devstack/api"
)

// Counts say how much a run has put to the test.
type Counts struct {
	Faults, RepeatedRequests int
	// Paid is how many orders a client was told are paid, whatever became of them.
	Orders, Paid, Collected               int
	Closings, Refunds, RefundsByHand      int
	Complaints, Ignored, Covered, Recalls int
	// Turns were due on waiting lists.
	Turns, NoShows int
	// Withdrawals are those of customers.
	Withdrawals, SellerWithdrawals int
	// Named are the charges that the audit leaves to an operator after a restore.
	Named                   int
	WonCharged, WonRefunded int64

	// ShopsOnBoth have kept sales on their own account and on the marketplace's.
	Shops, ShopsOnBoth                   int
	Statements, Transfers                int
	FailedPayouts, PaidByHand, BillsPaid int
	WonInFees, WonPaidOut                int64
}

func count(told testimony, final outcome) Counts {
	counts := Counts{Orders: len(told.tales), Closings: len(told.closings), RepeatedRequests: told.repeats, Recalls: len(told.recalled)}
	for _, t := range told.tales {
		counts.Paid += oneIf(slices.ContainsFunc(t.heard, sold))
		counts.Complaints += oneIf(t.complained)
		counts.Ignored += oneIf(t.complained && !t.answered)
		counts.RefundsByHand += oneIf(t.money.ByHand() > 0)
		counts.NoShows += oneIf(final.orders[t.placed.ID].Status == api.NoShow)
		counts.Withdrawals += oneIf(t.withdrawn)
		counts.Covered += oneIf(t.covered > 0)
		counts.Collected += oneIf(slices.Contains(t.heard, api.Completed))
	}
	for _, c := range told.closings {
		counts.SellerWithdrawals += oneIf(c.byWithdrawal)
	}
	for _, books := range final.books {
		counts.Refunds += books.RefundCount
		counts.WonCharged += books.Charged
		counts.WonRefunded += books.Refunded
	}
	counts.Shops, counts.Transfers, counts.FailedPayouts = len(told.dealings), len(final.transfers), told.failedPayouts
	for id, dealt := range told.dealings {
		w := worthOf(id, told, final)
		counts.ShopsOnBoth += oneIf(0 < w.own && w.own < w.kept)
		counts.Statements += len(final.statements[id])
		counts.PaidByHand += len(dealt.paidByHand)
		counts.BillsPaid += len(dealt.billsPaid)
		counts.WonInFees += w.fees
		counts.WonPaidOut += w.payouts
	}
	return counts
}
