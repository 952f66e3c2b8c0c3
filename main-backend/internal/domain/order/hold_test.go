package order_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/fault"
)

func supplyOf(offers ...stock.Offer) order.Availability { return order.Availability{Offers: offers} }

func at(in order.Conditions, now time.Time) order.Conditions {
	in.Now = now
	return in
}

func after(in order.Conditions, wait time.Duration) order.Conditions { return at(in, in.Now.Add(wait)) }

func flush(o *order.Order) order.Effects {
	effects, _ := o.Flush()
	return effects
}

func TestPlacingHoldsTheUnitsAtTodaysPrice(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(3333, 5)
	bread.Product.DiscountPercent = 33

	o, err := order.Place(uuid.New(), uuid.New(), fixture.Basket(t, 3, bread), supplyOf(bread), in)
	require.NoError(t, err)

	assert.EqualValues(t, 6690, o.State().Total)
	assert.Equal(t, in.Now.Add(5*time.Minute), o.State().HoldExpiresAt)
	assert.Regexp(t, `^[A-Z0-9]{24}$`, o.State().PaymentID)
	effects := flush(o)
	assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Held: 3}}, effects.Moves)
	assert.Equal(t, stock.HoldTaken, effects.StockEvent)
}

func TestLinesOfOneProductCountTogether(t *testing.T) {
	bread := fixture.Offer(1000, 3)
	_, err := order.Place(uuid.New(), uuid.New(), fixture.Basket(t, 2, bread, bread), supplyOf(bread), fixture.Conditions())
	assert.ErrorIs(t, err, stock.ErrSoldOut)

	_, err = order.NewBasket([]order.Item{{ProductID: bread.ProductID, Quantity: 50}, {ProductID: bread.ProductID, Quantity: 50}})
	assert.Equal(t, fault.KindInvalid, fault.KindOf(err))
}

func TestPlacingIsRefused(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 50)
	bread.Product.MaxPerCustomer = new(3)
	held := fixture.Held(t, in, 1, fixture.Offer(1000, 1)).State()
	paused, retired := in, bread
	paused.StoreDay.Status, retired.Product.RetiredAt = store.Draft, in.Now

	for name, c := range map[string]struct {
		in           order.Conditions
		availability order.Availability
		want         error
	}{
		"when the store is unpublished": {paused, supplyOf(bread), store.ErrClosed},
		"at the end of pickup":          {at(in, in.StoreDay.PickupEndsAt), supplyOf(bread), store.ErrClosed},
		"for a retired product":         {in, supplyOf(retired), food.ErrNotFound},
		"past the purchase limit": {
			in, order.Availability{Offers: []stock.Offer{bread}, Others: []order.State{fixture.Paid(t, in, 2, bread).State()}}, order.ErrPurchaseLimit,
		},
		"with three holds": {in, order.Availability{Offers: []stock.Offer{bread}, Others: []order.State{held, held, held}}, order.ErrTooManyHolds},
	} {
		_, err := order.Place(uuid.New(), uuid.New(), fixture.Basket(t, 2, bread), c.availability, c.in)
		assert.ErrorIs(t, err, c.want, name)
	}
}

func TestAHoldThatHasRunOutCountsAgainstNoLimit(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 50)
	bread.Product.MaxPerCustomer = new(2)
	expired := fixture.Held(t, in, 2, bread).State()
	availability := order.Availability{Offers: []stock.Offer{bread}, Others: []order.State{expired, expired, expired}}

	_, err := order.Place(uuid.New(), uuid.New(), fixture.Basket(t, 2, bread), availability, after(in, 5*time.Minute))
	assert.NoError(t, err)
}

func TestNoHoldOutlastsTwentyMinutesOrThePickupWindow(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Held(t, in, 1, bread)
	require.NoError(t, o.CheckOut(order.Availability{}, after(in, 4*time.Minute)))
	assert.Equal(t, in.Now.Add(14*time.Minute), o.State().HoldExpiresAt)
	assert.Empty(t, flush(o).Moves)
	require.NoError(t, o.CheckOut(order.Availability{}, after(in, 13*time.Minute)))
	assert.Equal(t, in.Now.Add(20*time.Minute), o.State().HoldExpiresAt)

	o.CatchUp(after(in, 20*time.Minute))
	assert.ErrorIs(t, o.CheckOut(supplyOf(bread), after(in, 20*time.Minute)), order.ErrInvalidState)

	late := fixture.Held(t, at(in, in.StoreDay.PickupEndsAt.Add(-time.Minute)), 1, bread)
	assert.Equal(t, in.StoreDay.PickupEndsAt, late.State().HoldExpiresAt)
}

func TestOnlyNewsOfTheLatestCheckoutLapsesAHold(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 1)
	o := fixture.Held(t, in, 1, bread)
	require.NoError(t, o.CheckOut(order.Availability{}, in))
	o.Lapse(1, order.CheckoutFailed, 0, in)
	assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Held: -1}}, flush(o).Moves)

	gone := bread
	gone.Sold = 1
	assert.ErrorIs(t, o.CheckOut(supplyOf(gone), in), stock.ErrSoldOut)
	require.NoError(t, o.CheckOut(supplyOf(bread), in))
	assert.Equal(t, []stock.Move{{ProductID: bread.ProductID, Held: 1}}, flush(o).Moves)

	o.Lapse(1, order.CheckoutFailed, 0, in)
	o.Lapse(1, order.PaymentDeclined, 0, in)
	_, changed := o.Flush()
	assert.False(t, changed)
}

func TestADeclineLeavesTwoMinutesOfTheHoldAtMost(t *testing.T) {
	in := fixture.Conditions()
	for declinedAfter, endsAfter := range map[time.Duration]time.Duration{time.Minute: 3 * time.Minute, 9 * time.Minute: 10 * time.Minute} {
		o := fixture.Held(t, in, 1, fixture.Offer(1000, 1))
		require.NoError(t, o.CheckOut(order.Availability{}, in))
		o.Lapse(1, order.PaymentDeclined, 0, after(in, declinedAfter))
		o.Lapse(1, order.PaymentDeclined, 0, after(in, declinedAfter+30*time.Second))
		assert.Empty(t, flush(o).Moves)
		assert.Equal(t, in.Now.Add(endsAfter), o.State().DueAt())

		retried := order.Restore(o.State())
		o.CatchUp(after(in, endsAfter))
		assert.Equal(t, order.PaymentDeclined, flush(o).Changes[0].Reason)

		require.NoError(t, retried.CheckOut(order.Availability{}, after(in, declinedAfter)))
		assert.Equal(t, in.Now.Add(declinedAfter+10*time.Minute), retried.State().DueAt())
		retried.CatchUp(after(in, 20*time.Minute))
		assert.Equal(t, order.HoldExpired, flush(retried).Changes[0].Reason)
	}
}

func TestADeclineThatIsFoundLateLeavesOnlyTheRestOfItsTwoMinutes(t *testing.T) {
	for age, left := range map[time.Duration]time.Duration{30 * time.Second: 90 * time.Second, time.Hour: 0} {
		in := fixture.Conditions()
		o := fixture.Held(t, in, 1, fixture.Offer(1000, 1))
		require.NoError(t, o.CheckOut(order.Availability{}, in))

		o.Lapse(1, order.PaymentDeclined, age, in)

		assert.Equal(t, in.Now.Add(left), o.State().HoldExpiresAt)
	}
}
