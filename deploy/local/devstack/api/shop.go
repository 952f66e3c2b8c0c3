package api

import (
	"cmp"
	"context"
)

// Shop is a published store that can be paid.
type Shop struct {
	ID       string
	Seller   Client
	Merchant Merchant
	// ProductIDs are in the order in which the products were given.
	ProductIDs []string
}

// OpenShop signs the owner in, and publishes the store with a new PortOne account and the products.
func (c Client) OpenShop(ctx context.Context, owner Person, details Store, products ...Product) (Shop, error) {
	return c.OpenShopAt(ctx, "", owner, details, products...)
}

// OpenShopAt is OpenShop with an account at the gateway.
func (c Client) OpenShopAt(ctx context.Context, provider string, owner Person, details Store, products ...Product) (Shop, error) {
	return c.openShop(ctx, owner, details, products, func(shop *Shop) (err error) {
		if shop.Merchant, err = c.NewMerchantAt(ctx, provider); err != nil {
			return err
		}
		return shop.Seller.SetPaymentInfo(ctx, shop.ID, shop.Merchant)
	})
}

// OpenShopOnMarketplace is OpenShop with SampleBankAccount, and no PortOne account of its own.
func (c Client) OpenShopOnMarketplace(ctx context.Context, owner Person, details Store, products ...Product) (Shop, error) {
	details.Registration = cmp.Or(details.Registration, SampleRegistration)
	return c.openShop(ctx, owner, details, products, func(shop *Shop) error {
		return errorOf(shop.Seller.SetPayoutAccount(ctx, shop.ID, SampleBankAccount))
	})
}

func (c Client) openShop(ctx context.Context, owner Person, details Store, products []Product, getPaid func(*Shop) error) (Shop, error) {
	tokens, err := c.SignIn(ctx, owner)
	if err != nil {
		return Shop{}, err
	}
	seller := c.As(tokens.AccessToken)
	store, err := seller.CreateStore(ctx, details)
	if err != nil {
		return Shop{}, err
	}
	shop := Shop{ID: store.ID, Seller: seller}
	if err := getPaid(&shop); err != nil {
		return Shop{}, err
	}
	for _, product := range products {
		created, err := seller.CreateProduct(ctx, store.ID, product)
		if err != nil {
			return Shop{}, err
		}
		shop.ProductIDs = append(shop.ProductIDs, created.ID)
	}
	_, err = seller.Publish(ctx, store.ID)
	return shop, err
}
