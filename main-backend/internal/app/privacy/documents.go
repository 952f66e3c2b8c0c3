package privacy

import (
	"context"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Documents is how the terms and the privacy notice are published and read.
type Documents struct {
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Documents   privacyports.Documents
}

// Published is what is stored for a repeat of the request.
type Published struct{ legal.Edition }

// Subject implements app.Result.
func (Published) Subject() ports.Subject { return ports.Subject{} }

// Publish adds the next version. From then on, everyone agrees to it before they order or start to sell.
func (s *Documents) Publish(ctx context.Context, actor access.Actor, kind legal.Kind, typed legal.Text, request app.Request[Published]) error {
	if err := actor.Check(access.PublishTerms); err != nil {
		return err
	}
	draft, err := legal.Draft(kind, typed, s.Clock.Now())
	if err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "publishDocument"), func(ctx context.Context) (_ Published, err error) {
		draft.Version, err = s.Documents.Add(ctx, draft)
		return Published{draft.Edition}, err
	})
}

// Current returns the editions that are in force.
func (s *Documents) Current(ctx context.Context, actor access.Actor) ([]legal.Edition, error) {
	if err := actor.Check(access.ReadTerms); err != nil {
		return nil, err
	}
	return s.Documents.Current(ctx)
}

// Get takes the version 0 for the one in force.
func (s *Documents) Get(ctx context.Context, actor access.Actor, kind legal.Kind, version int) (legal.Document, error) {
	if err := actor.Check(access.ReadTerms); err != nil {
		return legal.Document{}, err
	}
	return s.Documents.Get(ctx, kind, version)
}
