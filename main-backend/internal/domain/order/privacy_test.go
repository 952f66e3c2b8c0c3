package order_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func TestOnlyASaleShowsAProfileAndOnlyUntilADayAfterItsEnd(t *testing.T) {
	in, offer, dayLater := fixture.Conditions(), fixture.Offer(1000, 5), fixture.Noon.Add(24*time.Hour)
	noSale := fixture.Held(t, in, 1, offer)
	assert.False(t, noSale.State().ShowsProfile(fixture.Noon))
	noSale.Capture(order.Charge{Charged: 1, Currency: order.Currency}, order.Availability{}, in)
	assert.False(t, noSale.State().ShowsProfile(fixture.Noon))
	assert.True(t, noSale.State().MayOweMoney())

	paid := fixture.Paid(t, in, 1, offer)
	assert.True(t, paid.State().ShowsProfile(dayLater))
	assert.False(t, paid.State().MayOweMoney())
	require.NoError(t, paid.Redeem(fixture.Noon))
	assert.True(t, paid.State().ShowsProfile(dayLater.Add(-time.Second)))
	assert.False(t, paid.State().ShowsProfile(dayLater))
}
