package breaker

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"

	"lastcall/platform/fault"
	"lastcall/platform/jobs"
)

// Config is shared by all the breakers of a service.
type Config struct {
	Failures int           `env:"BREAKER_FAILURES" envDefault:"5"`
	Cooldown time.Duration `env:"BREAKER_COOLDOWN" envDefault:"10s"`
}

// State is a breaker's position.
type State string

// The positions of a breaker.
const (
	Closed   State = "CLOSED"
	Open     State = "OPEN"
	HalfOpen State = "HALF_OPEN"
)

var states = map[gobreaker.State]State{
	gobreaker.StateClosed:   Closed,
	gobreaker.StateOpen:     Open,
	gobreaker.StateHalfOpen: HalfOpen,
}

// Status is one breaker in a health report.
type Status struct {
	Name  string `json:"name"`
	State State  `json:"state" enum:"CLOSED,OPEN,HALF_OPEN"`
}

// watched is what has a line in a health report.
type watched interface {
	state() State
	probe(ctx context.Context)
}

// Registry makes a service's breakers and knows their states.
type Registry struct {
	cfg Config
	log *slog.Logger

	mu     sync.Mutex
	byName map[string]watched
}

// NewRegistry returns an empty registry.
func NewRegistry(cfg Config, log *slog.Logger) *Registry {
	return &Registry{cfg: cfg, log: log, byName: map[string]watched{}}
}

// New returns a breaker whose calls each get the deadline. The probe is a harmless call that shows whether the dependency is back.
func (r *Registry) New(name string, deadline time.Duration, probe Call) *Breaker {
	guard := r.breaker(name, name, deadline)
	r.watch(name, probed{Breaker: guard, try: probe})
	return guard
}

func (r *Registry) watch(name string, w watched) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byName[name] = w
}

func (r *Registry) watched() map[string]watched {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.byName)
}

func (r *Registry) breaker(name, nameInLog string, deadline time.Duration) *Breaker {
	circuit := gobreaker.NewTwoStepCircuitBreaker[struct{}](gobreaker.Settings{
		MaxRequests: 1,
		Timeout:     r.cfg.Cooldown,
		ReadyToTrip: func(counts gobreaker.Counts) bool { return int(counts.ConsecutiveFailures) >= r.cfg.Failures },
		IsExcluded:  func(err error) bool { return errors.Is(err, errAbandoned) },
		OnStateChange: func(_ string, _, to gobreaker.State) {
			r.log.Warn("breaker changed state", "breaker", nameInLog, "state", states[to])
		},
	})
	return &Breaker{name: name, circuit: circuit, deadline: deadline, cooldown: r.cfg.Cooldown}
}

// Statuses lists every breaker by name.
func (r *Registry) Statuses() []Status {
	byName := r.watched()
	statuses := make([]Status, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		statuses = append(statuses, Status{Name: name, State: byName[name].state()})
	}
	return statuses
}

// ProbeJob tries the breakers whose cooldown is over, so that they close without traffic.
func (r *Registry) ProbeJob() jobs.Job {
	return jobs.Job{Name: "probe breakers", Pass: func(ctx context.Context) error {
		var probes sync.WaitGroup
		for _, w := range r.watched() {
			probes.Go(func() { w.probe(ctx) })
		}
		probes.Wait()
		return nil
	}}
}

type probed struct {
	*Breaker
	try Call
}

func (p probed) probe(ctx context.Context) {
	if p.state() == HalfOpen {
		p.call(ctx)
	}
}

// call leaves the result to the breaker's state.
func (p probed) call(ctx context.Context) {
	_ = fault.Contain(func() error { return p.Do(ctx, p.try) })
}
