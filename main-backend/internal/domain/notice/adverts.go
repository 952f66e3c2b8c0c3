package notice

import (
	"time"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

const (
	// advertLifetime is short, because the food will soon be gone.
	advertLifetime = 30 * time.Minute

	nightStarts, nightEnds = 21, 8
)

// korea has no summer time. The night is the law's, and so does not follow the store's zone.
var korea = time.FixedZone("KST", 9*60*60)

// ErrNoConsent refuses a link that names no consent.
var ErrNoConsent = fault.NotFound("consent")

// Consent is one decision about adverts by push or mail. The zero Consent allows none.
type Consent struct {
	// ID cannot be guessed. It is in each advert mail, and lets its holder stop them without signing in.
	ID      uuid.UUID
	Adverts bool
	// Night also allows them from 21:00 to 08:00.
	Night     bool
	DecidedAt time.Time
}

// NewConsent refuses the night's consent without the other.
func NewConsent(adverts, night bool, now time.Time) (Consent, error) {
	if night && !adverts {
		return Consent{}, fault.Invalid("night", "needs the consent to adverts")
	}
	return Consent{Adverts: adverts, Night: night, DecidedAt: now}, nil
}

// AdvertEnds returns the time from which an advert that is sent now must no longer arrive. It may have passed.
func (c Consent) AdvertEnds(n Notice, now time.Time) time.Time {
	stale, local := n.At.Add(advertLifetime), now.In(korea)
	evening := time.Date(local.Year(), local.Month(), local.Day(), nightStarts, 0, 0, 0, korea)
	switch {
	case !c.Adverts || !c.Night && local.Hour() < nightEnds:
		return now
	case !c.Night && evening.Before(stale):
		return evening
	}
	return stale
}
