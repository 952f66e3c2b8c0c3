package webhook

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/platform/fault"
)

// ErrDeliveryNotFound refuses an event that the endpoint was never due, or that is too old.
var ErrDeliveryNotFound = fault.NotFound("delivery")

// retryWaits are those that Standard Webhooks suggests.
var retryWaits = [...]time.Duration{
	5 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

const (
	// MaxTries is how often a delivery is tried before it has failed.
	MaxTries = len(retryWaits) + 1
	// LongestPause bounds what a receiver can ask for.
	LongestPause = 24 * time.Hour
)

// DeliveryStatus is how far a delivery has got.
type DeliveryStatus string

// The statuses of a delivery.
const (
	Pending   DeliveryStatus = "pending"
	Succeeded DeliveryStatus = "succeeded"
	Failed    DeliveryStatus = "failed"
)

// Problem is why an attempt got no answer.
type Problem string

// The problems.
const (
	TimedOut       Problem = "timeout"
	AddressRefused Problem = "address_refused"
	BadCertificate Problem = "bad_certificate"
	Unreachable    Problem = "unreachable"
)

// Outcome is how an attempt went. It has an HTTP status or a problem.
type Outcome struct {
	HTTPStatus int
	Problem    Problem
	RetryAfter time.Duration
}

// Accepted reports whether the receiver has taken the event.
func (o Outcome) Accepted() bool { return o.HTTPStatus/100 == 2 }

func (o Outcome) gone() bool { return o.HTTPStatus == 410 }

// pause is how long the receiver should be left alone.
func (o Outcome) pause() time.Duration {
	if o.RetryAfter <= 0 && slices.Contains([]int{429, 502, 503, 504}, o.HTTPStatus) {
		return slowDownPause
	}
	return min(max(o.RetryAfter, 0), LongestPause)
}

// Delivery is one event on its way to one endpoint.
type Delivery struct {
	EndpointID uuid.UUID
	Event      feed.Event
	Status     DeliveryStatus
	// Attempts counts them all, and Tries those since the last replay.
	Attempts      int
	Tries         int
	NextAttemptAt time.Time
	LastAttemptAt time.Time
	Last          Outcome
}

// Record takes in an attempt, and plans the next.
// It adds up to a tenth to each wait, so that deliveries which failed together do not all come back together.
func (d *Delivery) Record(outcome Outcome, now time.Time) {
	d.Attempts, d.Tries, d.Last, d.LastAttemptAt, d.NextAttemptAt = d.Attempts+1, d.Tries+1, outcome, now, time.Time{}
	switch {
	case outcome.Accepted():
		d.Status = Succeeded
	case d.Tries >= MaxTries || d.Event.Type == feed.Test:
		d.Status = Failed
	default:
		wait := max(retryWaits[d.Tries-1], outcome.pause())
		d.NextAttemptAt = now.Add(wait + rand.N(wait/10))
	}
}
