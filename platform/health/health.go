// Package health reports on a service's dependencies, breakers and messaging.
package health

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"lastcall/platform/breaker"
)

const (
	checkDeadline = time.Second
	// staleOutbox is far above the normal delay, which is milliseconds.
	staleOutbox = 30 * time.Second
)

// Status sums up a service or one of its dependencies.
type Status string

// The statuses. A service is Down only when it can do nothing.
const (
	OK       Status = "ok"
	Degraded Status = "degraded"
	Down     Status = "down"
)

// Check probes one dependency.
type Check struct {
	Name string
	// Vital marks the dependency without which the service is down.
	Vital bool
	Probe func(context.Context) error
}

// SetUpError is a probe's word for a dependency that answers and is set up wrongly. Its text is fixed, so it may be shown.
type SetUpError string

func (e SetUpError) Error() string { return string(e) }

// Dependency is the result of a Check. It gives no cause of an outage, since anyone may ask.
type Dependency struct {
	Name    string `json:"name"`
	Status  Status `json:"status" enum:"ok,down"`
	Problem string `json:"problem,omitempty" doc:"What is wrong with how it is set up"`
}

// Outbox is what waits to be published.
type Outbox struct {
	_                struct{} `nullable:"true"`
	Pending          int64    `json:"pending"`
	OldestAgeSeconds float64  `json:"oldest_age_seconds"`
}

// Consumer is one topic's handler.
type Consumer struct {
	Topic   string `json:"topic"`
	Running bool   `json:"running"`
	Lag     *int64 `json:"lag" doc:"Messages not yet handled; null while the broker cannot say"`
}

// Messaging reports on a service's events.
type Messaging interface {
	Outbox(ctx context.Context) (Outbox, error)
	Consumers(ctx context.Context) []Consumer
}

// Report is the answer of /health.
type Report struct {
	Status       Status           `json:"status" enum:"ok,degraded,down"`
	Breakers     []breaker.Status `json:"breakers"`
	Dependencies []Dependency     `json:"dependencies"`
	Outbox       *Outbox          `json:"outbox" doc:"Null while the database is down"`
	Consumers    []Consumer       `json:"consumers"`
}

// Monitor makes reports.
type Monitor struct {
	checks    []Check
	breakers  *breaker.Registry
	messaging Messaging
}

// NewMonitor returns a monitor of the given parts.
func NewMonitor(checks []Check, breakers *breaker.Registry, messaging Messaging) *Monitor {
	return &Monitor{checks: checks, breakers: breakers, messaging: messaging}
}

// Report probes everything at once, so that a frozen dependency costs one deadline.
func (m *Monitor) Report(ctx context.Context) Report {
	ctx, cancel := context.WithTimeout(ctx, checkDeadline)
	defer cancel()

	report := Report{Breakers: m.breakers.Statuses(), Dependencies: make([]Dependency, len(m.checks))}
	var probes sync.WaitGroup
	for i, check := range m.checks {
		probes.Go(func() {
			report.Dependencies[i] = Dependency{Name: check.Name, Status: OK}
			err := check.Probe(ctx)
			if problem, answers := errors.AsType[SetUpError](err); answers {
				report.Dependencies[i].Problem = string(problem)
			} else if err != nil {
				report.Dependencies[i].Status = Down
			}
		})
	}
	probes.Go(func() { report.Consumers = m.messaging.Consumers(ctx) })
	if outbox, err := m.messaging.Outbox(ctx); err == nil {
		report.Outbox = &outbox
	}
	probes.Wait()
	report.Status = m.sumUp(report)
	return report
}

// Vital probes only what the service cannot do without.
func (m *Monitor) Vital(ctx context.Context) error {
	for _, check := range m.checks {
		if !check.Vital {
			continue
		}
		if err := check.Probe(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (m *Monitor) sumUp(report Report) Status {
	status := OK
	for i, dependency := range report.Dependencies {
		if dependency.Status == Down && m.checks[i].Vital {
			return Down
		}
		if dependency.Status == Down || dependency.Problem != "" {
			status = Degraded
		}
	}
	if report.Outbox == nil || report.Outbox.OldestAgeSeconds > staleOutbox.Seconds() ||
		slices.ContainsFunc(report.Breakers, func(b breaker.Status) bool { return b.State != breaker.Closed }) ||
		slices.ContainsFunc(report.Consumers, func(c Consumer) bool { return !c.Running }) {
		status = Degraded
	}
	return status
}
