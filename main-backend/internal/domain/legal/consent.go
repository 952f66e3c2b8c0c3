package legal

import (
	"slices"
	"time"

	"lastcall/platform/fault"
)

// ErrOutdated refuses a consent to anything but the current version.
var ErrOutdated = fault.Conflict("terms_outdated", "that is not the current version; show the current one, and ask again")

// Subject is what a consent is about: a Kind, or Age.
type Subject string

// Age is the confirmation of being 14 or older. It has no version, and is asked for once.
const Age Subject = "age"

// Consent is one entry of a record that only grows.
type Consent struct {
	Subject Subject
	Version int
	GivenAt time.Time
}

// Answer is what a person has ticked.
type Answer struct {
	Versions  map[Kind]int
	OldEnough bool
}

// Standing is what one account has agreed to, beside the current editions.
type Standing struct {
	Current []Edition
	Given   []Consent
}

// Due returns the current editions that the account has not agreed to.
func (s Standing) Due() []Edition {
	return slices.DeleteFunc(slices.Clone(s.Current), func(e Edition) bool { return s.has(Subject(e.Kind), e.Version) })
}

// AgeDue reports whether the account has yet to confirm its age. Nobody is asked before something is published.
func (s Standing) AgeDue() bool { return len(s.Current) > 0 && !s.has(Age, 0) }

// Agree returns the consents to add. It takes all that is due or nothing, so whoever has agreed to a document has confirmed their age.
func (s Standing) Agree(answer Answer, now time.Time) ([]Consent, error) {
	for kind, version := range answer.Versions {
		if version != 0 && !slices.ContainsFunc(s.Current, func(e Edition) bool { return e.Kind == kind && e.Version == version }) {
			return nil, ErrOutdated
		}
	}
	var bad fault.Fields
	var added []Consent
	for _, due := range s.Due() {
		if answer.Versions[due.Kind] == 0 {
			bad.Add(string(due.Kind), "is required")
		}
		added = append(added, Consent{Subject: Subject(due.Kind), Version: due.Version, GivenAt: now})
	}
	if s.AgeDue() {
		if !answer.OldEnough {
			bad.Add("aged_14_or_older", "is required, and must be true")
		}
		added = append(added, Consent{Subject: Age, GivenAt: now})
	}
	if err := bad.Err(); err != nil {
		return nil, err
	}
	return added, nil
}

func (s Standing) has(subject Subject, version int) bool {
	return slices.ContainsFunc(s.Given, func(c Consent) bool { return c.Subject == subject && c.Version == version })
}
