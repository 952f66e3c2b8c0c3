package insight

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// Interval is the width of a candle.
type Interval string

// BusinessDay runs from one opening to the next, so a refund after the close counts on the day that it follows.
const BusinessDay Interval = "1d"

var intervals = []Interval{"1m", "5m", "30m", "1h", BusinessDay}

// Width returns the interval's length, or zero for BusinessDay.
func (i Interval) Width() time.Duration {
	width, _ := time.ParseDuration(string(i))
	return width
}

// Series asks for a product's candles or counts, from the one that holds From to the last that starts before To.
type Series struct {
	StoreID   uuid.UUID
	ProductID uuid.UUID
	Interval  Interval
	From, To  time.Time
}

// ParseSeries takes instants or the store's dates, where "to" includes its day. It defaults to the last 100 intervals.
func ParseSeries(interval Interval, from, to string, zone *time.Location, now time.Time) (Series, error) {
	var bad fault.Fields
	s := Series{Interval: text.Choice(&bad, "interval", interval, intervals), To: now.Add(time.Minute)}
	if to != "" {
		s.To = parseBound(&bad, "to", to, 1, zone)
	}
	if s.From = s.To.Add(-100 * s.Interval.Width()); s.Interval == BusinessDay {
		s.From = s.To.AddDate(0, 0, -100)
	}
	if from != "" {
		s.From = parseBound(&bad, "from", from, 0, zone)
	}
	if len(bad) == 0 && to != "" && s.To.Before(s.From) {
		bad.Add("to", "must not be before from")
	}
	return s, bad.Err()
}

func parseBound(bad *fault.Fields, field, typed string, daysLater int, zone *time.Location) time.Time {
	instant, err := calendar.ParseBound(typed, daysLater, zone)
	bad.Check(field, err)
	return instant
}

// Bar is a candle of any interval, as it is shown. Its prices are nil if it has only refunds.
type Bar struct {
	Start                  time.Time
	Open, High, Low, Close *money.KRW
	Units                  int64
	Revenue                money.KRW
	RefundedUnits          int64
	RefundedAmount         money.KRW
	// Verified says that the interval is over and that all of it has been recomputed from the ledger.
	Verified bool
}

// Tally is the demand in one interval.
type Tally struct {
	Start time.Time
	Interest
}
