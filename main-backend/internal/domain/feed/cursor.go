package feed

import (
	"encoding/base64"
	"encoding/binary"
	"time"

	"lastcall/platform/fault"
)

// ErrCursorExpired refuses to go on where events may be missing.
var ErrCursorExpired = fault.Conflict("cursor_expired", "events after this cursor are no longer kept: read the orders again, and start without a cursor")

// Retention is how long events and their deliveries are kept.
const Retention = 30 * 24 * time.Hour

// Position orders the events of all stores as they became visible. Zero is before all that are kept.
type Position int64

// ParseCursor reads what Cursor has written. The empty cursor is position zero.
func ParseCursor(cursor string) (Position, error) {
	if cursor == "" {
		return 0, nil
	}
	var position Position
	raw, err := base64.RawURLEncoding.DecodeString(cursor)
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &position)
	}
	if err != nil || position <= 0 || position >= latestPosition || position.Cursor() != cursor {
		return 0, fault.Invalid("after", "is not a cursor of this feed")
	}
	return position, nil
}

// latestPosition is centuries away, since positions follow the clock's microseconds.
const latestPosition = 1 << 54

// Cursor returns the position as clients hold it.
func (p Position) Cursor() string {
	raw, _ := binary.Append(nil, binary.BigEndian, p) // A number always encodes.
	return base64.RawURLEncoding.EncodeToString(raw)
}

// Span is the part of the feed that can be read. No event will ever appear at or before Head.
type Span struct {
	// Pruned is the highest position that has been removed for its age.
	Pruned Position
	Head   Position
}

// Check refuses a reader who may have missed events.
func (s Span) Check(after Position) error {
	if after != 0 && after < s.Pruned {
		return ErrCursorExpired
	}
	return nil
}

// Page is some events, and where to go on from.
type Page struct {
	Events []Event
	Next   Position
	More   bool
}

// Cut makes a page from a read of limit+1 events up to the head.
// The last page leads to the head, so that the cursor of a quiet store does not grow old.
func (s Span) Cut(events []Event, after Position, limit int) Page {
	if len(events) > limit {
		return Page{Events: events[:limit], Next: events[limit-1].Position, More: true}
	}
	return Page{Events: events, Next: max(after, s.Head)}
}
