package legal

import "time"

// RecordKind tells apart what is kept of an erased customer.
type RecordKind string

// The kinds of record.
const (
	// Contact is kept for as long as either of the others.
	Contact RecordKind = "contact"
	// Orders are the contracts, each with its payment and refunds.
	Orders     RecordKind = "orders"
	Complaints RecordKind = "complaints"
)

// Retention is how long records are kept, from the erasure. With zero, they are not.
type Retention struct {
	Orders, Complaints time.Duration
}

// Of returns the term of one kind.
func (r Retention) Of(kind RecordKind) time.Duration {
	return map[RecordKind]time.Duration{Contact: max(r.Orders, r.Complaints), Orders: r.Orders, Complaints: r.Complaints}[kind]
}
