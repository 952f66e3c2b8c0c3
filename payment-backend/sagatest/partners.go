package sagatest

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/fault"
)

// Transfer is one that PortOne has.
type Transfer = payout.Transfer

// Partners is a model of PortOne's partner service for one store. It implements ports.Partners.
type Partners struct {
	// Disabled is the service refusing every call, and Closed the tax office saying that the business has stopped trading.
	Disabled, Closed bool
	// Hop runs before a request arrives, and again before its answer does. An error loses that.
	Hop func() error
	// OnTransfer runs when a transfer is created.
	OnTransfer func(Transfer)

	paidTo    payout.BankAccount
	transfers []Transfer
}

// Transfers lists them as the console does.
func (p *Partners) Transfers() []Transfer { return p.transfers }

// RunPayouts pays, or fails to pay, each transfer that is neither withheld nor failed.
func (p *Partners) RunPayouts(succeeds bool) {
	for i, t := range p.transfers {
		if t.Status == payout.Sent {
			if p.transfers[i].Status = payout.Failed; succeeds {
				p.transfers[i].Status = payout.Paid
			}
		}
	}
}

// Withhold is done in the console, like Release and Delete, to a transfer that is not paid. A release also lets a failed one be paid again.
func (p *Partners) Withhold(id string) { p.change(id, payout.Withheld) }

func (p *Partners) Release(id string) { p.change(id, payout.Sent) }

func (p *Partners) Delete(id string) {
	p.transfers = slices.DeleteFunc(p.transfers, func(t Transfer) bool { return t.ID() == id && t.Status != payout.Paid })
}

func (p *Partners) change(id string, to payout.Status) {
	if i := p.index(id); i >= 0 && p.transfers[i].Status != payout.Paid {
		p.transfers[i].Status = to
	}
}

func (p *Partners) index(id string) int {
	return slices.IndexFunc(p.transfers, func(t Transfer) bool { return t.ID() == id })
}

func serve[T any](p *Partners, account merchant.Account, answer func() (T, error)) (none T, _ error) {
	if err := p.Hop(); err != nil {
		return none, err
	}
	if p.Disabled || !account.OfMarketplace() {
		return none, payout.ErrService
	}
	result, err := answer()
	if err := p.Hop(); err != nil {
		return none, err
	}
	return result, err
}

func (p *Partners) CheckService(_ context.Context, account merchant.Account) error {
	_, err := serve(p, account, func() (bool, error) { return true, nil })
	return err
}

func (p *Partners) Holder(_ context.Context, account merchant.Account, asked payout.BankAccount) (string, error) {
	return serve(p, account, func() (string, error) { return asked.Holder, nil })
}

func (p *Partners) Partner(_ context.Context, account merchant.Account, _ uuid.UUID) (payout.Partner, error) {
	return serve(p, account, p.partner)
}

func (p *Partners) Register(_ context.Context, account merchant.Account, _ payout.Business, paidTo payout.BankAccount) (payout.Partner, error) {
	return serve(p, account, func() (payout.Partner, error) {
		p.paidTo = paidTo
		return p.partner()
	})
}

func (p *Partners) partner() (payout.Partner, error) {
	if p.paidTo == (payout.BankAccount{}) {
		return payout.Partner{}, fault.NotFound("partner")
	}
	return payout.Partner{Account: p.paidTo, Trading: !p.Closed, Approved: true}, nil
}

// Send answers an id that is in use with its transfer, as the adapter does after PortOne's refusal.
func (p *Partners) Send(_ context.Context, account merchant.Account, key payout.Key, amount money.KRW) (Transfer, error) {
	return serve(p, account, func() (Transfer, error) {
		if _, err := p.partner(); err != nil {
			return Transfer{}, err
		}
		if amount <= 0 {
			return Transfer{}, fault.Invalid("settlementAmount", "must be above zero")
		}
		if earlier, err := p.find(key); err == nil {
			return earlier, nil
		}
		created := Transfer{Key: key, Amount: amount, Status: payout.Sent}
		p.transfers = append(p.transfers, created)
		p.OnTransfer(created)
		return created, nil
	})
}

func (p *Partners) Find(_ context.Context, account merchant.Account, key payout.Key) (Transfer, error) {
	return serve(p, account, func() (Transfer, error) { return p.find(key) })
}

// find says nothing of a failure, which only the listing shows.
func (p *Partners) find(key payout.Key) (Transfer, error) {
	i := p.index(key.ID())
	if i < 0 {
		return Transfer{}, payout.ErrNoTransfer
	}
	found := p.transfers[i]
	if found.Status != payout.Paid {
		found.Status = payout.Sent
	}
	return found, nil
}

func (p *Partners) List(_ context.Context, account merchant.Account, filter payout.Filter) ([]Transfer, error) {
	return serve(p, account, func() ([]Transfer, error) {
		return slices.DeleteFunc(slices.Clone(p.transfers), func(t Transfer) bool { return len(filter.Dates) > 0 && !slices.Contains(filter.Dates, t.Date) }), nil
	})
}
