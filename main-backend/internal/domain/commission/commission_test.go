package commission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/money"
)

func TestAFeeIsRoundedDownAndNeverExceedsTheTotal(t *testing.T) {
	rate := commission.Rate{BasisPoints: 333, Fixed: 200}
	assert.Equal(t, []money.KRW{430, 100}, []money.KRW{rate.FeeOn(6930), rate.FeeOn(100)})
}

func TestWhatIsKeptOfAFeeFollowsWhatIsLeftOfTheSale(t *testing.T) {
	const largestOrder = 20 * 99 * 1_000_000
	for _, c := range [][4]money.KRW{{892, 20_790, 0, 892}, {892, 20_790, 6930, 594}, {892, 20_790, 20_789, 0}, {892, 20_790, 21_000, 0}, {largestOrder, largestOrder, 1, largestOrder - 1}} {
		assert.Equal(t, c[3], commission.Kept(c[0], c[1], c[2]), c)
	}
}

func TestARateOutOfRangeIsRefused(t *testing.T) {
	assert.NoError(t, commission.Rate{BasisPoints: 10_000, Fixed: 1_000_000}.Check())
	for _, rate := range []commission.Rate{{BasisPoints: -1}, {BasisPoints: 10_001}, {Fixed: -1}, {Fixed: 1_000_001}} {
		assert.Error(t, rate.Check(), rate)
	}
}
