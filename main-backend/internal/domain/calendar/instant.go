package calendar

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"lastcall/main-backend/internal/domain/text"
)

// ParseInstant reads RFC 3339, also where a query string has turned the plus of the offset into a space.
func ParseInstant(typed string) (time.Time, error) {
	instant, err := time.Parse(time.RFC3339, strings.ReplaceAll(text.Normalize(typed), " ", "+"))
	if err != nil || instant.Year() < 1970 || instant.Year() > 2999 {
		return time.Time{}, errors.New("must be an instant such as 2026-03-09T12:00:00Z")
	}
	return instant.UTC(), nil
}

// ParseBound reads one end of a period: an instant, or a date in the zone. A date stands for its start, so many days later.
func ParseBound(typed string, daysLater int, zone *time.Location) (time.Time, error) {
	if date, err := ParseDate(typed); err == nil {
		return date.AddDays(daysLater).Start(zone), nil
	}
	instant, err := ParseInstant(typed)
	if err != nil {
		return instant, fmt.Errorf("%w, or a date", err)
	}
	return instant, nil
}
