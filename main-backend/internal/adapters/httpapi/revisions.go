package httpapi

import (
	"strconv"
	"strings"

	"lastcall/main-backend/internal/domain/revision"
)

// ETag returns a revision as HTTP names it.
func ETag(number revision.Number) string { return `"` + strconv.FormatInt(int64(number), 10) + `"` }

// Tagged is an answer with an ETag.
type Tagged[T any] struct {
	ETag string `header:"ETag" doc:"Send it back in If-Match"`
	Body T
}

// Conditional is embedded by the inputs of routes that take If-Match.
type Conditional struct {
	IfMatch string `header:"If-Match" maxLength:"1000" doc:"The ETag that was read. If there has been an edit since, the answer is 412"`
}

// Seen takes a weak tag too, since a proxy that compresses an answer makes its tag weak.
func (c Conditional) Seen() revision.Seen {
	if header := strings.TrimSpace(c.IfMatch); header == "" || header == "*" {
		return nil
	}
	seen := revision.Seen{}
	for tag := range strings.SplitSeq(c.IfMatch, ",") {
		if number, err := strconv.ParseInt(strings.Trim(tag, ` W/"`), 10, 64); err == nil {
			seen = append(seen, revision.Number(number))
		}
	}
	return seen
}
