package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/platform/fault"
)

// FuzzCells reads one text as each kind of cell that has a syntax. What an export then shows must be read as the same.
func FuzzCells(f *testing.F) {
	for _, typed := range []string{
		"9900", "₩9,900", "-1,234,567원", "9.900", "9900.00", "９９００ KRW", "30%", "30.0", "0.3", "1E+05",
		"10:00-22:00 (픽업 20:00-21:30)", "9시 ~ 오후 4시 / 6pm / 19", "2027-01-01, 2027년 2월 3일 (수)", "우유, 밀 · 호두", "없음",
	} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, read := range []func(string) (int, *Flaw){readNumber, readPercentage} {
			if number, flaw := read(typed); flaw == nil {
				assert.InDelta(t, valueOf(t, typed), number, 0)
			}
		}
		for _, language := range []account.Language{account.Korean, account.English} {
			checkShown(t, typed, readWholeDay, func(hours calendar.DayHours) string { return showHours(hours, language) })
			checkShown(t, typed, readDates, func(dates []calendar.Date) string { return showDates(dates, language) })
			checkShown(t, typed, allergens.readList, func(list []food.Allergen) string { return allergens.show(language, list...) })
		}
	})
}

var (
	notInANumber = regexp.MustCompile(`[^-\d.,]`)
	thousands    = regexp.MustCompile(`,(\d{3})`)
)

// valueOf reads a number as a person would: a comma before three digits groups them, and any other is a decimal point.
func valueOf(t *testing.T, typed string) float64 {
	t.Helper()
	figures := notInANumber.ReplaceAllString(strings.ReplaceAll(norm.NFKC.String(typed), "−", "-"), "")
	value, err := strconv.ParseFloat(strings.ReplaceAll(thousands.ReplaceAllString(figures, "$1"), ",", "."), 64)
	require.NoError(t, err)
	return value
}

func readWholeDay(typed string) (calendar.DayHours, *Flaw) {
	hours, flaw := readHours(typed)
	hours.Weekday = "mon"
	var bad fault.Fields
	if week := calendar.ParseWeek(&bad, "hours", calendar.Week{hours}); flaw == nil && len(bad) == 0 {
		return week[0], nil
	}
	return hours, flawHours
}

func checkShown[V any](t *testing.T, typed string, read func(string) (V, *Flaw), show func(V) string) {
	t.Helper()
	if value, flaw := read(typed); flaw == nil {
		again, flaw := read(show(value))
		assert.Nil(t, flaw)
		assert.Equal(t, value, again)
	}
}
