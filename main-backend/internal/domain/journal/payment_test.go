package journal_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

var noon = time.Date(2026, time.March, 9, 3, 0, 0, 0, time.UTC)

func sold(total, fee money.KRW, onMarketplace bool) order.State {
	return order.State{
		PaymentID: "P", Status: order.Completed, Total: total, Charged: total, Fee: fee, OnMarketplace: onMarketplace, PaidAt: noon, CapturedAt: noon,
		Lines: []order.Line{{Quantity: 1, UnitPrice: total}},
	}
}

func follow(stored []journal.Entry, o order.State) []journal.Entry {
	payment := journal.OpenPayment(stored)
	payment.Follow(o, noon)
	return append(stored, payment.NewEntries()...)
}

func describe(entries []journal.Entry) (texts []string) {
	for _, e := range entries {
		texts = append(texts, fmt.Sprint(e.Kind, " ", e.Amount, " ", e.Lines()))
	}
	return texts
}

func TestASaleAndItsRefundOnTheMarketplacesAccount(t *testing.T) {
	o := sold(22_000, 2200, true)
	entries := follow(nil, o)
	o.Refund.Total, o.Refund.Refunded = 11_000, 11_000
	entries = follow(entries, o)

	assert.Equal(t, []string{
		"sale 22000 [{gateway 22000} {store -19800} {fees -2000} {fee_vat -200}]",
		"refund 11000 [{customers -11000} {store 9900} {fees 1000} {fee_vat 100}]",
		"paid_back 11000 [{gateway -11000} {customers 11000}]",
	}, describe(entries))
	assert.Equal(t, 1, entries[1].Corrects)
	assert.Len(t, follow(entries, o), 3, "news that comes twice books nothing")
}

func TestWhatIsSettledByHandForAStoresOwnSaleIsChargedToIt(t *testing.T) {
	o := sold(10_000, 0, false)
	o.Refund.Total, o.Refund.SettledOutside = 4000, 4000
	entries := follow(nil, o)
	assert.EqualValues(t, -4000, journal.Sum(entries...).Balance)

	o.Refund.Refunded = 4000
	assert.Zero(t, journal.Sum(follow(entries, o)...).Balance, "the store has paid it too, so the customer owes it")
}

func TestAChargeThatBecameNoSaleHasNoFeeAndEntersNoStatement(t *testing.T) {
	o := sold(5000, 500, true)
	o.Status, o.PaidAt, o.Refund.Total = order.Cancelled, time.Time{}, 5000
	entries := follow(nil, o)
	assert.Equal(t, []string{"unsold_charge 5000 [{gateway 5000} {customers -5000}]"}, describe(entries))
	assert.False(t, entries[0].EntersStatement())
}

func TestAnOldOrderIsBookedOnTheDaysOfItsTimelineAndOnlyOnce(t *testing.T) {
	o, later := sold(9000, 0, false), noon.AddDate(0, 1, 0)
	o.Refund.Total, o.Refund.Refunded = 3000, 3000
	o.Timeline = []order.Change{{Event: order.EventRefundCompleted, At: later, Amount: 3000}}
	payment := journal.OpenPayment(nil)
	payment.Import(o)
	payment.Import(o)

	var days []time.Time
	for _, e := range payment.NewEntries() {
		days = append(days, e.BookedAt)
		assert.False(t, e.EntersStatement())
	}
	assert.Equal(t, []time.Time{noon, later, later}, days)
}

func TestEntriesBalanceAndAddUpHoweverARefundIsCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	upTo := func(most money.KRW) money.KRW { return money.KRW(random.Int64N(int64(most) + 1)) }
	for range 2000 {
		total := 1 + upTo(50_000)
		o := sold(total, upTo(total), random.IntN(2) == 0)
		entries := follow(nil, o)
		for range 4 {
			o.Refund.Total += upTo(total - o.Refund.Total)
			o.Refund.Refunded += upTo(o.Refund.Total - o.Refund.Refunded - o.Refund.SettledOutside)
			o.Refund.SettledOutside += upTo(o.Refund.Total - o.Refund.Refunded - o.Refund.SettledOutside)
			entries = follow(entries, o)
		}
		for _, e := range entries {
			var sum money.KRW
			for _, line := range e.Lines() {
				sum += line.Amount
			}
			require.Zero(t, sum, describe(entries))
		}
		left := total - o.Refund.Total
		fee, got := o.Fee*left/total, journal.Sum(entries...)
		owed := map[bool]money.KRW{true: left - fee, false: -fee - o.Refund.SettledOutside}[o.OnMarketplace]
		require.Equal(t, []money.KRW{fee, owed, (left + 5) / 11, left}, []money.KRW{got.Fee, got.Balance, got.VAT, got.SupplyValue + got.VAT}, describe(entries))
	}
}

func followLost(stored []journal.Entry, charge order.LostCharge) []journal.Entry {
	payment := journal.OpenPayment(stored)
	payment.FollowLost(charge, noon)
	return append(stored, payment.NewEntries()...)
}

func TestAKeptChargeIsOwedToTheLastStoreThatWasNamed(t *testing.T) {
	first, second := uuid.New(), uuid.New()
	charge := order.LostCharge{PaymentID: "P", Kept: true, Report: order.Report{OnMarketplace: true, RefundTotal: 100, Totals: order.Totals{Charged: 1100, Refunded: 100}}}
	var entries []journal.Entry
	for _, charge.StoreID = range []uuid.UUID{first, second, second, first, second} {
		entries = followLost(entries, charge)

		of := map[uuid.UUID]journal.Figures{}
		for _, e := range entries {
			of[e.StoreID] = of[e.StoreID].With(e)
		}
		assert.Equal(t, journal.Figures{Sales: 1100, Refunds: 100, SupplyValue: 909, VAT: 91, Balance: 1000}, of[charge.StoreID])
		assert.Equal(t, of[charge.StoreID], journal.Sum(entries...))
	}
	assert.Len(t, entries, 3+3*6)
	assert.Equal(t, []int{1, 2, 3}, []int{entries[3].Corrects, entries[4].Corrects, entries[5].Corrects})
}

func TestAChargeWhoseOrderIsLostKeepsItsStoreAndFeeAndIgnoresAnOldReport(t *testing.T) {
	o := sold(22_000, 2200, true)
	o.ID = uuid.New()
	charge := order.LostCharge{PaymentID: "P", StoreID: uuid.New(), Kept: true, Report: order.Report{Totals: order.Totals{Charged: 22_000}}}
	old := charge
	charge.RefundTotal, charge.Refunded = 11_000, 11_000

	entries := followLost(followLost(followLost(follow(nil, o), old), charge), old)
	o.Refund.Total, o.Refund.Refunded = 11_000, 11_000
	assert.Equal(t, follow(follow(nil, sold(22_000, 2200, true)), o)[1].Postings, entries[1].Postings)
	assert.Len(t, entries, 3)
}
