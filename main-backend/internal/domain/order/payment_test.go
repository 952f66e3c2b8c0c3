package order_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func TestAChargeBecomesASaleOnce(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Held(t, in, 2, bread)

	o.Capture(fixture.Charge(o), order.Availability{}, in)
	effects := flush(o)
	assert.Equal(t, order.Paid, o.State().Status)
	assert.Regexp(t, `^[2-7A-HJKMNP-Z]{8}$`, o.State().PickupCode)
	assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Held: -2, Sold: 2}}, effects.Moves)
	require.Len(t, effects.Ledger, 1)
	assert.EqualValues(t, 2000, effects.Ledger[0].Amount)

	o.Capture(fixture.Charge(o), order.Availability{}, in)
	_, changed := o.Flush()
	assert.False(t, changed)
}

func TestAChargeThatCannotBecomeASaleIsRefundedInFull(t *testing.T) {
	type attempt struct {
		order  *order.Order
		charge order.Charge
		in     order.Conditions
		offer  stock.Offer
	}
	for name, spoil := range map[string]func(*attempt){
		"short":               func(a *attempt) { a.charge.Charged -= 10 },
		"other currency":      func(a *attempt) { a.charge.Currency = "USD" },
		"marked as mismatch":  func(a *attempt) { a.charge.Mismatch = true },
		"customer withdrawn":  func(a *attempt) { a.in.CustomerActive = false },
		"store closed":        func(a *attempt) { a.in.StoreDay.ClosedEarlyAt = a.in.Now },
		"pickup over":         func(a *attempt) { a.in.Now = a.in.StoreDay.PickupEndsAt },
		"given up":            func(a *attempt) { require.NoError(t, a.order.CancelByCustomer("", a.in.Now)) },
		"lapsed and resold":   func(a *attempt) { a.in, a.offer.Sold = after(a.in, time.Hour), 4 },
		"lapsed and at limit": func(a *attempt) { a.in, a.offer.Product.MaxPerCustomer = after(a.in, time.Hour), new(1) },
	} {
		a := attempt{in: fixture.Conditions(), offer: fixture.Offer(1000, 5)}
		a.in.StoreDay.Policy.AutoAccept = true
		a.order = fixture.Held(t, a.in, 2, a.offer)
		a.charge = fixture.Charge(a.order)
		spoil(&a)

		a.order.CatchUp(a.in)
		a.order.Capture(a.charge, supplyOf(a.offer), a.in)

		effects, state := flush(a.order), a.order.State()
		assert.Equal(t, order.Cancelled, state.Status, name)
		assert.Equal(t, a.charge.Charged, state.Refund.Total, name)
		assert.True(t, effects.RequestsRefund, name)
		assert.Empty(t, effects.Ledger, name)
		assert.Equal(t, []stock.Move{{ProductID: a.offer.ProductID, Held: -2}}, effects.Moves, name)
	}
}

func TestDeadlinesEndPaidOrders(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	accepted := func() *order.Order {
		o := fixture.Paid(t, in, 1, bread)
		require.NoError(t, o.Accept("", in.Now))
		return o
	}

	unaccepted := fixture.Paid(t, in, 1, bread)
	unaccepted.CatchUp(at(in, in.StoreDay.PickupEndsAt))
	assert.Equal(t, order.RefundPending, unaccepted.State().Refund.Status())
	assert.ErrorIs(t, unaccepted.Redeem(in.StoreDay.PickupEndsAt), order.ErrInvalidState)

	collectedLate := accepted()
	collectedLate.CatchUp(at(in, in.StoreDay.PickupEndsAt))
	assert.Equal(t, in.StoreDay.ClosesAt, collectedLate.State().DueAt())
	require.NoError(t, collectedLate.Redeem(in.StoreDay.PickupEndsAt))
	assert.ErrorIs(t, collectedLate.Redeem(in.StoreDay.PickupEndsAt), order.ErrAlreadyPickedUp)

	for policy, refund := range map[store.NoShowPolicy]money.KRW{store.KeepOnNoShow: 0, store.RefundOnNoShow: 1000} {
		closing := at(in, in.StoreDay.ClosesAt)
		in.StoreDay.Policy.NoShow, closing.StoreDay.Policy.NoShow = policy, "another by then"
		o := accepted()
		o.CatchUp(closing)
		assert.Equal(t, order.NoShow, o.State().Status)
		assert.Equal(t, refund, o.State().Refund.Total)
		assert.Empty(t, flush(o).Moves)
	}
}

func TestAnAcceptedOrderCanBeCancelledUntilPickupStartsOrFiveMinutesAfterPayment(t *testing.T) {
	in := fixture.Conditions()
	in.StoreDay.Policy.AutoAccept = true
	start := in.StoreDay.PickupStartsAt
	for paidAt, until := range map[time.Time]time.Time{in.Now: start, start: start.Add(5 * time.Minute)} {
		o := fixture.Paid(t, at(in, paidAt), 1, fixture.Offer(1000, 5))
		assert.ErrorIs(t, o.CancelByCustomer("", until), order.ErrCancelWindowPassed)
		assert.NoError(t, o.CancelByCustomer("", until.Add(-time.Second)))
	}
}

func TestFoodThatTheSellerCancelsIsGoneUnlessRestocked(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	for restock, quantity := range map[bool]int{false: -2, true: 0} {
		o := fixture.Paid(t, in, 2, bread)
		require.NoError(t, o.CancelBySeller("", restock, in.Now))
		assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Quantity: quantity, Sold: -2}}, flush(o).Moves)
	}
}

