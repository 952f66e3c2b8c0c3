package ledger_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func TestAnOrderTalliesWhatWasCollectedAndWhatIsOwed(t *testing.T) {
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Paid(t, in, 4, bread)
	tallied := func() ledger.Tally {
		effects, _ := o.Flush()
		return effects.Tally
	}

	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, bread)), order.BySeller, "", in.Now))
	assert.Equal(t, ledger.Tally{Owed: 1000}, tallied())
	require.NoError(t, o.Redeem(in.Now))
	assert.Equal(t, ledger.Tally{MealsSaved: 3}, tallied())
	o.RecordTotals(order.Totals{Charged: 4000, SettledOutside: 1000}, in.Now)
	assert.Equal(t, ledger.Tally{Owed: -1000, SettledOutside: 1000}, tallied())
	require.NoError(t, o.RefundUnits(nil, order.BySeller, "", in.Now))
	assert.Equal(t, ledger.Tally{MealsSaved: -3, Owed: 3000}, tallied())
}
