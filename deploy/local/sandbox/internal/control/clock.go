package control

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
)

// maxOffset is a century, well inside what a time.Duration holds.
const maxOffset = 100 * 365 * 24 * 3600

// clock is business time: real time plus the seconds in a file, which the services read whenever they ask the time.
type clock struct {
	mu         sync.Mutex
	offsetFile string
}

type reading struct {
	Now time.Time `json:"now"`
}

func readingAt(offset int64) reading {
	return reading{Now: time.Now().UTC().Add(time.Duration(offset) * time.Second).Truncate(time.Millisecond)}
}

func (c *clock) read(*http.Request) (any, error) {
	offset, err := c.offset()
	return readingAt(offset), err
}

func (c *clock) advance(r *http.Request) (any, error) {
	body, err := bodyOf(r, struct {
		Seconds int64 `json:"advance_seconds"`
	}{Seconds: -1})
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	offset, err := c.offset()
	if err != nil {
		return nil, err
	}
	if body.Seconds < 0 || body.Seconds > maxOffset-offset {
		return nil, badRequest("advance_seconds is required: time moves only forward, and a century at most")
	}
	offset += body.Seconds
	// Renaming lets no reader see half a number.
	draft := c.offsetFile + ".new"
	if err := os.WriteFile(draft, strconv.AppendInt(nil, offset, 10), 0o644); err != nil {
		return nil, err
	}
	return readingAt(offset), os.Rename(draft, c.offsetFile)
}

func (c *clock) offset() (int64, error) {
	text, err := os.ReadFile(c.offsetFile)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	return strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
}

// BusinessTime is real time if the offset cannot be read, as it is for the services.
func (c Config) BusinessTime() time.Time {
	offset, _ := (&clock{offsetFile: c.ClockOffsetFile}).offset()
	return readingAt(offset).Now
}
