package insight

import (
	"time"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

// MaxDeliveryAttempts is how often the dead-letter stream is tried before an entry is left pending.
const MaxDeliveryAttempts = 3

// The refusals of an operator's requests.
var (
	ErrFailureNotFound = fault.NotFound("failure")
	ErrHasCheckpoint   = fault.Conflict("checkpoint_exists", "the stream has a checkpoint, and needs no baseline")
)

// Delivery is whether a bad entry has reached the dead-letter stream.
type Delivery string

// The states of delivery.
const (
	DeliveryPending   Delivery = "pending"
	Delivered         Delivery = "delivered"
	DeliveryExhausted Delivery = "exhausted"
)

// Repair is whether the figures are right despite a bad entry. Delivering it repairs nothing.
type Repair string

// The states of repair.
const (
	RepairOpen       Repair = "open"
	RepairedByLedger Repair = "verified"
	Dismissed        Repair = "dismissed"
)

// Failure is the record of a bad entry.
type Failure struct {
	ID         uuid.UUID
	Stream     Stream
	Position   Position
	Payload    []byte
	Reason     string
	RecordedAt time.Time
	Delivery   Delivery
	Attempts   int
	LastError  string
	Repair     Repair
}

// AfterAttempt returns the state of delivery after an attempt, which Attempts already counts.
func (f Failure) AfterAttempt(err error) Delivery {
	switch {
	case err == nil:
		return Delivered
	case f.Attempts >= MaxDeliveryAttempts:
		return DeliveryExhausted
	}
	return DeliveryPending
}
