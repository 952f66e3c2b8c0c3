package httpapi

import "time"

// convert never returns nil, so that an empty list is [] in JSON.
func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

// orNull makes a value that does not apply null in JSON.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func instant(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC())
}

// orZero reads a body that may be left out.
func orZero[T any](body *T) T {
	if body == nil {
		return *new(T)
	}
	return *body
}

func orEmpty[T any](items []T) []T { return append([]T{}, items...) }
