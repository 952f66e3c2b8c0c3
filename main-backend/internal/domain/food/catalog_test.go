package food_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

var pickupEnd = time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)

func bread(pricing food.Pricing) (*food.Product, error) {
	return food.New(uuid.New(), uuid.New(), food.Details{Name: "Bread", Category: "bakery", Pricing: pricing}, pickupEnd)
}

func TestPriceIsRoundedDownToTenWonAndAtLeastOneHundred(t *testing.T) {
	for _, c := range []struct {
		list     money.KRW
		discount int
		want     money.KRW
	}{{3333, 33, 2230}, {9900, 30, 6930}, {109, 0, 100}, {500, 90, 100}, {1_000_000, 1, 990_000}} {
		assert.Equal(t, c.want, food.Pricing{ListPrice: c.list, DiscountPercent: c.discount}.PriceAt(pickupEnd, pickupEnd))
	}
}

func TestMarkdownsStartOnTheMinuteWhateverOrderTheyWereGivenIn(t *testing.T) {
	product, err := bread(food.Pricing{ListPrice: 10_000, DiscountPercent: 30, Markdowns: []food.Markdown{
		{MinutesBeforePickupEnd: 15, DiscountPercent: 70}, {MinutesBeforePickupEnd: 60, DiscountPercent: 50},
	}})
	require.NoError(t, err)
	for before, want := range map[time.Duration]money.KRW{time.Hour + time.Second: 7000, time.Hour: 5000, 15 * time.Minute: 3000} {
		assert.Equal(t, want, product.State().PriceAt(pickupEnd.Add(-before), pickupEnd))
	}
}

func TestAMarkdownMustDeepenTheDiscount(t *testing.T) {
	for _, markdowns := range [][]food.Markdown{
		{{MinutesBeforePickupEnd: 30, DiscountPercent: 30}},
		{{MinutesBeforePickupEnd: 30, DiscountPercent: 40}, {MinutesBeforePickupEnd: 60, DiscountPercent: 50}},
		{{MinutesBeforePickupEnd: 30, DiscountPercent: 40}, {MinutesBeforePickupEnd: 30, DiscountPercent: 50}},
	} {
		_, err := bread(food.Pricing{ListPrice: 10_000, DiscountPercent: 30, Markdowns: markdowns})
		refusal, ok := errors.AsType[*fault.Error](err)
		require.True(t, ok)
		assert.Equal(t, "markdowns[0].discount_percent", refusal.Fields[0].Name)
	}
}

func TestARefusedEditLeavesTheProductAsItWas(t *testing.T) {
	product, err := bread(food.Pricing{ListPrice: 1000})
	require.NoError(t, err)
	before := product.State()

	assert.Equal(t, fault.KindInvalid, fault.KindOf(product.Edit(food.Details{Name: "Cake", Category: "dessert"}, nil)))
	assert.Equal(t, before, product.State())

	product.Retire(pickupEnd)
	assert.ErrorIs(t, product.Edit(before.Details, nil), food.ErrRetired)
}
