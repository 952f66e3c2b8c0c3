package breaker

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"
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

// Registry makes a service's breakers and knows their states.
type Registry struct {
	cfg Config
	log *slog.Logger

	mu       sync.Mutex
	circuits map[string]*gobreaker.TwoStepCircuitBreaker[struct{}]
}

// NewRegistry returns an empty registry.
func NewRegistry(cfg Config, log *slog.Logger) *Registry {
	return &Registry{cfg: cfg, log: log, circuits: map[string]*gobreaker.TwoStepCircuitBreaker[struct{}]{}}
}

// New returns a breaker whose calls each get the deadline. Breakers of one name open and close together.
func (r *Registry) New(name string, deadline time.Duration) *Breaker {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.circuits[name] == nil {
		r.circuits[name] = gobreaker.NewTwoStepCircuitBreaker[struct{}](gobreaker.Settings{
			Name:        name,
			MaxRequests: 1,
			Timeout:     r.cfg.Cooldown,
			ReadyToTrip: func(counts gobreaker.Counts) bool { return int(counts.ConsecutiveFailures) >= r.cfg.Failures },
			IsExcluded:  func(err error) bool { return errors.Is(err, errAbandoned) },
			OnStateChange: func(name string, _, to gobreaker.State) {
				r.log.Warn("breaker changed state", "breaker", name, "state", states[to])
			},
		})
	}
	return &Breaker{circuit: r.circuits[name], deadline: deadline, cooldown: r.cfg.Cooldown}
}

// Statuses lists every breaker by name.
func (r *Registry) Statuses() []Status {
	r.mu.Lock()
	defer r.mu.Unlock()
	statuses := make([]Status, 0, len(r.circuits))
	for _, name := range slices.Sorted(maps.Keys(r.circuits)) {
		statuses = append(statuses, Status{Name: name, State: states[r.circuits[name].State()]})
	}
	return statuses
}
