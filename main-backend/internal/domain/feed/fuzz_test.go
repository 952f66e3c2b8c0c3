package feed_test

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// listKey has each kind of field that the lists sort by.
type listKey struct {
	At   time.Time
	ID   uuid.UUID
	Rank int64
	Name string
}

// FuzzCursors gives the feed and the lists a cursor that a client has made up, and one of their own.
func FuzzCursors(f *testing.F) {
	for _, text := range []string{
		"", "null", "AAZF1xS0AAA", `{"At":"2027-01-01T09:00:00.5+09:00","ID":"019b5701-2a80-7b11-9c3d-6e8f1a2b4c5d","Rank":-3,"Name":"빵"}`,
		`{"Name":"\u0000"}`, `{"Name":"\ud800"}`, `{"At":"0001-01-01T00:00:00Z"}`, `{"Rank":1e99}`,
	} {
		f.Add(text, int64(1_798_761_600_000_000))
	}
	f.Fuzz(func(t *testing.T, text string, number int64) {
		for _, cursor := range []string{text, base64.RawURLEncoding.EncodeToString([]byte(text))} {
			checkFeedCursor(t, cursor)
			checkListCursor(t, cursor)
		}
		if position := feed.Position(number); position > 0 && position < 1<<54 {
			again, err := feed.ParseCursor(position.Cursor())
			require.NoError(t, err)
			assert.Equal(t, position, again)
		}
	})
}

func checkFeedCursor(t *testing.T, cursor string) {
	t.Helper()
	if position, err := feed.ParseCursor(cursor); err != nil {
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err))
	} else if cursor != "" {
		assert.Positive(t, position)
		assert.Equal(t, cursor, position.Cursor(), "a position has one spelling")
	}
}

func checkListCursor(t *testing.T, cursor string) {
	t.Helper()
	key, err := page.After[listKey](page.Request{Cursor: cursor})
	if err != nil {
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err))
	}
	if key == nil {
		return
	}
	assert.True(t, utf8.ValidString(key.Name) && !strings.Contains(key.Name, "\x00"), "PostgreSQL refuses the text %q", key.Name)

	key.At = time.Unix(key.At.Unix()%(1<<32), int64(key.At.Nanosecond())).UTC() // A row's time is near ours.
	list, err := page.Cut(page.Request{Limit: 1}, []listKey{*key, {}}, func(row listKey) listKey { return row })
	require.NoError(t, err)
	again, err := page.After[listKey](page.Request{Cursor: *list.NextCursor})
	require.NoError(t, err)
	assert.Equal(t, key, again)
}
