// Package clock tells business time: real time, which development can move forward.
package clock

import (
	"os"
	"strconv"
	"strings"
	"time"
)

// Config chooses the clock.
type Config struct {
	// OffsetFile holds the seconds by which business time is ahead. Development only.
	OffsetFile string `env:"CLOCK_OFFSET_FILE"`
}

// Clock tells business time.
type Clock struct {
	offsetFile string
}

// New returns the configured clock.
func New(cfg Config) *Clock {
	return &Clock{offsetFile: cfg.OffsetFile}
}

// Now is in UTC and in whole milliseconds, so that it survives a trip through PostgreSQL or MongoDB unchanged.
func (c *Clock) Now() time.Time {
	return time.Now().Add(c.Offset()).UTC().Truncate(time.Millisecond)
}

// Real is the time that the outside world has, which nothing moves.
func (c *Clock) Real() time.Time { return time.Now().UTC() }

// Offset is how far business time is ahead. It reads the file each time, so every process has a new offset the moment that it is written.
func (c *Clock) Offset() time.Duration {
	if c.offsetFile == "" {
		return 0
	}
	text, err := os.ReadFile(c.offsetFile)
	if err != nil {
		return 0 // Nobody has moved the clock yet.
	}
	seconds, _ := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return time.Duration(seconds) * time.Second
}
