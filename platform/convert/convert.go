// Package convert has the small conversions that adapters need between their own types and the domain's.
package convert

import "time"

// Slice converts each item. It never returns nil, so that an empty list is [] in JSON.
func Slice[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

// OrEmpty makes a nil list [] in JSON.
func OrEmpty[T any](items []T) []T { return append([]T{}, items...) }

// OrNull makes a zero value null in JSON.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Instant is OrNull for a time, which it gives in UTC.
func Instant(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC())
}

// OrZero reads a body that may be left out.
func OrZero[T any](body *T) T {
	if body == nil {
		return *new(T)
	}
	return *body
}
