package insight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/insight"
)

func TestTheWaitingListTakesThePlaceOfViews(t *testing.T) {
	day := insight.DayResult{Quantity: 5, Sold: 5, Interest: insight.Interest{SoldOutViews: 30, RefusedOrders: 1}}
	assert.Equal(t, 4, day.UnmetDemand())
	day.Wanted = 8
	assert.Equal(t, 9, day.UnmetDemand())
}
