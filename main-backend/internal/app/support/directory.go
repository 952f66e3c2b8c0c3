package support

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

const (
	foundOfEachKind = 20
	// maxQueryLength is that of an e-mail address.
	maxQueryLength = 254
)

// Directory is how operators find things from what a person tells them.
type Directory struct {
	History   *ordering.History
	Stores    *catalog.Stores
	Clock     ports.Clock
	Customers identityports.Customers
	Blocks    identityports.Blocks
	Log       identityports.ContactLog
}

// Found has the first matches of each kind. The customers are masked.
type Found struct {
	Now       time.Time
	Orders    ordering.Listing[order.State]
	Customers []account.Summary
	Stores    page.List[store.State]
	// More says that some kind has more matches.
	More bool
}

// Search tries the text as everything that it can be.
func (s *Directory) Search(ctx context.Context, actor access.Actor, typed string) (found Found, err error) {
	if err := actor.Check(access.FindCustomers); err != nil {
		return found, err
	}
	var bad fault.Fields
	if typed = text.Name(&bad, "q", typed, maxQueryLength); len(bad) > 0 {
		return found, bad.Err()
	}
	first := page.Request{Limit: foundOfEachKind}
	if found.Orders, err = s.History.Matching(ctx, typed, first); err != nil {
		return found, err
	}
	if len(search.Words(typed)) > 0 && utf8.RuneCountInString(typed) <= catalog.MaxSearchLength {
		if found.Stores, err = s.Stores.ListAll(ctx, actor, catalogports.StoreFilter{}, typed, first); err != nil {
			return found, err
		}
	}
	customers, err := s.customers(ctx, typed)
	for _, customer := range customers[:min(len(customers), foundOfEachKind)] {
		found.Customers = append(found.Customers, customer.Masked())
	}
	found.Now, found.More = s.Clock.Now(), len(customers) > foundOfEachKind || found.Stores.NextCursor != nil || found.Orders.NextCursor != nil
	return found, err
}

func (s *Directory) customers(ctx context.Context, typed string) ([]account.Summary, error) {
	if id, notAnID := uuid.Parse(typed); notAnID == nil {
		customer, err := s.Customers.Get(ctx, id)
		if errors.Is(err, account.ErrNotFound) {
			return nil, nil
		}
		return []account.Summary{customer}, err
	}
	query := identityports.CustomerQuery{Nickname: typed}
	if email, err := account.ParseEmail(typed); err == nil {
		query.Email = email.String()
	}
	var notAPhone fault.Fields
	if phone := text.Phone(&notAPhone, "q", typed); len(notAPhone) == 0 {
		query.Phone = phone
	}
	return s.Customers.Find(ctx, query, foundOfEachKind+1)
}

// Customer is a masked customer with their blocks, newest first.
type Customer struct {
	Now time.Time
	account.Summary
	Blocks []account.Block
}

// Customer returns one by their account's id.
func (s *Directory) Customer(ctx context.Context, actor access.Actor, id uuid.UUID) (Customer, error) {
	if err := actor.Check(access.FindCustomers); err != nil {
		return Customer{}, err
	}
	summary, err := s.Customers.Get(ctx, id)
	if err != nil {
		return Customer{}, err
	}
	blocks, err := s.Blocks.Of(ctx, id)
	return Customer{Now: s.Clock.Now(), Summary: summary.Masked(), Blocks: blocks}, err
}

// Contact returns a customer unmasked, and logs that. One who has withdrawn can be reached only through an order that owes them money.
func (s *Directory) Contact(ctx context.Context, actor access.Actor, id uuid.UUID) (account.Summary, error) {
	if err := actor.Check(access.SeeContact); err != nil {
		return account.Summary{}, err
	}
	summary, err := s.Customers.Get(ctx, id)
	if err != nil || summary.Withdrawn {
		return summary.Masked(), err
	}
	return summary, s.Log.NoteContactViews(ctx, actor.Name, []uuid.UUID{id})
}
