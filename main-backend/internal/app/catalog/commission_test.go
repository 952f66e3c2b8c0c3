package catalog_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

var usualRate, ownRate = commission.Rate{BasisPoints: 500}, commission.Rate{BasisPoints: 300, Fixed: 100}

func TestSellersAreListedToBeToldOnlyWhenTheirRateChanges(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	r.rates.EXPECT().LockUsual(apptest.InTx).Return(usualRate, nil).AnyTimes()
	r.rates.EXPECT().Of(apptest.InTx, r.id).Return(commission.Terms{Rate: usualRate}, nil).AnyTimes()
	r.rates.EXPECT().Override(apptest.InTx, r.id, apptest.Any).Times(3)
	r.rates.EXPECT().SetUsual(apptest.InTx, ownRate)
	r.rates.EXPECT().AddUntold(apptest.InTx, r.id)

	require.NoError(t, r.Commission.SetUsual(ctx, apptest.Operator, usualRate))
	require.NoError(t, r.Commission.SetUsual(ctx, apptest.Operator, ownRate))
	require.Error(t, r.Commission.SetUsual(ctx, apptest.Operator, commission.Rate{Fixed: -1}))
	for rate, want := range map[*commission.Rate]commission.Terms{
		nil: {Rate: usualRate}, &usualRate: {Rate: usualRate, Overridden: true}, &ownRate: {Rate: ownRate, Overridden: true},
	} {
		assert.Equal(t, want, apptest.Must(r.Commission.Override(ctx, apptest.Operator, r.id, rate))(t))
	}
}

func TestASellerIsToldOnceOfTheRateThatAppliesNow(t *testing.T) {
	r, toldElsewhere := newRig(t), uuid.New()
	r.rates.EXPECT().Untold(apptest.Any, uuid.Nil, apptest.Any).Return([]uuid.UUID{r.id, toldElsewhere}, nil)
	r.rates.EXPECT().TakeUntold(apptest.InTx, r.id).Return(true, nil)
	r.rates.EXPECT().TakeUntold(apptest.InTx, toldElsewhere).Return(false, nil)
	r.rates.EXPECT().Of(apptest.InTx, r.id).Return(commission.Terms{Rate: ownRate}, nil)
	r.subscriber.EXPECT().CommissionChanged(apptest.InTx, r.shop.State(), ownRate, fixture.Noon)

	require.NoError(t, r.Commission.TellSellers(t.Context()))
}
