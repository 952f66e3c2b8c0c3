package ledger

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// The most days that a report covers. A chain's first page reads every sale of every store.
const (
	MaxStoreDays = 366
	MaxChainDays = 92
)

// Period is a range of business days, both ends included.
type Period struct {
	From, To calendar.Date
}

// ParsePeriod refuses a range that runs backwards or has more days than the limit.
func ParsePeriod(from, to string, maxDays int) (Period, error) {
	var bad fault.Fields
	var period Period
	var err error
	period.From, err = calendar.ParseDate(from)
	bad.Check("from", err)
	period.To, err = calendar.ParseDate(to)
	bad.Check("to", err)
	if len(bad) == 0 && (period.To < period.From || period.To >= period.From.AddDays(maxDays)) {
		bad.Add("to", "must not be before from, and the period must have at most %d days", maxDays)
	}
	return period, bad.Err()
}

// Totals sum up the entries and tallies that were recorded on some days.
type Totals struct {
	Gross    money.KRW
	Refunded money.KRW
	// Orders are those that were sold.
	Orders int
	Tally
}

// Net is what customers have paid for in the end. The store keeps that, and what is Covered.
func (t Totals) Net() money.KRW { return t.Gross - t.Refunded }

func (t *Totals) add(other Totals) {
	t.Gross += other.Gross
	t.Refunded += other.Refunded
	t.Orders += other.Orders
	t.MealsSaved += other.MealsSaved
	t.Owed += other.Owed
	t.SettledOutside += other.SettledOutside
	t.Covered += other.Covered
}

// DatedTotals are those of a business day, or of the week that starts on the date.
type DatedTotals struct {
	Date calendar.Date
	Totals
}

// StoreTotals are those of one store of a chain. Owed is what was owed at the period's end.
type StoreTotals struct {
	StoreID   uuid.UUID
	StoreName string
	Totals
}

// SumOfStores adds up a chain.
func SumOfStores(stores []StoreTotals) (sum Totals) {
	for _, one := range stores {
		sum.add(one.Totals)
	}
	return sum
}

// Sum adds up days or weeks.
func Sum(parts []DatedTotals) Totals {
	var sum Totals
	for _, part := range parts {
		sum.add(part.Totals)
	}
	return sum
}

// ByWeek adds days, which are in order, into weeks from Monday to Sunday.
func ByWeek(days []DatedTotals) []DatedTotals {
	var weeks []DatedTotals
	for _, day := range days {
		monday := day.Date.AddDays(-slices.Index(calendar.Weekdays, day.Date.Weekday()))
		if len(weeks) == 0 || weeks[len(weeks)-1].Date != monday {
			weeks = append(weeks, DatedTotals{Date: monday})
		}
		weeks[len(weeks)-1].add(day.Totals)
	}
	return weeks
}
