package saga

import (
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	orders "lastcall/main-backend/sagatest"
	payments "lastcall/payment-backend/sagatest"
)

// progress is how far the books have been checked.
type progress struct {
	at       time.Time
	entries  int
	released []string
}

func (s *shop) balance() orders.Balance {
	balance, err := s.books.Balance(s.t.Context())
	require.NoError(s.t, err)
	return balance
}

func (s *shop) payout(id string) orders.Payout {
	return find(s.books.Payouts(), func(p orders.Payout) bool { return p.ID() == id })
}

func (s *shop) transferOf(id string) payments.Transfer {
	return find(s.partners.Transfers(), func(t payments.Transfer) bool { return t.ID() == id })
}

func find[T any](items []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return found
}

// paidOut is what has really reached the shop's bank.
func (s *shop) paidOut() (paid int64) {
	for _, transfer := range s.partners.Transfers() {
		if transfer.Status == "paid" {
			paid += int64(transfer.Amount)
		}
	}
	for _, amount := range s.paidByHand {
		paid += amount
	}
	return paid
}

// checkRule is the rule for every store.
func (s *shop) checkRule(w worth, payouts int64) {
	require.Equal(s.t, w.kept+w.covered, w.fees+payouts+int64(s.balance().Total())+w.stayed-s.billsPaid,
		"kept + covered = fees + payouts + balance + stayed - paid by the shop, with %+v, %d paid out and %d paid by the shop", w, payouts, s.billsPaid)
}

// checkBooks requires what holds after every step.
func (s *shop) checkBooks() {
	s.checkNewEntries()
	var fees, payouts int64
	for _, e := range s.books.Journal() {
		fees -= int64(e.Fees + e.FeeVAT)
		if e.Kind == "payout" || e.Kind == "payout_by_hand" {
			payouts += int64(e.Amount)
		}
	}
	shown, balance := s.sum((*system).worthAsShown), s.balance()
	require.Equal(s.t, shown.fees, fees, "the fees in the journal")
	require.LessOrEqual(s.t, payouts, s.paidOut(), "the journal has a payout that has not been made")
	s.checkRule(shown, payouts)
	require.Equal(s.t, balance.Total(), balance.Unstated+balance.Carried+balance.Unsent+balance.Unpaid, "the balance is its parts: %+v", balance)
	require.LessOrEqual(s.t, int64(balance.Carried), int64(0), "only a bill is carried, and never a payout")
	s.checkReleases()
	s.checkStatements()
}

// checkNewEntries needs no look at the old ones: the journal refuses to write over them.
func (s *shop) checkNewEntries() {
	journal := s.books.Journal()
	for i, e := range journal[s.checked.entries:] {
		var sum int64
		for _, line := range e.Lines() {
			sum += int64(line.Amount)
		}
		require.Zero(s.t, sum, "an entry balances: %+v", e)
		require.False(s.t, e.BookedAt.Before(s.checked.at), "the past has got an entry: %+v", e)
		if e.Amount < 0 || e.Kind == "refund" {
			original := func(o orders.Entry) bool { return o.Reference == e.Reference && o.Number == e.Corrects }
			require.True(s.t, slices.ContainsFunc(journal[:s.checked.entries+i], original), "a correction names the original: %+v", e)
		}
	}
	s.checked.entries, s.checked.at = len(journal), s.clock.Now()
}

// checkStatements holds each one against the weeks as they were when they ended, and against the lines that it has now.
func (s *shop) checkStatements() (all worth) {
	for _, issued := range s.books.Statements() {
		number := int(issued.Week.Start().Sub(firstMonday) / week)
		require.Less(s.t, number, len(s.stated), "a week has a statement before its end")
		own := int64(issued.OwnSales - issued.OwnRefunds)
		w := worth{kept: int64(issued.Sales - issued.Refunds), ownKept: own, stayed: own + int64(issued.Settled), fees: int64(issued.Fee), covered: int64(issued.Covered)}
		all = all.plus(w)
		require.Equal(s.t, s.stated[number], all, "the statements up to that of %s", issued.Week)
		require.Equal(s.t, w.kept+w.covered-w.stayed-w.fees+int64(issued.CarriedIn), int64(issued.Payable), "what is payable for %s", issued.Week)

		lines, err := s.books.AddUpLines(s.t.Context(), issued.ID())
		require.NoError(s.t, err)
		require.Equal(s.t, issued.Figures, lines, "the lines of a statement have changed")
		p := s.payout(issued.ID())
		require.Equal(s.t, max(0, issued.Payable), p.Amount+p.Netted, "the payout for %s", issued.Week)
	}
	return all
}

// checkReleases runs between a payout's release and whatever follows it.
func (s *shop) checkReleases() {
	for _, p := range s.books.Payouts() {
		if !p.Unsent() && !slices.Contains(s.checked.released, string(p.Week)) {
			s.checked.released = append(s.checked.released, string(p.Week))
			require.True(s.t, p.Status == "netted" || p.Status == "paid_by_hand" || s.balance().Carried == 0, "the bill is netted before a payout is released")
		}
	}
}

// checkTransfer runs when PortOne creates one.
func (s *shop) checkTransfer(created payments.Transfer) {
	date := string(created.Date)
	p := find(s.books.Payouts(), func(p orders.Payout) bool { return string(p.Date()) == date })
	require.False(s.t, s.transferred[date], "a week is transferred twice")
	require.Equal(s.t, p.ID(), created.ID(), "a transfer has its payout's id")
	require.EqualValues(s.t, p.Amount, created.Amount, "a transfer has its payout's amount")
	require.Zero(s.t, s.paidByHand[p.ID()], "what was paid by hand is transferred")
	require.True(s.t, !s.suspended || s.underWay[p.ID()], "a suspended store gets a new transfer")
	s.transferred[date] = true
}

// checkAgainstPortOne is for when every order has ended, and the books have had time to hear of everything.
func (s *shop) checkAgainstPortOne() {
	s.checkBooks()
	s.checkRule(s.sum((*system).worthAtTheEnd), s.paidOut())
}
