package order_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
)

func TestEachRoleGetsItsOwnActions(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	held, paid := fixture.Held(t, in, 1, bread).State(), fixture.Paid(t, in, 1, bread).State()
	for role, want := range map[access.Role][2][]order.Action{
		access.Customer: {{"pay", "cancel"}, {"cancel"}},
		access.Owner:    {{}, {"accept", "redeem", "cancel", "refund"}},
		access.Admin:    {{}, {"refund"}},
		access.Seller:   {{}, {}},
	} {
		assert.Equal(t, want, [2][]order.Action{held.Actions(role, in.Rules, in.Now), paid.Actions(role, in.Rules, in.Now)}, role)
	}
}

// Every sequence of up to three changes is tried, at moments on both sides of each deadline.
func TestAnActionIsListedExactlyWhenItWouldChangeTheOrder(t *testing.T) {
	start, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	stocked, one := order.Availability{Offers: []stock.Offer{bread}}, fixture.Basket(t, 1, bread)
	type change struct {
		role   access.Role
		action order.Action
		make   func(*order.Order, order.Conditions) error
	}
	changes := []change{
		{access.Customer, order.ActionPay, func(o *order.Order, in order.Conditions) error { return o.CheckOut(stocked, in) }},
		{access.Customer, order.ActionCancel, func(o *order.Order, in order.Conditions) error { return o.CancelByCustomer("", in.Now) }},
		{access.Owner, order.ActionAccept, func(o *order.Order, in order.Conditions) error { return o.Accept("", in.Now) }},
		{access.Owner, order.ActionRedeem, func(o *order.Order, in order.Conditions) error { return o.Redeem(in.Now) }},
		{access.Owner, order.ActionCancel, func(o *order.Order, in order.Conditions) error { return o.CancelBySeller("", false, in.Now) }},
		{access.Owner, order.ActionRefund, func(o *order.Order, in order.Conditions) error {
			return o.RefundUnits(&one, order.BySeller, "", in.Now)
		}},
		{access.Admin, order.ActionRefund, func(o *order.Order, in order.Conditions) error {
			return o.RefundUnits(nil, order.ByOperator, "", in.Now)
		}},
	}
	var moments []time.Time
	day := start.StoreDay
	for _, deadline := range []time.Time{start.Now.Add(5 * time.Minute), start.Now.Add(20 * time.Minute), day.PickupStartsAt, day.PickupEndsAt, day.ClosesAt} {
		moments = append(moments, deadline.Add(-time.Second), deadline)
	}

	var explore func(state order.State, moments []time.Time, depth int)
	explore = func(state order.State, moments []time.Time, depth int) {
		for i, now := range moments {
			in := start
			in.Now = now
			for _, c := range changes {
				o := order.Restore(state)
				o.CatchUp(in)
				o.Flush()
				err := c.make(o, in)
				_, changed := o.Flush()
				listed := slices.Contains(state.Actions(c.role, in.Rules, now), c.action)
				require.Equal(t, err == nil && changed, listed, "%s %s at %s, on an order that is %s", c.role, c.action, now, state.Status)
				if listed && depth > 1 {
					explore(o.State(), moments[i:], depth-1)
				}
			}
		}
	}
	explore(fixture.Held(t, start, 2, bread).State(), moments, 3)
	explore(fixture.Paid(t, start, 2, bread).State(), moments, 3)
}
