package insight

import (
	"math"
	"time"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
)

const (
	// OutlookDays is how many business days the advice looks back on.
	OutlookDays = 14
	// viewsPerLostUnit is a rule of thumb: one in ten who see a product sold out would have bought it.
	viewsPerLostUnit = 10
)

// DayResult is how a product did on one business day.
type DayResult struct {
	Date    calendar.Date
	OpensAt time.Time
	// Whole says that sales ran to the end of pickup and are over.
	Whole    bool
	Quantity int
	Sold     int
	// Wanted are the units of those who are on the waiting list, or were when it ended.
	Wanted int
	// LastSaleAt is the minute of the last sale.
	LastSaleAt time.Time
	Interest
}

// SellThrough returns the share of the quantity that was sold, from 0 to 1.
func (d DayResult) SellThrough() float64 {
	return float64(d.Sold) / float64(max(d.Quantity, 1))
}

// SoldOut reports whether every unit was sold.
func (d DayResult) SoldOut() bool { return d.Quantity > 0 && d.Sold == d.Quantity }

// TimeToSellOut returns the time from opening to the last sale, if the product sold out.
func (d DayResult) TimeToSellOut() (time.Duration, bool) {
	return d.LastSaleAt.Sub(d.OpensAt), d.SoldOut() && !d.LastSaleAt.IsZero()
}

// UnmetDemand estimates the units that the day could have sold on top. The waiting list counts in full, and takes the place of the guess from views.
// The guesses are at most the quantity, because one customer who keeps trying counts many times.
func (d DayResult) UnmetDemand() int {
	if !d.SoldOut() {
		return d.Wanted
	}
	guessed := d.RefusedOrders
	if d.Wanted == 0 {
		guessed += d.SoldOutViews / viewsPerLostUnit
	}
	return d.Wanted + int(min(guessed, int64(d.Quantity)))
}

// Advice is a quantity for the next business day, with the figures that it rests on.
type Advice struct {
	Quantity int
	// Days is zero if there is nothing to go by, and Quantity is then the present one.
	Days         int
	SoldOutDays  int
	AverageSold  float64
	AverageUnmet float64
}

// Advise suggests what the whole days sold and could have sold on average, rounded up.
func Advise(days []DayResult, dailyQuantity int) Advice {
	var advice Advice
	var sold, unmet int
	for _, day := range days {
		if day.Whole && day.Quantity > 0 {
			advice.Days++
			sold, unmet = sold+day.Sold, unmet+day.UnmetDemand()
			if day.SoldOut() {
				advice.SoldOutDays++
			}
		}
	}
	if advice.Days == 0 {
		return Advice{Quantity: dailyQuantity}
	}
	count := float64(advice.Days)
	advice.AverageSold, advice.AverageUnmet = float64(sold)/count, float64(unmet)/count
	advice.Quantity = min(int(math.Ceil(float64(sold+unmet)/count)), food.MaxQuantity)
	return advice
}
