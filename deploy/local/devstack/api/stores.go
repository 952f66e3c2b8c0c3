package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	Store        = mainapi.Store
	Storefront   = mainapi.Storefront
	Address      = mainapi.Address
	Registration = mainapi.Registration
	Hours        = mainapi.Hours
	Product      = mainapi.Product
	Markdown     = mainapi.Markdown
	// Offer is what buyers see of today's stock, and Stock is what the seller sees.
	Offer     = mainapi.Offer
	Stock     = mainapi.SellerOffer
	Dashboard = mainapi.Dashboard
)

// EveryDay gives all seven weekdays the same hours.
func EveryDay(open, pickupStart, pickupEnd, closing string) []Hours {
	var week []Hours
	for _, weekday := range []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} {
		week = append(week, Hours{Weekday: weekday, Open: open, PickupStart: pickupStart, PickupEnd: pickupEnd, Close: closing})
	}
	return week
}

func (c Client) Store(ctx context.Context, storeID string) (Storefront, error) {
	return ok[Storefront](ctx, c)(mainapi.NewGetStoreRequest(c.MainURL, storeID))
}

func (c Client) CreateStore(ctx context.Context, store Store) (Store, error) {
	return generated[Store](ctx, c, http.StatusCreated)(mainapi.NewCreateStoreRequest(c.MainURL, nil, store))
}

func (c Client) Publish(ctx context.Context, storeID string) (Store, error) {
	return ok[Store](ctx, c)(mainapi.NewPublishStoreRequest(c.MainURL, storeID))
}

func (c Client) CloseStore(ctx context.Context, storeID, why string) error {
	return errorOf(generated[mainapi.BusinessDay](ctx, c, http.StatusAccepted)(mainapi.NewCloseStoreRequest(c.MainURL, storeID, mainapi.Closing{Reason: why})))
}

func (c Client) CreateProduct(ctx context.Context, storeID string, product Product) (Product, error) {
	return generated[Product](ctx, c, http.StatusCreated)(mainapi.NewCreateProductRequest(c.MainURL, storeID, nil, product))
}

func (c Client) AdjustStock(ctx context.Context, storeID, productID string, delta int) (Stock, error) {
	return ok[Stock](ctx, c)(mainapi.NewAdjustStockRequest(c.MainURL, storeID, productID, nil, mainapi.StockAdjustment{Delta: delta}))
}

func (c Client) Dashboard(ctx context.Context, storeID string) (Dashboard, error) {
	return ok[Dashboard](ctx, c)(mainapi.NewGetDashboardRequest(c.MainURL, storeID))
}
