package chaos

import (
	"slices"

	"lastcall/deploy/local/devstack/api"
)

// Counts say how much a run has put to the test.
type Counts struct {
	Faults, RepeatedRequests int
	// Paid is how many orders a client was told are paid, whatever became of them.
	Orders, Paid, Collected int
	Closings, Refunds       int
	WonCharged, WonRefunded int64
}

func count(told testimony, final outcome) Counts {
	counts := Counts{Orders: len(told.tales), Closings: len(told.closings), RepeatedRequests: told.repeats}
	for _, t := range told.tales {
		counts.Paid += oneIf(slices.ContainsFunc(t.heard, sold))
		counts.Collected += oneIf(slices.Contains(t.heard, api.Completed))
	}
	for _, books := range final.books {
		counts.Refunds += books.RefundCount
		counts.WonCharged += books.Charged
		counts.WonRefunded += books.Refunded
	}
	return counts
}
