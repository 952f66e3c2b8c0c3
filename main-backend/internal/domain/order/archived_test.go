package order_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func TestARefundIsBookedOnceWhicheverSideARestoreLeftBehind(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Paid(t, in, 3, bread)
	require.NoError(t, o.Redeem(in.Now))
	o.Flush()
	older, sale := o.State(), ledger.Entry{Kind: ledger.Sale, ProductID: bread.ProductID, Units: 3, Amount: 3000}
	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, bread)), order.BySeller, "", in.Now))
	report := order.Report{Sequence: 1, RefundTotal: 1000, Totals: order.Totals{Charged: 3000, Refunded: 1000}}
	o.RecordReport(report, in.Now)
	refunded, _ := o.Flush()
	newer := o.State()

	recovered := func(state order.State, booked ...ledger.Entry) (order.State, order.Effects) {
		o := order.Restore(state)
		o.AgreeWith(booked, report, order.SellerRefunded, in.Now)
		o.Recover(report, order.SellerRefunded, in.Now)
		effects, _ := o.Flush()
		return o.State(), effects
	}
	state, effects := recovered(older, sale, refunded.Ledger[0])
	assert.Empty(t, effects.Ledger)
	assert.Zero(t, effects.Tally)
	assert.Empty(t, effects.Changes, "the customer is not told again")
	assert.Equal(t, newer.Lines, state.Lines)
	assert.Equal(t, order.Refund{Total: 1000, Refunded: 1000, Reason: order.SellerRefunded}, state.Refund)

	_, effects = recovered(newer, sale)
	require.Len(t, effects.Ledger, 1)
	assert.EqualValues(t, 1000, effects.Ledger[0].Amount)
}
