package supporthttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) directoryRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "searchAll", Pattern: "GET /search", Summary: "Find orders, customers and stores"}, r.search)
	web.JSON(g, web.Route{ID: "getCustomer", Pattern: "GET /accounts/{account_id}", Summary: "Get a customer, masked, with their blocks"}, r.getCustomer)
	web.JSON(g, web.Route{ID: "getCustomerContact", Pattern: "GET /accounts/{account_id}/contact", Summary: "Get a customer unmasked; this is logged"}, r.getContact)
}

// SearchResults has up to 20 of each kind.
type SearchResults struct {
	Orders             []FoundOrder    `json:"orders"`
	Customers          []FoundCustomer `json:"customers"`
	Stores             []FoundStore    `json:"stores"`
	More               bool            `json:"more" doc:"Some kind has more matches, which a longer text would tell apart"`
	HistoryUnavailable bool            `json:"history_unavailable" doc:"If true, orders that ended over a week ago may be missing"`
}

// FoundOrder says nothing of its customer but their id.
type FoundOrder struct {
	ID         uuid.UUID    `json:"id" format:"uuid"`
	Number     string       `json:"number"`
	PaymentID  string       `json:"payment_id"`
	Status     order.Status `json:"status"`
	Total      money.KRW    `json:"total"`
	PlacedAt   time.Time    `json:"placed_at"`
	StoreID    uuid.UUID    `json:"store_id" format:"uuid"`
	StoreName  string       `json:"store_name"`
	CustomerID uuid.UUID    `json:"customer_id" format:"uuid"`
}

// CustomerDetails are empty for a customer who has withdrawn.
type CustomerDetails struct {
	Nickname string `json:"nickname"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
}

func presentDetails(s account.Summary) CustomerDetails {
	return CustomerDetails{Nickname: s.Nickname, Email: s.Contact.Email, Phone: s.Contact.Phone}
}

// FoundCustomer is masked.
type FoundCustomer struct {
	ID uuid.UUID `json:"id" format:"uuid"`
	CustomerDetails
	Provider  account.Provider `json:"provider"`
	CreatedAt time.Time        `json:"created_at"`
	Withdrawn bool             `json:"withdrawn"`
	identityhttp.BlockStatus
}

func presentFoundCustomer(s account.Summary, now time.Time) FoundCustomer {
	return FoundCustomer{
		ID: s.ID, CustomerDetails: presentDetails(s), Provider: s.Provider, CreatedAt: s.CreatedAt.UTC(), Withdrawn: s.Withdrawn,
		BlockStatus: identityhttp.PresentBlock(s.BlockedUntil, now),
	}
}

// FoundStore has what its storefront would show.
type FoundStore struct {
	ID                 uuid.UUID    `json:"id" format:"uuid"`
	Name               string       `json:"name"`
	Status             store.Status `json:"status" enum:"draft,published,suspended"`
	Bname              string       `json:"bname"`
	RegistrationNumber string       `json:"registration_number"`
}

type searchInput struct {
	Q string `query:"q" required:"true" doc:"An order's id, number, payment id or pickup code; a customer's id, e-mail address, phone number or the beginning of their nickname; a store's id, registration number or words of its name"`
}

func (r *Routes) search(ctx context.Context, in *searchInput) (SearchResults, error) {
	found, err := r.Directory.Search(ctx, httpapi.Actor(ctx), in.Q)
	return SearchResults{
		More: found.More, HistoryUnavailable: found.Orders.HistoryUnavailable,
		Orders: convert.Slice(found.Orders.Items, func(o order.State) FoundOrder {
			return FoundOrder{
				ID: o.ID, Number: order.NumberOf(o.ID).String(), PaymentID: o.PaymentID, Status: o.Status, Total: o.Total, PlacedAt: o.PlacedAt.UTC(),
				StoreID: o.Day.StoreID, StoreName: o.StoreName, CustomerID: o.CustomerID,
			}
		}),
		Customers: convert.Slice(found.Customers, func(s account.Summary) FoundCustomer { return presentFoundCustomer(s, found.Now) }),
		Stores: convert.Slice(found.Stores.Items, func(s store.State) FoundStore {
			return FoundStore{ID: s.ID, Name: s.Name, Status: s.Status, Bname: s.Address.Bname, RegistrationNumber: s.Registration.Number}
		}),
	}, err
}

// CustomerRecord is masked. Their orders are at orders below it, and their complaints at /complaints?customer_id=.
type CustomerRecord struct {
	FoundCustomer
	Blocks []AccountBlock `json:"blocks" doc:"Newest first"`
}

// AccountBlock is one that a customer has or has had.
type AccountBlock struct {
	Reason   string     `json:"reason" doc:"Empty if the customer has been erased since"`
	Operator string     `json:"operator"`
	At       time.Time  `json:"at"`
	Until    *time.Time `json:"until" doc:"Null if it has no end"`
	LiftedAt *time.Time `json:"lifted_at" doc:"Set if it was lifted or replaced"`
}

func (r *Routes) getCustomer(ctx context.Context, in *httpapi.AccountPath) (CustomerRecord, error) {
	customer, err := r.Directory.Customer(ctx, httpapi.Actor(ctx), in.AccountID)
	return CustomerRecord{
		FoundCustomer: presentFoundCustomer(customer.Summary, customer.Now),
		Blocks: convert.Slice(customer.Blocks, func(b account.Block) AccountBlock {
			return AccountBlock{Reason: b.Reason, Operator: b.Operator, At: b.At.UTC(), Until: identityhttp.PresentEnd(b.Until), LiftedAt: convert.Instant(b.LiftedAt)}
		}),
	}, err
}

func (r *Routes) getContact(ctx context.Context, in *httpapi.AccountPath) (CustomerDetails, error) {
	summary, err := r.Directory.Contact(ctx, httpapi.Actor(ctx), in.AccountID)
	return presentDetails(summary), err
}
