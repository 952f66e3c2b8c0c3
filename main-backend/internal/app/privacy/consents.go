package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Consents is how a person agrees to the terms and the privacy notice, and confirms their age.
type Consents struct {
	Tx        ports.Transactor
	Clock     ports.Clock
	Accounts  identityports.Accounts
	Documents privacyports.Documents
	Consents  privacyports.Consents
}

// Get returns what the actor has agreed to, and what is due.
func (s *Consents) Get(ctx context.Context, actor access.Actor) (legal.Standing, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return legal.Standing{}, err
	}
	return s.standing(ctx, actor.AccountID)
}

// Give records the answer. A repeat adds nothing.
func (s *Consents) Give(ctx context.Context, actor access.Actor, answer legal.Answer) (standing legal.Standing, _ error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return standing, err
	}
	err := s.Tx.InTx(ctx, func(ctx context.Context) (err error) {
		if _, err := s.Accounts.Lock(ctx, actor.AccountID); err != nil {
			return err
		}
		if standing, err = s.standing(ctx, actor.AccountID); err != nil {
			return err
		}
		added, err := standing.Agree(answer, s.Clock.Now())
		for i := 0; i < len(added) && err == nil; i++ {
			err = s.Consents.Add(ctx, actor.AccountID, added[i])
		}
		if err == nil {
			standing.Given, err = s.Consents.Of(ctx, actor.AccountID)
		}
		return err
	})
	return standing, err
}

func (s *Consents) standing(ctx context.Context, accountID uuid.UUID) (standing legal.Standing, err error) {
	if standing.Current, err = s.Documents.Current(ctx); err == nil {
		standing.Given, err = s.Consents.Of(ctx, accountID)
	}
	return standing, err
}
