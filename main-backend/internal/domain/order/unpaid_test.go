package order_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
)

func TestHoldsThatEndedUnpaidUseUpTheDaysAllowance(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 50)
	in.Rules.MaxUnpaid = 10 * time.Minute
	minute := func(n int) order.Conditions { return after(in, time.Duration(n)*time.Minute) }
	unmarked := func(from int) order.State { return fixture.Held(t, minute(from), 1, bread).State() }
	lapsed := func(from int) order.State {
		o := order.Restore(unmarked(from))
		o.CatchUp(minute(30))
		return o.State()
	}
	cancelled := func(from, until int) order.State {
		o := order.Restore(unmarked(from))
		require.NoError(t, o.CancelByCustomer("", minute(until).Now))
		return o.State()
	}
	elsewhere := lapsed(5)
	elsewhere.Day.StoreID = uuid.New()
	refunded := fixture.Paid(t, in, 1, bread)
	require.NoError(t, refunded.CancelByCustomer("", minute(20).Now))

	for name, c := range map[string]struct {
		others  []order.State
		refused bool
	}{
		"two in turn":              {[]order.State{lapsed(5), lapsed(0)}, true},
		"one not marked as lapsed": {[]order.State{lapsed(0), unmarked(10)}, true},
		"cancelled in time":        {[]order.State{cancelled(0, 4), cancelled(4, 8), cancelled(8, 10)}, true},
		"overlapping":              {[]order.State{lapsed(0), lapsed(4), cancelled(1, 2)}, false},
		"one still running":        {[]order.State{lapsed(0), unmarked(26)}, false},
		"at another store":         {[]order.State{lapsed(0), elsewhere}, false},
		"paid, then cancelled":     {[]order.State{refunded.State()}, false},
	} {
		_, err := order.Place(uuid.New(), uuid.New(), fixture.Basket(t, 1, bread), order.Availability{Offers: []stock.Offer{bread}, Others: c.others}, minute(30))
		if c.refused {
			assert.ErrorIs(t, err, order.ErrTooManyHolds, name)
		} else {
			assert.NoError(t, err, name)
		}
	}

	retaken := order.Restore(lapsed(20))
	assert.ErrorIs(t, retaken.CheckOut(order.Availability{Offers: []stock.Offer{bread}, Others: []order.State{lapsed(0)}}, minute(30)), order.ErrTooManyHolds)
}
