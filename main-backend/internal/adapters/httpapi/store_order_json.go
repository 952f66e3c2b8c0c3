package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
)

// StoreOrder is an order as its seller and operators see it. It never has the pickup code,
// or the seller could complete an order that nobody collected.
type StoreOrder struct {
	OrderFacts
	CustomerID uuid.UUID `json:"customer_id" format:"uuid"`
	Customer   *Profile  `json:"customer,omitempty" doc:"Left out if the customer has no profile or has withdrawn"`
}

// presentStoreOrder leaves the profile to addProfiles, so that none is kept with an idempotency key.
func presentStoreOrder(s order.State) StoreOrder {
	return StoreOrder{OrderFacts: presentOrderFacts(s), CustomerID: s.CustomerID}
}

func (a *API) addProfiles(ctx context.Context, orders []StoreOrder) error {
	profiles, err := a.Accounts.ProfilesOf(ctx, convert(orders, func(o StoreOrder) uuid.UUID { return o.CustomerID })...)
	for i, o := range orders {
		if profile, ok := profiles[o.CustomerID]; ok {
			orders[i].Customer = new(presentProfile(profile))
		}
	}
	return err
}

// storeOrder completes the result of a use case, unless that failed.
func (a *API) storeOrder(ctx context.Context, shown StoreOrder, err error) (StoreOrder, error) {
	orders := []StoreOrder{shown}
	if err == nil {
		err = a.addProfiles(ctx, orders)
	}
	return orders[0], err
}
