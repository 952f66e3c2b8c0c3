package order_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "20260309") // The command line overrides it.
	os.Exit(m.Run())
}

func TestAMixOfRefundsAndRecallsFitsBothBalancesAndEachLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in, offers := fixture.Conditions(), []stock.Offer{fixture.Offer(6930, 9), fixture.Offer(1110, 9)}
		offers[1].Product.TaxFree = true
		o, onLine := fixture.Paid(t, in, 3, offers...), map[uuid.UUID]money.KRW{}
		for range 8 {
			productID, before := rapid.SampledFrom(offers).Draw(t, "offer").ProductID, o.State()
			terms := order.RefundTerms{Amount: money.KRW(rapid.IntRange(1, 7000).Draw(t, "amount"))}
			switch rapid.IntRange(0, 3).Draw(t, "kind") {
			case 0:
				terms.ProductID = productID
			case 1:
				terms = order.RefundTerms{Items: []order.Item{{ProductID: productID, Quantity: 1}}}
			case 2:
				in.StoreDay.Day, terms.Amount = in.StoreDay.WithRecall(store.Recall{ProductID: productID}), -1
			}
			o.CatchUp(in)
			_ = o.RefundOn(terms, order.BySeller, in.Now) // A refusal changes nothing, which is checked like any result.

			effects, _ := o.Flush()
			for _, entry := range effects.Ledger {
				onLine[entry.ProductID] += entry.Amount
			}
			after := o.State()
			assert.Equal(t, after.Refund.Total, onLine[uuid.Nil]+onLine[offers[0].ProductID]+onLine[offers[1].ProductID])
			for _, line := range after.Lines {
				assert.LessOrEqual(t, onLine[line.ProductID], line.UnitPrice*3)
				assert.True(t, !line.Recalled || onLine[line.ProductID] == line.UnitPrice*3 || after.Refund.Total == after.Total)
			}
			was, is := before.Tax(), after.Tax()
			assert.Equal(t, after.Total-after.Refund.Total, is.SupplyValue+is.VAT+is.TaxFree)
			assert.True(t, 0 <= is.TaxFree && is.TaxFree <= was.TaxFree && 0 <= is.SupplyValue && is.SupplyValue <= was.SupplyValue, "%+v after %+v", is, was)
		}
	})
}

func TestAHoldOfARecalledProductFreesNoUnitOfIt(t *testing.T) {
	in, cake, tea := fixture.Conditions(), fixture.Offer(5000, 9), fixture.Offer(2000, 9)
	o := fixture.Held(t, in, 2, cake, tea)
	in.StoreDay.Day, in.Now = in.StoreDay.WithRecall(store.Recall{ProductID: cake.ProductID}), in.Now.Add(time.Hour)
	o.CatchUp(in)

	effects, _ := o.Flush()
	assert.Equal(t, []stock.Move{{ProductID: cake.ProductID, Held: -2, Quantity: -2}, {ProductID: tea.ProductID, Held: -2}}, effects.Moves)
}

func TestAnOrderHasThreeComplaintsOneAfterAnother(t *testing.T) {
	in := fixture.Conditions()
	o := fixture.Paid(t, in, 1, fixture.Offer(5000, 9))
	for range 3 {
		require.NoError(t, o.OpenComplaint(in.Now))
		require.ErrorIs(t, o.OpenComplaint(in.Now), order.ErrComplaintOpen)
		o.CloseComplaint(order.ByOperator, in.Now)
	}
	assert.ErrorIs(t, o.OpenComplaint(in.Now), order.ErrTooManyComplaints)
}

func TestARecallThatIsRepeatedAfterARestoreRefundsNothingAgain(t *testing.T) {
	in, offers := fixture.Conditions(), []stock.Offer{fixture.Offer(5000, 9), fixture.Offer(5000, 9)}
	o := fixture.Paid(t, in, 1, offers...)
	o.Recover(order.Report{Sequence: 2, RefundTotal: 5000, Totals: order.Totals{Charged: 10_000, Refunded: 5000}}, order.ProductRecalled, in.Now)

	for i, want := range []money.KRW{5000, 10_000} {
		in.StoreDay.Day = in.StoreDay.WithRecall(store.Recall{ProductID: offers[i].ProductID})
		o.CatchUp(in)
		assert.Equal(t, want, o.State().Refund.Total)
	}
}

func TestALatePaymentStillBuysTheRestOfABasketWithARecalledLine(t *testing.T) {
	in, offers := fixture.Conditions(), []stock.Offer{fixture.Offer(5000, 9), fixture.Offer(3000, 9)}
	o := fixture.Held(t, in, 1, offers...)
	in.Now, in.StoreDay.Day = o.State().HoldExpiresAt, in.StoreDay.WithRecall(store.Recall{ProductID: offers[0].ProductID})
	o.CatchUp(in)
	o.Flush()
	require.Equal(t, order.Lapsed, o.State().Status)

	offers[0].Quantity = 0
	o.Capture(fixture.Charge(o), order.Availability{Offers: offers}, in)
	effects, _ := o.Flush()
	assert.Equal(t, []any{order.Paid, money.KRW(5000)}, []any{o.State().Status, o.State().Refund.Total})
	assert.ElementsMatch(t, []stock.Move{{ProductID: offers[0].ProductID, Sold: 1, Quantity: 1}, {ProductID: offers[1].ProductID, Sold: 1}}, effects.Moves)
}

func TestUnitsThatTheMarketplacePaysForDoNotGoOnSaleAgain(t *testing.T) {
	in, offer := fixture.Conditions(), fixture.Offer(5000, 9)
	o := fixture.Paid(t, in, 2, offer)
	require.NoError(t, o.RefundOn(order.RefundTerms{Covered: true}, order.ByOperator, in.Now))
	effects, _ := o.Flush()
	assert.Equal(t, []stock.Move{{ProductID: offer.ProductID, Sold: -2, Quantity: -2}}, effects.Moves)
}
