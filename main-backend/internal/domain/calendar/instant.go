package calendar

import (
	"errors"
	"strings"
	"time"
)

// ParseInstant reads RFC 3339, also where a query string has turned the plus of the offset into a space.
func ParseInstant(typed string) (time.Time, error) {
	instant, err := time.Parse(time.RFC3339, strings.ReplaceAll(strings.TrimSpace(typed), " ", "+"))
	if err != nil || instant.Year() < 1970 || instant.Year() > 2999 {
		return time.Time{}, errors.New("must be an instant such as 2026-03-09T12:00:00Z")
	}
	return instant.UTC(), nil
}
