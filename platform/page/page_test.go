package page_test

import (
	"encoding/base64"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// numbers lists 1 to last, as a query with a limit would.
func numbers(last int) func(page.Request) (page.List[int], error) {
	return func(r page.Request) (page.List[int], error) {
		after, err := page.After[int](r)
		if err != nil {
			return page.List[int]{}, err
		}
		if after == nil {
			after = new(0)
		}
		var rows []int
		for n := *after + 1; n <= last && len(rows) <= r.Limit; n++ {
			rows = append(rows, n)
		}
		return page.Cut(r, rows, func(n int) int { return n })
	}
}

func TestTheCursorsLeadThroughEachItemOnce(t *testing.T) {
	for _, size := range []int{0, 1, 99, 100, 101, 200, 201} {
		want := []int{}
		for n := range size {
			want = append(want, n+1)
		}
		all, err := page.All(numbers(size))
		require.NoError(t, err)
		assert.Equal(t, page.List[int]{Items: want}, all)
	}
}

func TestAFullLastPageHasNoCursor(t *testing.T) {
	list, err := numbers(2)(page.Request{Limit: 2})
	require.NoError(t, err)
	assert.Equal(t, page.List[int]{Items: []int{1, 2}}, list)
}

func TestACursorFromElsewhereIsRefused(t *testing.T) {
	encode := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	for _, cursor := range []string{"not base64!", encode("{"), encode("7"), encode(`"a\u0000"`)} {
		_, err := page.After[string](page.Request{Cursor: cursor})
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err), cursor)
	}
}
