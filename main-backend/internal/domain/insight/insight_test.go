package insight_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/fixture"
)

func TestOpenAndCloseGoByTimeAndIdAndARefundTouchesNoPrice(t *testing.T) {
	later := fixture.Noon.Add(time.Second)
	var candle insight.Candle
	for _, tick := range []insight.Tick{
		{ID: 9, Kind: insight.Refund, At: later, Units: 1, UnitPrice: 9000, Amount: 9000},
		{ID: 3, Kind: insight.Sale, At: later, Units: 1, UnitPrice: 3000, Amount: 3000},
		{ID: 2, Kind: insight.Sale, At: later, Units: 1, UnitPrice: 1000, Amount: 1000},
		{ID: 5, Kind: insight.Sale, At: fixture.Noon, Units: 2, UnitPrice: 2000, Amount: 4000},
	} {
		candle = candle.With(tick)
	}
	assert.Equal(t, insight.Candle{
		Open: insight.Trade{At: fixture.Noon, ID: 5, Price: 2000}, Close: insight.Trade{At: later, ID: 3, Price: 3000},
		High: 3000, Low: 1000, Units: 4, Revenue: 8000, RefundedUnits: 1, RefundedAmount: 9000,
	}, candle)
}

func TestABadTickIsToldByItsReason(t *testing.T) {
	good := insight.Tick{ID: 1, Kind: insight.Sale, At: fixture.Noon, StoreID: uuid.New(), ProductID: uuid.New(), Units: 1}
	storeOf := map[uuid.UUID]uuid.UUID{good.ProductID: good.StoreID}
	require.NoError(t, good.Check(insight.Sales, storeOf, fixture.Noon))

	for reason, spoil := range map[string]func(*insight.Tick){
		"not one of this stream": func(tick *insight.Tick) { tick.Kind = insight.View },
		"unknown product":        func(tick *insight.Tick) { tick.StoreID = uuid.New() },
		"in the future":          func(tick *insight.Tick) { tick.At = tick.At.Add(2 * time.Minute) },
		"no id":                  func(tick *insight.Tick) { tick.ID = 0 },
		"out of range":           func(tick *insight.Tick) { tick.Amount = 1 << 62 },
	} {
		tick := good
		spoil(&tick)
		assert.ErrorContains(t, tick.Check(insight.Sales, storeOf, fixture.Noon), reason)
	}
}

func TestAdviceAddsUnmetDemandOnlyOnWholeDaysThatSoldOut(t *testing.T) {
	interest := insight.Interest{RefusedOrders: 2, SoldOutViews: 15}
	assert.Equal(t, insight.Advice{Quantity: 9, Days: 2, SoldOutDays: 1, AverageSold: 7, AverageUnmet: 1.5}, insight.Advise([]insight.DayResult{
		{Quantity: 8, Sold: 1},
		{Whole: true, Quantity: 8, Sold: 8, Interest: interest},
		{Whole: true, Quantity: 8, Sold: 6, Interest: interest},
	}, 8))
	assert.Equal(t, insight.Advice{Quantity: 8}, insight.Advise(nil, 8))
}

func TestARangeTakesDatesOfTheStoreAndInstants(t *testing.T) {
	seoul := fixture.StoreDetails().Schedule.Zone.Location()
	series, err := insight.ParseSeries("1H", "2026-03-09T12:00:00 09:00", "2026-03-09", seoul, fixture.Noon)
	require.NoError(t, err)
	assert.Equal(t, insight.Series{Interval: "1h", From: fixture.Noon, To: fixture.Noon.Add(12 * time.Hour)}, series)

	_, err = insight.ParseSeries("2m", "yesterday", "", seoul, fixture.Noon)
	assert.ErrorContains(t, err, "interval: ")
	assert.ErrorContains(t, err, "from: ")
}
