package order

import (
	"crypto/rand"
	"regexp"
	"strings"
	"time"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	pickupCodeLength = 8
	lookAlikes       = "ILO" // rand.Text has no 0 or 1 to begin with.
)

// PickupCode is what the person who collects an order shows.
type PickupCode string

var pickupCodeForm = regexp.MustCompile(`^[A-Z0-9]{8}$`)

// ParsePickupCode takes a code in either letter case, with hyphens or spaces.
func ParsePickupCode(typed string) (PickupCode, error) {
	code := strings.ToUpper(text.Compact(typed))
	if !pickupCodeForm.MatchString(code) {
		return "", fault.Invalid("code", "must be %d letters and digits", pickupCodeLength)
	}
	return PickupCode(code), nil
}

func newPickupCode() PickupCode {
	var code []rune
	for len(code) < pickupCodeLength {
		for _, character := range rand.Text() {
			if !strings.ContainsRune(lookAlikes, character) {
				code = append(code, character)
			}
		}
	}
	return PickupCode(code[:pickupCodeLength])
}

// Accept is the seller's promise to have the order ready.
func (o *Order) Accept(note string, now time.Time) error {
	cause, err := typedCause(BySeller, "", note)
	switch {
	case err != nil:
		return err
	case o.state.Status == Paid:
		o.become(Accepted, EventAccepted, cause, now)
	case !o.state.Status.Sold() || !o.state.Saw(EventAccepted):
		return ErrInvalidState
	}
	return nil
}

// Redeem hands the order over. Unlike other changes, a repeat is refused: the food is gone.
func (o *Order) Redeem(now time.Time) error {
	switch {
	case o.state.Status == Completed:
		return ErrAlreadyPickedUp
	case !o.state.Status.Uncollected():
		return ErrInvalidState
	}
	o.become(Completed, EventCompleted, Cause{Actor: BySeller}, now)
	return nil
}