func TestAUnitThatWasRefundedByItselfNeverReturnsToSale(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 3)
	closed, rest := in, new(fixture.Basket(t, 2, bread))
	closed.StoreDay.ClosedEarlyAt = in.Now
	for name, c := range map[string]struct {
		end   func(*order.Order)
		exist int
	}{
		"the customer cancels":       {func(o *order.Order) { require.NoError(t, o.CancelByCustomer("", in.Now)) }, 2},
		"the seller restocks":        {func(o *order.Order) { require.NoError(t, o.CancelBySeller("", true, in.Now)) }, 2},
		"the seller cancels":         {func(o *order.Order) { require.NoError(t, o.CancelBySeller("", false, in.Now)) }, 0},
		"the seller refunds all":     {func(o *order.Order) { require.NoError(t, o.RefundUnits(nil, order.BySeller, "", in.Now)) }, 0},
		"an operator refunds all":    {func(o *order.Order) { require.NoError(t, o.RefundUnits(nil, order.ByOperator, "", in.Now)) }, 2},
		"an operator names the rest": {func(o *order.Order) { require.NoError(t, o.RefundUnits(rest, order.ByOperator, "", in.Now)) }, 0},
		"the store closes":           {func(o *order.Order) { o.CatchUp(closed) }, 2},
		"pickup ends":                {func(o *order.Order) { o.CatchUp(at(in, in.StoreDay.PickupEndsAt)) }, 2},
		"the console refunds all":    {func(o *order.Order) { o.RecordTotals(order.Totals{Charged: 3000, Refunded: 3000}, in.Now) }, 2},
	} {
		o := fixture.Paid(t, in, 3, bread)
		require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, bread)), order.BySeller, "", in.Now))
		o = order.Restore(o.State())
		c.end(o)
		assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Quantity: c.exist - 3, Sold: -3}}, flush(o).Moves, name)
	}
}

func TestPartialRefundsAddUpToTheChargeAndNoMore(t *testing.T) {
	in, bread, cake := fixture.Conditions(), fixture.Offer(1000, 5), fixture.Offer(3000, 5)
	o := fixture.Paid(t, in, 2, bread, cake)

	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, cake)), order.BySeller, "", in.Now))
	assert.Empty(t, flush(o).Moves)
	assert.ErrorIs(t, o.RefundUnits(new(fixture.Basket(t, 2, bread, cake)), order.BySeller, "", in.Now), order.ErrRefundExceedsOrder)
	assert.EqualValues(t, 3000, o.State().Refund.Total)

	o.RecordTotals(order.Totals{Charged: 8000, Refunded: 7000}, in.Now)
	require.NoError(t, o.CancelByCustomer("", in.Now))

	var amounts []money.KRW
	for _, entry := range flush(o).Ledger {
		assert.Equal(t, ledger.Refund, entry.Kind)
		amounts = append(amounts, entry.Amount)
	}
	assert.Equal(t, []money.KRW{4000, 1000, 0}, amounts, "the console's share, then what is left for each line")
	assert.EqualValues(t, 8000, o.State().Refund.Total)
}

func TestAConsoleRefundMayArriveBeforeItsCharge(t *testing.T) {
	in := fixture.Conditions()
	for refunded, want := range map[money.KRW]order.Status{500: order.Paid, 1000: order.Cancelled} {
		o := fixture.Held(t, in, 1, fixture.Offer(1000, 5))
		o.RecordTotals(order.Totals{Charged: 1000, Refunded: refunded}, in.Now)
		o.Capture(fixture.Charge(o), order.Availability{}, in)

		assert.Equal(t, want, o.State().Status)
		assert.Equal(t, order.RefundCompleted, o.State().Refund.Status())
		assert.False(t, flush(o).RequestsRefund)
	}
}

func TestAFailureIsNewsOnceAndNeverReplacesASuccess(t *testing.T) {
	in, failure := fixture.Conditions(), order.Failure{Kind: "refused"}
	o := fixture.Paid(t, in, 2, fixture.Offer(1000, 5))
	require.NoError(t, o.CancelByCustomer("", in.Now))

	assert.False(t, o.RecordFailure(1000, failure, in.Now), "it answers an older request")
	assert.True(t, o.RecordFailure(2000, failure, in.Now))
	assert.False(t, o.RecordFailure(2000, failure, in.Now))
	assert.True(t, o.RecordFailure(2000, order.Failure{Kind: "provider_refused"}, in.Now), "it failed anew, in another way")
	assert.Equal(t, order.RefundFailed, o.State().Refund.Status())

	o.RecordTotals(order.Totals{Charged: 2000, Refunded: 500, SettledOutside: 1500}, in.Now)
	assert.False(t, o.RecordFailure(2000, failure, in.Now))
	assert.Equal(t, order.RefundCompleted, o.State().Refund.Status())
}

func TestAConsoleRefundCountsOnTopOfWhatWasSettledOutside(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Paid(t, in, 3, bread)
	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, bread)), order.BySeller, "", in.Now))
	o.RecordTotals(order.Totals{Charged: 3000, SettledOutside: 1000}, in.Now)
	o.RecordTotals(order.Totals{Charged: 3000, Refunded: 2000, SettledOutside: 1000}, in.Now)

	assert.Equal(t, order.Cancelled, o.State().Status)
	assert.EqualValues(t, 3000, o.State().Refund.PaidBack())
}

func TestPickupCodesAreReadAsTheyAreTyped(t *testing.T) {
	for _, typed := range []string{"AB23CD45", "ab23-cd45", " ab23 cd45\n", "ＡＢ２３ＣＤ４５"} {
		code, err := order.ParsePickupCode(typed)
		require.NoError(t, err)
		assert.EqualValues(t, "AB23CD45", code)
	}
	_, err := order.ParsePickupCode("AB23CD4")
	assert.Error(t, err)
}
