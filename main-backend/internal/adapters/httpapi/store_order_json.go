package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
)

// StoreOrder is an order as its seller and operators see it. It never has the pickup code,
// or the seller could complete an order that nobody collected.
type StoreOrder struct {
	OrderFacts
	CustomerID uuid.UUID `json:"customer_id" format:"uuid"`
	Customer   *Profile  `json:"customer,omitempty" doc:"Left out if the customer has no profile or has withdrawn. A seller gets it only from payment until a day after the order ends"`
}

// presentStoreOrder leaves out the profile, so that none is kept with an idempotency key.
func presentStoreOrder(s order.State) StoreOrder {
	return StoreOrder{OrderFacts: presentOrderFacts(s), CustomerID: s.CustomerID}
}

// addProfiles completes a seller's orders, each as its state allows.
func (a *API) addProfiles(ctx context.Context, orders []StoreOrder, states ...order.State) error {
	profiles, err := a.Accounts.ProfilesForSeller(ctx, states...)
	for i, o := range orders {
		if profile, ok := profiles[o.ID]; ok {
			orders[i].Customer = new(presentProfile(profile))
		}
	}
	return err
}

// sellersOrder presents the result of a use case, unless that failed.
func (a *API) sellersOrder(ctx context.Context, state order.State, err error) (StoreOrder, error) {
	orders := []StoreOrder{presentStoreOrder(state)}
	if err == nil {
		err = a.addProfiles(ctx, orders, state)
	}
	return orders[0], err
}

// SupportOrder is an order as operators see it.
type SupportOrder struct {
	StoreOrder
	Contact *CustomerContact `json:"contact,omitempty" doc:"Only while a refund is pending or failed, or the payment is unconfirmed; then also if the customer has withdrawn"`
}

// CustomerContact is how to reach a customer who is owed money. Either part may be empty.
type CustomerContact struct {
	Email string `json:"email"`
	Phone string `json:"phone"`
}

func (a *API) supportOrder(ctx context.Context, shown StoreOrder) (SupportOrder, error) {
	profiles, err := a.Accounts.ProfilesOf(ctx, shown.CustomerID)
	if profile, ok := profiles[shown.CustomerID]; ok {
		shown.Customer = new(presentProfile(profile))
	}
	return SupportOrder{StoreOrder: shown}, err
}

func presentContact(contact account.Contact) *CustomerContact {
	if contact == (account.Contact{}) {
		return nil
	}
	return new(CustomerContact(contact))
}
