// Package revision keeps an edit from undoing another that its author has not seen.
package revision

import (
	"slices"

	"lastcall/platform/fault"
)

// ErrOutdated refuses an edit of an earlier revision.
var ErrOutdated = fault.New(fault.KindOutdated, "precondition_failed", "this has been changed since it was read; read it again")

// Number rises with each edit.
type Number int64

// First is the number of something new.
const First Number = 1

// Seen are the revisions that an edit may replace. Nil allows any.
type Seen []Number

// Check refuses unless the current revision has been seen.
func (s Seen) Check(current Number) error {
	if s != nil && !slices.Contains(s, current) {
		return ErrOutdated
	}
	return nil
}
