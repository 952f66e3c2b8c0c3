package integration

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/page"
)

// Deliveries is how an owner sees what is sent to an endpoint, and has it sent again.
type Deliveries struct {
	Updater     *Updater
	Idempotency *app.Idempotency
	Endpoints   integrationports.Endpoints
	Deliveries  integrationports.Deliveries
}

// List returns the newest first. The status may be empty.
func (s *Deliveries) List(
	ctx context.Context, actor access.Actor, id uuid.UUID, status webhook.DeliveryStatus, request page.Request,
) (page.List[webhook.Delivery], error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return page.List[webhook.Delivery]{}, err
	}
	if _, err := s.Endpoints.Get(ctx, actor.AccountID, id); err != nil {
		return page.List[webhook.Delivery]{}, err
	}
	return s.Deliveries.List(ctx, id, status, request)
}

// QueuedTest is what is stored for a repeat of the request.
type QueuedTest struct{ webhook.Delivery }

// Subject implements app.Result.
func (QueuedTest) Subject() ports.Subject { return ports.Subject{} }

// SendTest queues a test event, which is tried once.
func (s *Deliveries) SendTest(ctx context.Context, actor access.Actor, id uuid.UUID, request app.Request[QueuedTest]) error {
	if err := actor.Check(access.OwnStores); err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "testWebhook", id), func(ctx context.Context) (test QueuedTest, err error) {
		err = s.queue(ctx, actor, id, func(ctx context.Context, now time.Time) error {
			test.Delivery = webhook.Delivery{EndpointID: id, Event: feed.NewTest(now), Status: webhook.Pending, NextAttemptAt: now}
			return s.Deliveries.AddTest(ctx, test.Delivery)
		})
		return test, err
	})
}

// Replay sends one event again under the same id, whatever became of it.
func (s *Deliveries) Replay(ctx context.Context, actor access.Actor, id, eventID uuid.UUID) error {
	if err := actor.Check(access.OwnStores); err != nil {
		return err
	}
	return s.queue(ctx, actor, id, func(ctx context.Context, now time.Time) error { return s.Deliveries.Replay(ctx, id, eventID, now) })
}

// ReplayFailed sends again all that have failed, and returns how many they are.
func (s *Deliveries) ReplayFailed(ctx context.Context, actor access.Actor, id uuid.UUID) (count int, err error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return 0, err
	}
	err = s.queue(ctx, actor, id, func(ctx context.Context, now time.Time) error {
		count, err = s.Deliveries.ReplayFailed(ctx, id, now)
		return err
	})
	return count, err
}

func (s *Deliveries) queue(ctx context.Context, owner access.Actor, id uuid.UUID, add func(context.Context, time.Time) error) error {
	_, err := s.Updater.Update(ctx, owner.AccountID, id, func(ctx context.Context, endpoint *webhook.Endpoint, now time.Time) error {
		if err := endpoint.Wake(); err != nil {
			return err
		}
		return add(ctx, now)
	})
	return err
}
