package integration

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/batch"
	"lastcall/platform/fault"
)

const (
	// maxWorkers is how many endpoints a replica serves at once. It is several times what one owner can have.
	maxWorkers = 4 * webhook.MaxEndpoints
	// maxConnections leaves most of the database's pool to requests. No worker holds one while it waits for a receiver.
	maxConnections = 3
)

// Dispatcher gives each endpoint that has something due a worker of its own.
// A pass does not wait for the workers, so a slow receiver delays no other.
type Dispatcher struct {
	courier *Courier
	// connections has a value for each worker that is using the database.
	connections chan struct{}
	running     sync.WaitGroup

	mu       sync.Mutex
	cancels  map[integrationports.Lease]context.CancelFunc
	failures []error
}

// NewDispatcher returns one that has no worker yet.
func NewDispatcher(courier *Courier) *Dispatcher {
	return &Dispatcher{courier: courier, connections: make(chan struct{}, maxConnections), cancels: map[integrationports.Lease]context.CancelFunc{}}
}

// Dispatch publishes new events and starts workers. It also returns the errors of the workers that have ended since the last pass.
func (d *Dispatcher) Dispatch(ctx context.Context) error {
	d.mu.Lock()
	room, failures := maxWorkers-len(d.cancels), d.failures
	d.failures = nil
	d.mu.Unlock()

	leases, err := d.courier.claim(ctx, room)
	for _, lease := range leases {
		d.start(context.WithoutCancel(ctx), lease)
	}
	return batch.Join(append(failures, err)...)
}

// Stop ends the workers, which give their leases back. An attempt that is cut short does not count, and is made again.
func (d *Dispatcher) Stop(ctx context.Context) error {
	d.mu.Lock()
	for _, cancel := range d.cancels {
		cancel()
	}
	d.mu.Unlock()

	stopped, markStopped := context.WithCancel(ctx)
	go func() {
		d.running.Wait()
		markStopped()
	}()
	<-stopped.Done()
	return ctx.Err()
}

func (d *Dispatcher) start(ctx context.Context, lease integrationports.Lease) {
	working, cancel := context.WithCancel(ctx)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.cancels[lease] = cancel
	d.running.Go(func() {
		defer cancel()
		err := errors.Join(
			fault.Contain(func() error { return d.work(working, lease) }),
			d.withConnection(ctx, func(ctx context.Context) error { return d.courier.Leases.Release(ctx, lease) }))
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.cancels, lease)
		if err != nil {
			d.failures = append(d.failures, fmt.Errorf("%s: %w", lease.EndpointID, err))
		}
	})
}

// work delivers until the endpoint has nothing due, or must be left alone.
func (d *Dispatcher) work(ctx context.Context, lease integrationports.Lease) error {
	for {
		var next round
		err := d.withConnection(ctx, func(ctx context.Context) (err error) {
			next, err = d.courier.prepare(ctx, lease)
			return err
		})
		if err != nil || len(next.attempts) == 0 {
			return err
		}
		if err := d.courier.send(ctx, next); err != nil {
			return err
		}
		if err := d.withConnection(ctx, func(ctx context.Context) error { return d.courier.record(ctx, lease, next) }); err != nil {
			return err
		}
	}
}

// withConnection has a deadline, because no pass is there to end a worker that hangs on a frozen database.
func (d *Dispatcher) withConnection(ctx context.Context, use func(context.Context) error) error {
	d.connections <- struct{}{}
	defer func() { <-d.connections }()
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return use(ctx)
}
