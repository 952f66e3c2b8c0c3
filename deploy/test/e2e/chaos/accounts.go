package chaos

import (
	"context"
	"math/rand/v2"

	"lastcall/deploy/local/devstack/api"
)

// arrangement is whose account a shop sells on.
type arrangement int

const (
	onItsOwn arrangement = iota
	onTheMarketplaces
	// changing has both, and keeps changing its mind.
	changing
	arrangements
)

// usualRate is odd enough that nearly every fee is rounded.
var usualRate = api.Commission{BasisPoints: 733, Fixed: 90}

func (m *market) openMarketplaceAccount(ctx context.Context) (err error) {
	if m.account, err = m.sandbox.NewMerchant(ctx); err != nil {
		return err
	}
	if err := m.operator.SetMarketplaceAccount(ctx, m.account); err != nil {
		return err
	}
	return m.operator.SetCommission(ctx, usualRate)
}

func (m *market) openWith(ctx context.Context, a arrangement, owner api.Person, products ...api.Product) (api.Shop, error) {
	details := api.NoonBakery(m.openedAt)
	if !m.onRelease.Load() {
		details.Registration = api.SampleRegistration
	}
	if a == onTheMarketplaces {
		return m.sandbox.OpenShopOnMarketplace(ctx, owner, details, products...)
	}
	opened, err := m.sandbox.OpenShop(ctx, owner, details, products...)
	if err == nil && a == changing {
		_, err = opened.Seller.SetPayoutAccount(ctx, opened.ID, api.SampleBankAccount)
	}
	return opened, err
}

// agreeOnRate is for a moment when nobody orders at the shop, so that each order's rate is known.
func (m *market) agreeOnRate(ctx context.Context, s *shop, dice *rand.Rand) error {
	s.rate = api.Commission{BasisPoints: dice.IntN(2000), Fixed: dice.Int64N(300)}
	return m.asker.insist(ctx, func(ctx context.Context) error { return m.operator.SetStoreCommission(ctx, s.id, s.rate) })
}

// chooseAccount does not wait for other buyers. Where each payment went is read from the gateway's books.
func (j *journey) chooseAccount(ctx context.Context) error {
	if j.shop.arrangement != changing {
		return nil
	}
	holder := []string{"store", "marketplace"}[j.dice.IntN(2)]
	return j.insist(ctx, func(ctx context.Context) error { return j.shop.seller.SellOn(ctx, j.shop.id, holder) })
}
