package integration

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/integrationports"
)

// Updater is how an owner changes an endpoint or its deliveries: under the endpoint's lock, which the courier takes too.
type Updater struct {
	Tx        ports.Transactor
	Clock     ports.Clock
	Endpoints integrationports.Endpoints
}

// Decision changes a locked endpoint, or refuses to.
type Decision func(ctx context.Context, endpoint *webhook.Endpoint, now time.Time) error

// Update makes a decision in one transaction, and returns the endpoint after it.
func (u *Updater) Update(ctx context.Context, ownerID, id uuid.UUID, decide Decision) (endpoint webhook.Endpoint, err error) {
	err = u.Tx.InTx(ctx, func(ctx context.Context) error {
		if endpoint, err = u.Endpoints.Lock(ctx, ownerID, id); err != nil {
			return err
		}
		if err := decide(ctx, &endpoint, u.Clock.Now()); err != nil {
			return err
		}
		return u.Endpoints.Save(ctx, endpoint)
	})
	return endpoint, err
}
