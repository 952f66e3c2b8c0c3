// Package collector takes ticks from requests and gets them to Redis. It never fails a request:
// what it cannot take is dropped and counted. Each stream has a lane of its own, so demand cannot crowd out sales.
package collector

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"lastcall/main-backend/internal/adapters/ticks/tickcodec"
	"lastcall/main-backend/internal/adapters/ticks/ticklog"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/doctor"
)

const (
	batchSize = 500
	// gatherFor is the pause after a batch that was not full. Without it, a busy service would send each tick alone.
	gatherFor = 20 * time.Millisecond
	retryWait = 250 * time.Millisecond
	// drainLimit bounds a shutdown while Redis is down.
	drainLimit = 3 * time.Second
)

// Mode says when a tick counts as accepted.
type Mode string

// The modes: once Redis has it, once it is in a queue in memory, and once it is in a log on disk.
const (
	Direct   Mode = "direct"
	Pipeline Mode = "pipeline"
	WAL      Mode = "wal"
)

// Config chooses the mode. Sizes are for each stream.
type Config struct {
	// Mode is by default WAL if there is a folder for it, and otherwise Pipeline.
	Mode          Mode          `env:"INSIGHTS_COLLECTOR"`
	DirectTimeout time.Duration `env:"INSIGHTS_DIRECT_TIMEOUT" envDefault:"100ms"`
	QueueLength   int           `env:"INSIGHTS_QUEUE_LENGTH" envDefault:"50000"`
	WALDir        string        `env:"INSIGHTS_WAL_DIR"`
	WALMaxBytes   int64         `env:"INSIGHTS_WAL_MAX_BYTES" envDefault:"67108864"`
	WALSyncEvery  time.Duration `env:"INSIGHTS_WAL_SYNC_INTERVAL" envDefault:"200ms"`
}

// Sink is where ticks go.
type Sink interface {
	Append(ctx context.Context, stream insight.Stream, payloads [][]byte) error
}

// buffer holds accepted ticks until the sink has them.
type buffer interface {
	put(payloads [][]byte) error
	// sendNext hands a batch to send, and keeps it if that fails. It reports false if there was none.
	sendNext(send func([][]byte) error) (bool, error)
	close() error
}

type lane struct {
	stream           insight.Stream
	buffer           buffer
	wake             chan struct{}
	dropped, damaged atomic.Int64
}

// Collector implements insightsports.CollectorLosses. Until it is started, it sends directly.
type Collector struct {
	cfg   Config
	sink  Sink
	log   *slog.Logger
	lanes map[insight.Stream]*lane
}

// New checks the settings.
func New(cfg Config, sink Sink, log *slog.Logger) (*Collector, error) {
	if cfg.Mode == "" && cfg.WALDir != "" {
		cfg.Mode = WAL
	}
	switch cfg.Mode = cmp.Or(cfg.Mode, Pipeline); {
	case cfg.Mode != Direct && cfg.Mode != Pipeline && cfg.Mode != WAL:
		return nil, errors.New("INSIGHTS_COLLECTOR must be direct, pipeline or wal")
	case cfg.Mode == WAL && cfg.WALDir == "":
		return nil, errors.New("INSIGHTS_COLLECTOR=wal needs INSIGHTS_WAL_DIR")
	}
	c := &Collector{cfg: cfg, sink: sink, log: log, lanes: map[insight.Stream]*lane{}}
	for _, stream := range insight.Streams {
		c.lanes[stream] = &lane{stream: stream, wake: make(chan struct{}, 1)}
	}
	return c, nil
}

// Examine checks that accepted ticks would outlast a crash, for the doctor.
func (c *Collector) Examine(context.Context) error {
	if c.cfg.Mode != WAL {
		return doctor.WarnIf(c.cfg.Mode == Pipeline, "give INSIGHTS_WAL_DIR a folder and leave INSIGHTS_COLLECTOR unset, or a crash loses the ticks in memory")
	}
	if err := os.MkdirAll(c.cfg.WALDir, 0o700); err != nil {
		return doctor.Blame("INSIGHTS_WAL_DIR", err)
	}
	trial, err := os.MkdirTemp(c.cfg.WALDir, "doctor")
	if err == nil {
		err = os.Remove(trial)
	}
	return doctor.Blame("INSIGHTS_WAL_DIR", err)
}

// Around sends in the background while serve runs. It drains after serve has returned, when no more ticks can come.
func (c *Collector) Around(ctx context.Context, serve func() error) (err error) {
	if c.cfg.Mode == Direct {
		return serve()
	}
	for _, l := range c.lanes {
		if l.buffer, err = c.open(l); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, l.buffer.close()) }()
	}
	sending, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	served := make(chan struct{})
	var senders sync.WaitGroup
	for _, l := range c.lanes {
		senders.Go(func() { c.send(sending, l, served) })
	}
	err = serve()
	close(served)
	defer time.AfterFunc(drainLimit, giveUp).Stop()
	senders.Wait()
	return err
}

// Take accepts ticks of one stream.
func (c *Collector) Take(ctx context.Context, ticks []insight.Tick) {
	if len(ticks) == 0 {
		return
	}
	l, payloads := c.lanes[ticks[0].Kind.Stream()], make([][]byte, len(ticks))
	for i, tick := range ticks {
		payloads[i] = tickcodec.Encode(tick)
	}
	if err := c.accept(ctx, l, payloads); err != nil && l.dropped.Add(int64(len(ticks))) == int64(len(ticks)) {
		c.log.WarnContext(ctx, "the collector has begun to drop ticks; the insights status counts them", "stream", l.stream, "error", err)
	}
}

func (c *Collector) Losses(stream insight.Stream) (dropped, damaged int64) {
	return c.lanes[stream].dropped.Load(), c.lanes[stream].damaged.Load()
}

func (c *Collector) accept(ctx context.Context, l *lane, payloads [][]byte) error {
	if l.buffer == nil {
		ctx, cancel := context.WithTimeout(ctx, c.cfg.DirectTimeout)
		defer cancel()
		return c.sink.Append(ctx, l.stream, payloads)
	}
	err := l.buffer.put(payloads)
	select {
	case l.wake <- struct{}{}:
	default:
	}
	return err
}

func (c *Collector) open(l *lane) (buffer, error) {
	if c.cfg.Mode == Pipeline {
		return &queue{limit: c.cfg.QueueLength}, nil
	}
	log, err := ticklog.Open(filepath.Join(c.cfg.WALDir, string(l.stream)), c.cfg.WALMaxBytes)
	if err != nil {
		return nil, err
	}
	return newDisk(log, c.cfg.WALSyncEvery, c.log.With("stream", l.stream), &l.damaged), nil
}

// send returns once serving is over and the lane is empty, or when ctx ends.
func (c *Collector) send(ctx context.Context, l *lane, served <-chan struct{}) {
	for draining := false; ctx.Err() == nil; {
		size := 0
		sent, err := l.buffer.sendNext(func(payloads [][]byte) error {
			size = len(payloads)
			return c.sink.Append(ctx, l.stream, payloads)
		})
		switch {
		case err != nil:
			c.log.DebugContext(ctx, "ticks wait for Redis", "stream", l.stream, "error", err)
			time.Sleep(retryWait)
		case sent && size < batchSize:
			time.Sleep(gatherFor)
		case sent:
		case draining:
			return
		default:
			select {
			case <-l.wake:
			case <-served:
				draining = true
			}
		}
	}
	c.log.WarnContext(ctx, "shutting down with ticks that Redis has not taken", "stream", l.stream, "mode", c.cfg.Mode)
}
