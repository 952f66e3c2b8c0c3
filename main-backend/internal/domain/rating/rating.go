// Package rating is what customers think of the orders that they have collected.
package rating

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// Months is how long a rating counts.
	Months = 6
	// leastShown keeps one customer from deciding what a store looks like.
	leastShown = 5
	mostStars  = 5
	poorStars  = 2
)

// ErrNotFound refuses an order that has no rating.
var ErrNotFound = fault.NotFound("rating")

// Tag says what was good or bad. There is no free text.
type Tag string

// Tags lists the good ones first.
var Tags = []Tag{"tasty", "fresh", "good_value", "generous", "friendly", "quick_pickup", "stale", "small_portion", "not_as_described", "unfriendly", "long_wait"}

// Rating is that of one collected order.
type Rating struct {
	OrderID, StoreID uuid.UUID
	// CollectedAt dates it, so that changing it does not make it count longer.
	CollectedAt time.Time
	Stars       int
	Tags        []Tag
}

// Parse returns the rating in its normal form.
func Parse(typed Rating) (Rating, error) {
	var bad fault.Fields
	if typed.Tags = text.Choices(&bad, "tags", typed.Tags, Tags); typed.Stars < 1 || typed.Stars > mostStars {
		bad.Add("stars", "must be from 1 to %d", mostStars)
	}
	return typed, bad.Err()
}

// Poor reports whether the customer may have something to complain of.
func (r Rating) Poor() bool { return r.Stars <= poorStars }

// Replacing returns what the rating adds to its store's score. The earlier one is zero if there is none.
func (r Rating) Replacing(earlier Rating) Score {
	if earlier.Stars == 0 {
		return Score{Stars: r.Stars, Count: 1}
	}
	return Score{Stars: r.Stars - earlier.Stars}
}

// CountsSince returns the moment from which ratings count.
func CountsSince(now time.Time) time.Time { return now.AddDate(0, -Months, 0) }

// Score adds ratings up.
type Score struct {
	Stars, Count int
}

// Shown reports whether there are enough ratings to show their average to customers.
func (s Score) Shown() bool { return s.Count >= leastShown }

// Average is rounded to a tenth, and zero without a rating.
func (s Score) Average() float64 {
	if s.Count == 0 {
		return 0
	}
	return float64((s.Stars*20+s.Count)/(s.Count*2)) / 10
}

// Trend is what a seller sees of the ratings that count.
type Trend struct {
	Score
	// Months are oldest first, and Tags the most used first.
	Months []MonthScore
	Tags   []TagCount
}

// MonthScore is that of a month in Korea.
type MonthScore struct {
	Month calendar.Month
	Score
}

// TagCount is how many ratings have the tag.
type TagCount struct {
	Tag   Tag
	Count int
}
