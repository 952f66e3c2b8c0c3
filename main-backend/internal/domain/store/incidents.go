package store

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// ErrRecalled refuses more stock of a recalled product.
var ErrRecalled = fault.Conflict("product_recalled", "the product has been recalled for this business day")

// Recall takes back all that was sold of a product on one business day. Its buyers are shown the reason.
type Recall struct {
	ProductID uuid.UUID
	Reason    string
	// By is the account or API key, unless it was an operator.
	By uuid.UUID
}

// Incidents are what has turned out to be wrong with a business day. They reach its ended orders too, and are never undone.
type Incidents struct {
	Recalls []Recall
	// FoundClosed says that customers came, and the store was not open.
	FoundClosed bool
}

// Count only ever rises.
func (i Incidents) Count() int {
	if i.FoundClosed {
		return len(i.Recalls) + 1
	}
	return len(i.Recalls)
}

// RecallOf returns the product's recall, if it has one.
func (i Incidents) RecallOf(productID uuid.UUID) (Recall, bool) {
	at := slices.IndexFunc(i.Recalls, func(recall Recall) bool { return recall.ProductID == productID })
	if at < 0 {
		return Recall{}, false
	}
	return i.Recalls[at], true
}

// Recalled reports whether the product has a recall.
func (i Incidents) Recalled(productID uuid.UUID) bool {
	_, found := i.RecallOf(productID)
	return found
}

// ParseRecall returns a recall and its date in their normal form.
func ParseRecall(productID uuid.UUID, date calendar.Date, reason string) (Recall, calendar.Date, error) {
	var bad fault.Fields
	date, err := calendar.ParseDate(string(date))
	bad.Check("business_date", err)
	recall := Recall{ProductID: productID, Reason: text.Required(&bad, "reason", reason, 200)}
	return recall, date, bad.Err()
}

// WithRecall takes a product that has not been recalled yet.
func (d Day) WithRecall(recall Recall) Day {
	d.Recalls = append(slices.Clip(d.Recalls), recall)
	return d
}

// AsFoundClosed also ends the day's sales, if it is under way.
func (d Day) AsFoundClosed(now time.Time) Day {
	if d.FoundClosed = true; d.UnderWay(now) && !d.ClosedEarly() {
		d.ClosedEarlyAt = now
	}
	return d
}
