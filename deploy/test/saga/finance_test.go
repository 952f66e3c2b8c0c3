package saga

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	orders "lastcall/main-backend/sagatest"
)

func TestAStoresMoneyAddsUpInAnyOrderOfEvents(t *testing.T) {
	runs, met := 0, map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		s := newShop(t)
		// Most random walks would end before there is a payout to go wrong.
		for range rapid.IntRange(1, 3).Draw(t, "weeks of trade") {
			s.placeOrder()
			if rapid.IntRange(0, 3).Draw(t, "a week passes") < 3 {
				s.pass(week)
				s.accepted(s.books.IssueStatements(t.Context()))
			}
		}
		possible := weighted(s.actions())
		t.Repeat(map[string]func(*rapid.T){
			"step": func(*rapid.T) {
				next := drawAction(t, possible)
				t.Log(next.name)
				next.do()
			},
			"": func(*rapid.T) { s.checkBooks() },
		})
		s.closeBooks()

		runs++
		for situation, is := range s.situations() {
			count := met[situation]
			if is {
				count++
			}
			met[situation] = count
		}
	})
	for _, situation := range slices.Sorted(maps.Keys(met)) {
		t.Logf("%s: %d of %d runs", situation, met[situation], runs)
		assert.True(t, met[situation] > 0 || runs < 1000, "no run has met this: %s", situation)
	}
}

// closeBooks ends the orders and heals everything. Then people finish what waits for them, and nobody owes anything.
func (s *shop) closeBooks() {
	for _, o := range s.orders {
		o.end()
		s.checkBooks()
	}
	s.partners.Disabled, s.partners.Closed = false, false
	s.setSuspended(false)
	s.savePayoutAccount()
	s.pass(2 * week)
	s.runPayoutJobs()
	s.checkAgainstPortOne()
	require.Equal(s.t, s.sum((*system).worthAtTheEnd), s.checkStatements(), "everything has entered a statement")
	for _, p := range s.books.Payouts() {
		require.Equal(s.t, s.statusAtPortOne(p), string(p.Status), "the payout for %s", p.Week)
	}

	for _, p := range s.books.Payouts() {
		if p.Status == "missing" {
			s.payOutByHand(p)
		} else if p.Status != "paid_by_hand" {
			s.partners.Release(p.ID())
		}
	}
	s.partners.RunPayouts(true)
	s.runPayoutJobs()
	s.payBill(-int64(s.balance().Carried))
	s.checkAgainstPortOne()
	require.Zero(s.t, s.balance(), "nothing is left to pay")
}

func (s *shop) runPayoutJobs() {
	ctx := s.t.Context()
	require.NoError(s.t, s.books.IssueStatements(ctx))
	for range s.books.Payouts() {
		require.NoError(s.t, s.books.SendPayout(ctx))
		s.checkReleases()
	}
	for range s.books.Payouts() {
		require.NoError(s.t, s.books.FollowPayout(ctx))
	}
}

// statusAtPortOne is the one that the payout must have come to.
func (s *shop) statusAtPortOne(p orders.Payout) string {
	switch status := string(s.transferOf(p.ID()).Status); {
	case status != "paid" && s.paidByHand[p.ID()] > 0:
		return "paid_by_hand"
	case status != "":
		return status
	case s.transferred[string(p.Date())], slices.Contains(s.deleted, p.ID()) && p.Transferred:
		return "missing"
	}
	return "netted"
}

// situations are those that the test is worth little without.
func (s *shop) situations() map[string]bool {
	all, statements, payouts := s.sum((*system).worthAtTheEnd), s.books.Statements(), s.books.Payouts()
	return map[string]bool{
		"sales on both accounts":              0 < all.ownKept && all.ownKept < all.kept,
		"a hand refund charged to the shop":   all.stayed > all.ownKept,
		"a refund after its sale's statement": slices.ContainsFunc(statements, func(s orders.Statement) bool { return s.Refunds > s.Sales }),
		"a bill taken out of later sales":     slices.ContainsFunc(statements, func(s orders.Statement) bool { return s.CarriedIn < 0 && s.Payable > 0 }),
		"a bill netted against a payout":      slices.ContainsFunc(payouts, func(p orders.Payout) bool { return p.Netted > 0 }),
		"several weeks transferred":           len(s.transferred) > 1,
		"a refund that the marketplace bears": all.covered > 0,
		"a complaint":                         slices.ContainsFunc(s.orders, func(o *system) bool { return o.complaint != "" }),
		"a recalled sale":                     slices.ContainsFunc(s.orders, func(o *system) bool { return o.main.Order().Lines[0].Recalled }),
		"a payout by hand":                    len(s.paidByHand) > 0,
		"a payout by hand and by PortOne":     slices.ContainsFunc(payouts, func(p orders.Payout) bool { return p.Status == "paid" && s.paidByHand[p.ID()] > 0 }),
	}
}
