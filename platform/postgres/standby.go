package postgres

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"lastcall/platform/fault"
)

const standbyCheckDeadline = time.Second

var errStandbyBehind = errors.New("the standby is behind")

// StandbyConfig says where reads may go that can be a moment old.
type StandbyConfig struct {
	URL    string        `env:"DATABASE_READ_URL"`
	MaxLag time.Duration `env:"DATABASE_READ_MAX_LAG" envDefault:"3s"`
}

// Standby takes reads while it is known to have all that the primary had a moment ago. Without a URL it takes none.
type Standby struct {
	primary, standby *DB
	maxLag           time.Duration
	// freshAt is the latest instant for which the standby has everything. It is nil after a failure.
	freshAt atomic.Pointer[time.Time]
	// awaited is a place in the primary's log that the standby has yet to reach. Only Check uses it.
	awaited mark
}

type mark struct {
	position string
	at       time.Time
}

// OpenStandby returns the standby and a function that closes it.
func OpenStandby(cfg StandbyConfig, shared Config, primary *DB) (*Standby, func(), error) {
	s := &Standby{primary: primary, maxLag: cfg.MaxLag}
	if cfg.URL == "" {
		return s, func() {}, nil
	}
	config, err := connectionConfig("DATABASE_READ_URL", cfg.URL)
	if err != nil {
		return nil, nil, err
	}
	var closePool func()
	s.standby, closePool = open(config, shared)
	return s, closePool, nil
}

// Configured reports whether there is a standby.
func (s *Standby) Configured() bool { return s.standby != nil }

// Read runs work on the standby if that is fresh, and on the primary if it is not or if it fails. Work must not write.
func (s *Standby) Read(ctx context.Context, work func(*DB) error) error {
	if s.Probe(ctx) == nil {
		if err := work(s.standby); err == nil || fault.KindOf(err) != fault.KindInternal || ctx.Err() != nil {
			return err
		}
		s.freshAt.Store(nil)
	}
	return work(s.primary)
}

// Probe says whether reads go to the standby now.
func (s *Standby) Probe(context.Context) error {
	if at := s.freshAt.Load(); at == nil || time.Since(*at) > s.maxLag {
		return errStandbyBehind
	}
	return nil
}

// Check compares places in the log, since the time of the last replayed commit would pass an idle standby for a late one,
// and a disconnected one cannot know what it lacks. Call it more often than MaxLag, from one goroutine.
func (s *Standby) Check(ctx context.Context) error {
	if !s.Configured() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, standbyCheckDeadline)
	defer cancel()
	now := mark{at: time.Now()}
	if err := s.primary.pings.QueryRowContext(ctx, "SELECT pg_current_wal_flush_lsn()::text").Scan(&now.position); err != nil {
		return err
	}
	earlier := cmp.Or(s.awaited, now)
	var hasEarlier, hasAll bool
	err := s.standby.pings.QueryRowContext(ctx, `
		SELECT (replayed >= $1::pg_lsn) IS TRUE, (replayed >= $2::pg_lsn) IS TRUE
		FROM (SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() END AS replayed) standby`,
		earlier.position, now.position).Scan(&hasEarlier, &hasAll)
	switch s.awaited = now; {
	case err != nil:
		s.freshAt.Store(nil)
	case hasAll:
		s.freshAt.Store(&now.at)
	case hasEarlier:
		s.freshAt.Store(&earlier.at)
	case time.Since(earlier.at) < s.maxLag:
		s.awaited = earlier
	}
	return err
}
