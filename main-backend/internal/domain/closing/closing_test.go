package closing_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
)

var (
	from, until = calendar.Month("2026-03").Bounds()
	march       = closing.Span{From: from, Until: until}
	storeID     = uuid.New()
)

func causes(c *closing.Comparison) (found []string) {
	c.Finish(true)
	for _, d := range c.Differences {
		found = append(found, fmt.Sprint(d.Subject, " ", d.Cause, " ", d.Amount))
	}
	return found
}

func TestEachDifferenceOfAPaymentHasItsCause(t *testing.T) {
	entry := func(kind journal.Kind, amount money.KRW) journal.Entry {
		return journal.Entry{Kind: kind, Amount: amount, BookedAt: from}
	}
	sale, refund, charged := entry(journal.Sale, 900), entry(journal.Refund, 300), &audit.Gateway{Charged: 900, PaidAt: from}
	refundedAt := func(at time.Time) *audit.Gateway {
		return &audit.Gateway{Charged: 900, PaidAt: from, Paybacks: []audit.Payback{{At: at, Amount: 300}}}
	}
	for want, c := range map[string]struct {
		entries []journal.Entry
		book    audit.Book
	}{
		"":                            {[]journal.Entry{sale, refund, entry(journal.PaidBack, 300)}, audit.Book{Gateway: refundedAt(from)}},
		"refunds across_midnight 300": {[]journal.Entry{sale, refund, entry(journal.PaidBack, 300)}, audit.Book{Gateway: refundedAt(until)}},
		"refunds refund_owed 300":     {[]journal.Entry{sale, refund}, audit.Book{Gateway: charged}},
		"refunds settled_outside 300": {[]journal.Entry{sale, refund, entry(journal.SettledOutside, 300)}, audit.Book{Gateway: charged}},
		"refunds not_booked -300":     {[]journal.Entry{sale}, audit.Book{Gateway: refundedAt(from)}},
		"charges not_booked -900":     {nil, audit.Book{Gateway: charged}},
		"charges unknown 900":         {[]journal.Entry{sale}, audit.Book{Gateway: &audit.Gateway{}}},
		"charges unverified 900":      {[]journal.Entry{sale}, audit.Book{}},
		"charges store_erased 900":    {[]journal.Entry{sale}, audit.Book{Erased: true}},
	} {
		comparison := closing.Compare(march, journal.Sum(c.entries...))
		require.True(t, comparison.Concerns(c.book, c.entries), want)
		comparison.AddPayment(c.book, c.entries)
		assert.Equal(t, want, strings.Join(causes(comparison), "; "))
	}
}

func TestWhatNoPaymentExplainsIsStillADifference(t *testing.T) {
	assert.Equal(t, []string{"charges unknown 1"}, causes(closing.Compare(march, journal.Figures{Sales: 1})))
}

func TestEachDifferenceOfAPayoutHasItsCause(t *testing.T) {
	for want, c := range map[string]struct{ here, there statement.PayoutStatus }{
		"":                               {statement.Paid, statement.Paid},
		"payouts not_booked -500":        {statement.Sent, statement.Paid},
		"payouts unknown 500":            {statement.Paid, statement.Sent},
		"transfers payout_failed 500":    {statement.Failed, statement.Failed},
		"transfers transfer_missing 500": {statement.Missing, ""},
		"transfers not_booked -500":      {"", statement.Sent},
		"transfers payout_failed 500; payouts paid_by_hand 500": {statement.PaidByHand, statement.Failed},
	} {
		var payouts []statement.Payout
		var listed []statement.Transfer
		var figures journal.Figures
		if c.here != "" {
			payouts = []statement.Payout{{Key: statement.Key{StoreID: storeID, Week: "2026-03-02"}, Amount: 500, Status: c.here, Transferred: true}}
		}
		if c.here == statement.Paid || c.here == statement.PaidByHand {
			payouts[0].PaidAt, figures.Payouts = from, 500
		}
		if c.here == statement.PaidByHand {
			payouts[0].ByHand = statement.HandPayment{Amount: 500, At: from}
		}
		if c.there != "" {
			listed = []statement.Transfer{{StoreID: storeID, Date: "2026-03-09", Amount: 500, Status: c.there}}
		}
		comparison := closing.Compare(march, figures)
		comparison.AddTransfers(true, payouts, listed)
		assert.Equal(t, want, strings.Join(causes(comparison), "; "))
	}
}
