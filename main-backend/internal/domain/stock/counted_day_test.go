package stock_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

var lastClose = time.Date(2026, time.March, 9, 22, 0, 0, 0, time.UTC)

func dayAfterABreakOf(length time.Duration, date calendar.Date) stock.CountedDay {
	return stock.CountedDay{
		Day:      store.Day{Window: calendar.Window{Date: date, OpensAt: lastClose.Add(length)}},
		Previous: calendar.Window{Date: "2026-03-09", ClosesAt: lastClose},
	}
}

func TestACountSoonAfterClosingIsOfTheDayThatHasEnded(t *testing.T) {
	for length, closingUp := range map[time.Duration]time.Duration{12 * time.Hour: 2 * time.Hour, 3 * time.Hour: 90 * time.Minute, 0: 0} {
		judge := func(after time.Duration, named calendar.Date) stock.Outcome {
			return stock.Count{AsOf: lastClose.Add(after)}.Judge(food.State{}, dayAfterABreakOf(length, "2026-03-10"), named, stock.Count{})
		}
		assert.Equal(t, stock.Outdated, judge(closingUp-time.Second, ""), length)
		assert.Equal(t, stock.Applied, judge(closingUp, ""), length)
		assert.Equal(t, stock.Applied, judge(closingUp-time.Second, "2026-03-10"), length)
		assert.Equal(t, stock.Outdated, judge(closingUp, "2026-03-09"), length)
	}
}

func TestACountMayNameOnlyTheComingDayOrAPastOne(t *testing.T) {
	afterAHoliday := dayAfterABreakOf(36*time.Hour, "2026-03-11")
	for _, date := range []calendar.Date{"", "2026-03-01", "2026-03-09", "2026-03-11"} {
		parsed, err := afterAHoliday.ParseDate(date, "2026-03-09")
		assert.NoError(t, err)
		assert.Equal(t, date, parsed)
	}
	for typed, reason := range map[calendar.Date]string{"2026-03-10": "must be 2026-03-11", "2026-03-12": "must be 2026-03-11", "soon": "must be a date"} {
		_, err := afterAHoliday.ParseDate(typed, "2026-03-09")
		assert.ErrorContains(t, err, "business_date")
		assert.ErrorContains(t, err, reason)
	}
}
