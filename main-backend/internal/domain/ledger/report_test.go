package ledger_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/ledger"
)

func TestWeeksRunFromMondayToSunday(t *testing.T) {
	one := ledger.Totals{Gross: 3000, Refunded: 1000, Orders: 1, Tally: ledger.Tally{MealsSaved: 2}}
	assert.Equal(t, []ledger.DatedTotals{
		{Date: "2025-12-29", Totals: ledger.Totals{Gross: 6000, Refunded: 2000, Orders: 2, Tally: ledger.Tally{MealsSaved: 4}}},
		{Date: "2026-01-05", Totals: one},
	}, ledger.ByWeek([]ledger.DatedTotals{{Date: "2025-12-31", Totals: one}, {Date: "2026-01-04", Totals: one}, {Date: "2026-01-05", Totals: one}}))
}

func TestAPeriodRunsForwardAndForAtMostAYear(t *testing.T) {
	period, err := ledger.ParsePeriod("2028-1-1", " 2028-12-31", ledger.MaxStoreDays)
	assert.NoError(t, err)
	assert.Equal(t, ledger.Period{From: "2028-01-01", To: "2028-12-31"}, period)

	for _, to := range []string{"2027-12-31", "2029-01-01", "01/02/2028"} {
		_, err := ledger.ParsePeriod("2028-01-01", to, ledger.MaxStoreDays)
		assert.ErrorContains(t, err, "to: ")
	}
}
