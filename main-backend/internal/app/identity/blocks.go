package identity

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
)

// Blocks keeps customers from ordering.
type Blocks struct {
	Updater     *Updater
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Blocks      identityports.Blocks
}

// Blocked is a customer after a block. The reason is not part of it, since a reply is stored.
type Blocked struct{ account.State }

// Subject implements app.Result.
func (Blocked) Subject() ports.Subject { return ports.Subject{} }

// Block acts on the customer's next order.
func (s *Blocks) Block(ctx context.Context, actor access.Actor, id uuid.UUID, reason string, until time.Time, request app.Request[Blocked]) error {
	if err := actor.Check(access.BlockAccounts); err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "blockAccount", id), func(ctx context.Context) (Blocked, error) {
		state, err := s.Updater.Update(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
			block, err := a.Block(uuid.Must(uuid.NewV7()), reason, until, actor.Name, now)
			if err != nil {
				return err
			}
			if err := s.Blocks.Lift(ctx, id, now); err != nil {
				return err
			}
			return s.Blocks.Add(ctx, block)
		})
		return Blocked{state}, err
	})
}

// Unblock can be repeated.
func (s *Blocks) Unblock(ctx context.Context, actor access.Actor, id uuid.UUID) (account.State, error) {
	if err := actor.Check(access.BlockAccounts); err != nil {
		return account.State{}, err
	}
	return s.Updater.Update(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
		a.Unblock()
		return s.Blocks.Lift(ctx, id, now)
	})
}

// DropMarks is scheduled work.
func (s *Blocks) DropMarks(ctx context.Context) error { return s.Blocks.DropMarks(ctx, s.Clock.Now()) }
