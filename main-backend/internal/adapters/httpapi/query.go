package httpapi

import (
	"strconv"
	"strings"
	"time"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/fault"
)

// commaLists takes both ?a=x,y and ?a=x&a=y. Dropping the second allergen of either would be dangerous.
func commaLists[T ~string](lists []string) []T {
	items := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' })
	return convert(items, func(item string) T { return T(item) })
}

// degrees is read from text, because zero is a place too.
func degrees(bad *fault.Fields, field, typed string) *float64 {
	if typed == "" {
		return nil
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
	if err != nil {
		bad.Add(field, "must be a number of degrees, such as 37.556")
	}
	return &value
}

func optionalInstant(bad *fault.Fields, field, typed string) time.Time {
	if typed == "" {
		return time.Time{}
	}
	at, err := calendar.ParseInstant(typed)
	bad.Check(field, err)
	return at
}
