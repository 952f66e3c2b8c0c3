package ordering

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

// Support is what an operator does with an order. It takes the order's id, its number or its payment's id, whichever a customer has read out.
type Support struct {
	History     *History
	Viewer      *Viewer
	Refunder    *Refunder
	Erasure     orderingports.OrderErasure
	PaymentInfo catalogports.PaymentInfo
	Log         identityports.ContactLog
}

// Find returns an order. With contact it has the customer's phone number, and their e-mail address if money may be owed.
func (s *Support) Find(ctx context.Context, actor access.Actor, typedID string, contact bool) (View, error) {
	found, err := s.find(ctx, actor, access.FindAnyOrder, typedID)
	if err != nil {
		return View{}, err
	}
	view, err := s.Viewer.one(ctx, actor.Role, found.State)
	if err == nil && contact {
		view.Contact, err = s.Viewer.contact(ctx, actor.Role, found.State)
	}
	if err != nil {
		return View{}, err
	}
	return view, s.show(ctx, actor, contact, view)
}

// List returns the orders of any store or of any customer that the search asks for.
func (s *Support) List(
	ctx context.Context, actor access.Actor, whose orderingports.OrderFilter, search Search, contact bool, request page.Request,
) (Listing[View], error) {
	if err := actor.Check(access.FindAnyOrder); err != nil {
		return Listing[View]{}, err
	}
	listing, err := s.History.search(ctx, whose, search, request)
	if err != nil {
		return Listing[View]{}, err
	}
	views, err := s.Viewer.listing(ctx, everywhere(actor.Role), listing)
	if err != nil {
		return Listing[View]{}, err
	}
	return views, s.show(ctx, actor, contact, views.Items...)
}

// show records whose contact details the views have. If those were not asked for, it takes them out.
func (s *Support) show(ctx context.Context, actor access.Actor, contact bool, views ...View) error {
	var shown []uuid.UUID
	for _, view := range views {
		if view.Profile != nil && !contact {
			view.Profile.Phone = ""
		}
		if view.Contact != (account.Contact{}) || view.Profile != nil && view.Profile.Phone != "" {
			shown = append(shown, view.CustomerID)
		}
	}
	if len(shown) == 0 {
		return nil
	}
	return s.Log.NoteContactViews(ctx, actor.Name, shown)
}

// Refund pays back some of an order, or all. It keeps no note about an erased customer or store, and refuses
// a refund that could never be sent. It returns the order's people apart from the reply, which is stored.
func (s *Support) Refund(ctx context.Context, actor access.Actor, typedID string, refund RefundRequest, contact bool) (People, error) {
	found, err := s.find(ctx, actor, access.RefundAnyOrder, typedID)
	if err != nil {
		return People{}, err
	}
	customerErased, storeErased, err := s.Erasure.Erased(ctx, found.CustomerID, found.Day.StoreID)
	if err != nil {
		return People{}, err
	}
	if customerErased || storeErased {
		refund.Note = ""
	}
	var refusal error
	if storeErased && !found.OnMarketplace && found.Refund.Total < found.Charged {
		if canBeSent, err := s.PaymentInfo.HasPaymentInfo(ctx, found.Day.StoreID); err != nil {
			return People{}, err
		} else if !canBeSent {
			refusal = store.ErrErased
		}
	}
	if err := s.Refunder.refund(ctx, actor, actor.Role, found, refund, refusal); err != nil {
		return People{}, err
	}
	view, err := s.Viewer.one(ctx, actor.Role, found.State)
	if err != nil {
		return People{}, err
	}
	return view.People, s.show(ctx, actor, contact, view)
}

func (s *Support) find(ctx context.Context, actor access.Actor, permission access.Permission, typedID string) (Found, error) {
	if err := actor.Check(permission); err != nil {
		return Found{}, err
	}
	return s.History.FindByAnyName(ctx, typedID)
}
