// Package webhook decides where events are sent, when a failed delivery is tried again, and when an endpoint is given up.
package webhook

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"net/url"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// MaxEndpoints is how many one owner can have.
	MaxEndpoints = 1000
	// SecretOverlap is how long a secret still signs after it has been replaced.
	SecretOverlap = 24 * time.Hour

	// lastingFailure is a little less than the retries of one delivery take.
	lastingFailure = 72 * time.Hour
	// slowDownPause is for a receiver that is overloaded, and does not say for how long.
	slowDownPause = 5 * time.Second
	mostAtOnce    = 8
)

// The refusals of an endpoint.
var (
	ErrNotFound = fault.NotFound("webhook")
	ErrTooMany  = fault.Conflict("too_many_webhooks", "delete a webhook before you add another")
	ErrDisabled = fault.Conflict("webhook_disabled", "enable the webhook first")
)

// Status says whether an endpoint gets events, or else why not.
type Status string

// The statuses.
const (
	Enabled Status = "enabled"
	// Gone has answered 410.
	Gone Status = "gone"
	// KeptFailing has accepted nothing for days.
	KeptFailing Status = "kept_failing"
)

// Subscription is what an owner chooses. An empty list means all, also those that come later.
type Subscription struct {
	URL      string
	Types    []feed.Type
	StoreIDs []uuid.UUID
}

// Parse returns the subscription as it is stored.
func (s Subscription) Parse(allowed Destinations) (Subscription, error) {
	var bad fault.Fields
	s.URL = text.Normalize(s.URL)
	bad.Check("url", allowed.CheckURL(s.URL))
	s.Types = text.Choices(&bad, "event_types", s.Types, feed.Types)
	s.StoreIDs = slices.Compact(slices.SortedFunc(slices.Values(s.StoreIDs), func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }))
	return s, bad.Err()
}

// Endpoint is one receiver of an owner's events.
type Endpoint struct {
	ID      uuid.UUID
	OwnerID uuid.UUID
	Subscription
	Status    Status
	CreatedAt time.Time
	Health
}

// Health is how the attempts since the last success have gone.
type Health struct {
	Failures     int
	FailingSince time.Time
	PausedUntil  time.Time
}

// NewSecret returns a key for signatures, as Standard Webhooks writes one.
func NewSecret() string {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // It never fails.
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// Host names the endpoint in a notice. The rest of its address may hold a token.
func (e *Endpoint) Host() string {
	parsed, err := url.Parse(e.URL)
	if err != nil {
		return ""
	}
	return parsed.Host
}

// Subscribe replaces the owner's choices. A new address does not inherit the failures of the old one.
func (e *Endpoint) Subscribe(to Subscription) {
	if to.URL != e.URL {
		e.Health = Health{}
	}
	e.Subscription = to
}

// Enable gives the endpoint a new start.
func (e *Endpoint) Enable() { e.Status, e.Health = Enabled, Health{} }

// Wake ends a pause, because the owner wants something sent now.
func (e *Endpoint) Wake() error {
	if e.Status != Enabled {
		return ErrDisabled
	}
	e.PausedUntil = time.Time{}
	return nil
}

// Room returns how many deliveries may be sent at once. A receiver that is in trouble gets one at a time.
func (e *Endpoint) Room(now time.Time) int {
	switch {
	case e.Status != Enabled || now.Before(e.PausedUntil):
		return 0
	case e.Failures > 0:
		return 1
	}
	return mostAtOnce
}

// Observe takes in how an attempt went. A failed test does not count as a failure, since it is not tried again.
func (e *Endpoint) Observe(sent feed.Type, outcome Outcome, now time.Time) {
	switch {
	case e.Status != Enabled:
	case outcome.Accepted():
		e.Failures, e.FailingSince = 0, time.Time{}
	case outcome.gone():
		e.Status = Gone
	case sent != feed.Test:
		e.fail(outcome, now)
	}
}

func (e *Endpoint) fail(outcome Outcome, now time.Time) {
	if e.Failures++; e.Failures == 1 {
		e.FailingSince = now
	}
	if until := now.Add(outcome.pause()); until.After(e.PausedUntil) {
		e.PausedUntil = until
	}
	// Time alone is not enough: it may have passed while nothing was tried.
	if e.Failures >= MaxTries && now.Sub(e.FailingSince) >= lastingFailure {
		e.Status = KeptFailing
	}
}
