package integration

import (
	"context"
	"errors"

	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/batch"
)

// Courier has the steps of delivering. A delivery stays due until its outcome is stored, so a crash can repeat one and never loses one.
type Courier struct {
	Tx         ports.Transactor
	Clock      ports.Clock
	Events     integrationports.Events
	Endpoints  integrationports.Endpoints
	Secrets    integrationports.Secrets
	Deliveries integrationports.Deliveries
	Leases     integrationports.Leases
	Sender     integrationports.Sender
	Owners     integrationports.Owners
}

// round is what is sent to one endpoint at the same time.
type round struct {
	address  string
	secrets  []string
	attempts []*attempt
}

type attempt struct {
	delivery webhook.Delivery
	outcome  webhook.Outcome
}

func (c *Courier) claim(ctx context.Context, limit int) ([]integrationports.Lease, error) {
	now := c.Clock.Now()
	if found, err := c.Leases.AnyWork(ctx, now); err != nil || !found {
		return nil, err
	}
	unpublished := c.Events.Publish(ctx, now) // If that fails, earlier events still go out.
	leases, err := c.Leases.Claim(ctx, now, limit)
	return leases, errors.Join(unpublished, err)
}

func (c *Courier) prepare(ctx context.Context, lease integrationports.Lease) (round, error) {
	endpoint, held, err := c.Leases.Renew(ctx, lease)
	now := c.Clock.Now()
	if err != nil || !held || endpoint.Room(now) == 0 {
		return round{}, err
	}
	due, err := c.Deliveries.Due(ctx, endpoint.ID, now, endpoint.Room(now))
	if err != nil || len(due) == 0 {
		return round{}, err
	}
	next := round{address: endpoint.URL}
	for _, delivery := range due {
		next.attempts = append(next.attempts, &attempt{delivery: delivery})
	}
	next.secrets, err = c.Secrets.Valid(ctx, endpoint.ID, now)
	return next, err
}

func (c *Courier) send(ctx context.Context, r round) error {
	return batch.Join(batch.Each(ctx, r.attempts, len(r.attempts), func(ctx context.Context, a *attempt) (err error) {
		a.outcome, err = c.Sender.Send(ctx, r.address, r.secrets, a.delivery.Event)
		return err
	})...)
}

func (c *Courier) record(ctx context.Context, lease integrationports.Lease, r round) error {
	return c.Tx.InTx(ctx, func(ctx context.Context) error {
		endpoint, held, err := c.Leases.Renew(ctx, lease)
		if err != nil || !held {
			return err
		}
		now, before := c.Clock.Now(), endpoint.Status
		deliveries := make([]webhook.Delivery, len(r.attempts))
		for i, a := range r.attempts {
			deliveries[i] = a.delivery
			deliveries[i].Record(a.outcome, now)
			if endpoint.URL == r.address { // An old address says nothing about the new one.
				endpoint.Observe(a.delivery.Event.Type, a.outcome, now)
			}
		}
		if err := c.Deliveries.Save(ctx, deliveries); err != nil {
			return err
		}
		if err := c.Endpoints.Save(ctx, endpoint); err != nil || endpoint.Status == before {
			return err
		}
		return c.Owners.WebhookDisabled(ctx, endpoint, now)
	})
}
