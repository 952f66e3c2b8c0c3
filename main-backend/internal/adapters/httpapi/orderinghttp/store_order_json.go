package orderinghttp

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/money"
)

// StoreOrder is an order as its seller and operators see it.
type StoreOrder struct {
	OrderFacts
	Fee           money.KRW             `json:"fee" doc:"The marketplace's commission on the total, VAT included. It is fixed when the order is placed"`
	FeeKept       money.KRW             `json:"fee_kept" doc:"What the marketplace has earned of it: none before payment, and less after each refund"`
	FeeVAT        money.KRW             `json:"fee_vat" doc:"The VAT within fee_kept"`
	RefundCovered money.KRW             `json:"refund_covered" doc:"The part of the refund that the marketplace bears"`
	OnMarketplace bool                  `json:"on_marketplace" doc:"Whether it was paid on the marketplace's PortOne account, and not on the store's own"`
	AmountsHidden bool                  `json:"amounts_hidden,omitempty" doc:"For the counter role. Every amount and price is then 0, and refund is null"`
	CustomerID    uuid.UUID             `json:"customer_id" format:"uuid"`
	Customer      *identityhttp.Profile `json:"customer,omitempty" doc:"Left out if the customer has no profile or has withdrawn. A seller gets it only from payment until a day after the order ends"`
}

func presentStoreOrder(view ordering.View) StoreOrder {
	shown := StoreOrder{
		OrderFacts: presentOrderFacts(view), CustomerID: view.CustomerID, AmountsHidden: view.AmountsHidden,
		Fee: view.Fee, FeeKept: view.FeeKept(), FeeVAT: view.FeeKept().VAT(), OnMarketplace: view.OnMarketplace, RefundCovered: view.Refund.Covered,
	}
	for i, change := range view.Timeline {
		if change.By != uuid.Nil {
			shown.Timeline[i].By = &ActedBy{ID: change.By, Kind: "member"}
		}
	}
	shown.name(view.People)
	return shown
}

// name adds what a stored reply lacks.
func (o *StoreOrder) name(people ordering.People) {
	if people.Profile != nil {
		o.Customer = new(identityhttp.PresentProfile(*people.Profile))
	}
	for _, change := range o.Timeline {
		if change.By == nil {
			continue
		}
		member := people.Staff[change.By.ID]
		if change.By.Name = member.Name; member.IsKey {
			change.By.Kind = "api_key"
		} else if member.Role == access.Owner {
			change.By.Kind = "owner"
		}
	}
}

// Fill implements app.Reply.
func (o *StoreOrder) Fill(view ordering.View) { *o = presentStoreOrder(view) }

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

func presentContact(contact account.Contact) *CustomerContact {
	if contact == (account.Contact{}) {
		return nil
	}
	return new(CustomerContact(contact))
}
