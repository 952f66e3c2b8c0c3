// Package page cuts lists into pages that are found again by an opaque cursor.
package page

import (
	"bytes"
	"encoding/base64"
	"encoding/json"

	"lastcall/platform/fault"
)

// MaxLimit is the size of the largest page.
const MaxLimit = 100

// Request asks for one page. HTTP inputs embed it.
type Request struct {
	Limit  int    `query:"limit" default:"20" minimum:"1" maximum:"100" doc:"Items per page"`
	Cursor string `query:"cursor" maxLength:"1024" doc:"The next_cursor of the page before"`
}

// List is one page. NextCursor is nil on the last.
type List[T any] struct {
	Items      []T     `json:"items" nullable:"false"`
	NextCursor *string `json:"next_cursor"`
}

// After returns the sort key of the last item already seen, or nil for the first page.
func After[K any](r Request) (*K, error) {
	if r.Cursor == "" {
		return nil, nil //nolint:nilnil // The first page comes after nothing.
	}
	var key K
	raw, err := base64.RawURLEncoding.DecodeString(r.Cursor)
	if err != nil || bytes.Contains(raw, []byte(`\u0000`)) || json.Unmarshal(raw, &key) != nil {
		return nil, fault.Invalid("cursor", "is not a cursor of this list")
	}
	return &key, nil
}

// Cut makes a page from a query that asked for Limit+1 rows: the extra one shows that more follow.
func Cut[T, K any](r Request, rows []T, key func(T) K) (List[T], error) {
	if len(rows) <= r.Limit {
		return List[T]{Items: append([]T{}, rows...)}, nil
	}
	raw, err := json.Marshal(key(rows[r.Limit-1]))
	if err != nil {
		return List[T]{}, err
	}
	return List[T]{Items: rows[:r.Limit], NextCursor: new(base64.RawURLEncoding.EncodeToString(raw))}, nil
}

// Map converts the items of a page and keeps its cursor.
func Map[T, U any](list List[T], convert func(T) U) List[U] {
	items := make([]U, len(list.Items))
	for i, item := range list.Items {
		items[i] = convert(item)
	}
	return List[U]{Items: items, NextCursor: list.NextCursor}
}

// All follows the cursors to the end, for a subcommand that prints a whole list.
func All[T any](next func(Request) (List[T], error)) (List[T], error) {
	all := List[T]{Items: []T{}}
	for request := (Request{Limit: MaxLimit}); ; {
		list, err := next(request)
		all.Items = append(all.Items, list.Items...)
		if err != nil || list.NextCursor == nil {
			return all, err
		}
		request.Cursor = *list.NextCursor
	}
}
