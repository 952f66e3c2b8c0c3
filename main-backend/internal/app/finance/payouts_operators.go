package finance

import (
	"context"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/page"
)

// SavedPayout is a payout after an operator's write.
type SavedPayout struct{ statement.Payout }

// Subject implements app.Result.
func (p SavedPayout) Subject() ports.Subject { return ports.Subject{StoreID: p.StoreID} }

// List returns the payouts that match, or those that need a person.
func (s *Payouts) List(
	ctx context.Context, actor access.Actor, filter financeports.PayoutFilter, request page.Request,
) (page.List[financeports.Named[statement.Payout]], error) {
	if err := actor.Check(access.ManageFinance); err != nil {
		return page.List[financeports.Named[statement.Payout]]{}, err
	}
	return s.Payouts.List(ctx, filter, request)
}

// Refresh does at once what is next for a payout, for an operator who has just acted in PortOne's console.
func (s *Payouts) Refresh(ctx context.Context, actor access.Actor, id string) (statement.Payout, error) {
	payout, err := s.find(ctx, actor, id)
	if err == nil {
		payout, err = s.askAbout(ctx, payout)
	}
	if err != nil {
		return payout, err
	}
	if err := s.send(ctx, payout); err != nil {
		return payout, err
	}
	return s.Payouts.Get(ctx, payout.Key)
}

// PayByHand notes that an operator has paid what PortOne will not. Unless it is forced, PortOne is asked first about a transfer that it may have.
func (s *Payouts) PayByHand(ctx context.Context, actor access.Actor, id string, amount money.KRW, force bool, request app.Request[SavedPayout]) error {
	payout, err := s.find(ctx, actor, id)
	if neverSent := payout.Unsent() && payout.Obstacle == statement.ServiceUnusable; err == nil && !force && !neverSent {
		payout, err = s.askAbout(ctx, payout)
	}
	if err != nil {
		return err
	}
	request.Body = []any{payout.ID(), request.Body}
	return app.Once(ctx, s.Idempotency, request.For(actor, "payByHand"), func(ctx context.Context) (SavedPayout, error) {
		paid, err := s.Updater.UpdatePayout(ctx, payout.Key, func(account *statement.Account, p *statement.Payout) error {
			return account.PayByHand(p, amount, force, actor.Name)
		})
		return SavedPayout{paid}, err
	})
}

func (s *Payouts) find(ctx context.Context, actor access.Actor, id string) (statement.Payout, error) {
	if err := actor.Check(access.ManageFinance); err != nil {
		return statement.Payout{}, err
	}
	key, err := statement.ParseID(id)
	if err != nil {
		return statement.Payout{}, err
	}
	payout, err := s.Payouts.Get(ctx, key)
	if err == nil && payout.Status == "" {
		err = statement.ErrNotFound
	}
	return payout, err
}

func (s *Payouts) askAbout(ctx context.Context, payout statement.Payout) (statement.Payout, error) {
	listed, err := s.listed(ctx, payout)
	if err != nil {
		return payout, err
	}
	return s.follow(ctx, payout, listed)
}
