package complaint

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	maxNotes = 50
	// witnessesNeeded is how many customers must say that a store was closed.
	witnessesNeeded = 2
)

// ErrDayNotClosable refuses to refund a whole day.
var ErrDayNotClosable = fault.Conflict("day_not_closable", "two customers must have found the store closed, and it must have handed nothing over on that day")

// Note is for operators only.
type Note struct {
	Operator string
	At       time.Time
	Text     string
}

// Decision is an operator's.
type Decision struct {
	Outcome  Outcome
	Operator string
	// Reply is for the customer, and Note is not.
	Reply, Note string
	// Refund is nil for none. Covered is whether the marketplace bears it.
	Refund  *order.RefundTerms
	Covered bool
}

// Upholding returns the decision for each complaint of a day that is closed as a whole.
func Upholding(operator, reply string) (Decision, error) {
	var bad fault.Fields
	decision := Decision{Outcome: Upheld, Operator: operator, Reply: text.Required(&bad, "reply", reply, maxText)}
	return decision, bad.Err()
}

// AddNote keeps an operator's note.
func (c *Complaint) AddNote(operator, field, typed string, now time.Time) error {
	var bad fault.Fields
	note := Note{Operator: operator, At: now, Text: text.Required(&bad, field, typed, maxText)}
	if len(c.state.Notes) >= maxNotes {
		bad.Add(field, "a complaint has at most %d notes", maxNotes)
	}
	if c.state.Status == Closed {
		return ErrClosed
	} else if len(bad) == 0 {
		c.state.Notes = append(slices.Clip(c.state.Notes), note)
	}
	return bad.Err()
}

// Decide closes the complaint, and makes its refund on the order. If a store was closed, that is always all of the order.
func (c *Complaint) Decide(decision Decision, o *order.Order, now time.Time) error {
	var bad fault.Fields
	outcome, reply := text.Choice(&bad, "outcome", decision.Outcome, []Outcome{Upheld, Rejected}), text.Required(&bad, "reply", decision.Reply, maxText)
	wasClosed := outcome == Upheld && c.state.Kind == StoreClosed
	if wasClosed && decision.Refund != nil && !decision.Refund.Whole() {
		bad.Add("refund", "must be left out: if the store was closed, all of the order is refunded")
	}
	if c.state.Status == Closed {
		return ErrClosed
	}
	err, before := bad.Err(), o.State().Refund.Total
	if err == nil && text.Normalize(decision.Note) != "" {
		err = c.AddNote(decision.Operator, "note", decision.Note, now)
	}
	switch {
	case err != nil:
	case wasClosed:
		o.RefundAsStoreWasClosed(order.ByOperator, now)
	case decision.Refund != nil:
		err = o.RefundOn(*decision.Refund, order.ByOperator, now)
	}
	if err != nil {
		return err
	}
	if decision.Covered {
		o.CoverRefundsAbove(before)
	}
	c.state.Reply, c.state.DecidedBy, c.state.Refunded = reply, decision.Operator, c.state.Refunded+o.State().Refund.Total-before
	if wasClosed { // Closing the day may have refunded the order already.
		c.state.Refunded = o.State().RefundedSinceComplaint()
	}
	c.close(outcome, now)
	return nil
}

// Release ends the order's dispute, once the complaint has been closed. A shop that has paid everything back
// to a customer who found it closed has admitted that, so the order is no no-show.
func (c *Complaint) Release(o *order.Order, now time.Time) {
	by := order.ByOperator
	if c.state.Outcome == Resolved {
		by = order.BySystem
		if state := o.State(); c.state.Kind == StoreClosed && c.state.Refunded > 0 && state.Refund.Total == state.Charged {
			o.RefundAsStoreWasClosed(by, now)
		}
	}
	o.CloseComplaint(by, now)
}

// Corroborated takes a day's complaints that the store was closed, and reports whether enough customers stand by theirs.
func Corroborated(reports []State) bool {
	customers := map[uuid.UUID]bool{}
	for _, report := range reports {
		if report.Outcome != Rejected && (report.Outcome != Resolved || report.Refunded > 0) {
			customers[report.Order.CustomerID] = true
		}
	}
	return len(customers) >= witnessesNeeded
}
