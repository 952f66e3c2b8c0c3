package ordering

import (
	"context"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Support is what an operator does with an order. It takes the order's id, its number or its payment's id, whichever a customer has read out.
type Support struct {
	History     *History
	Viewer      *Viewer
	Refunder    *Refunder
	Erasure     orderingports.OrderErasure
	PaymentInfo catalogports.PaymentInfo
}

// Find returns an order, with the customer's contact if money may be owed.
func (s *Support) Find(ctx context.Context, actor access.Actor, typedID string) (View, error) {
	found, err := s.find(ctx, actor, access.FindAnyOrder, typedID)
	if err != nil {
		return View{}, err
	}
	view, err := s.Viewer.one(ctx, actor.Role, found.State)
	if err != nil {
		return View{}, err
	}
	view.Contact, err = s.Viewer.contact(ctx, actor.Role, found.State)
	return view, err
}

// Refund pays back some units of an order, or all. It keeps no note about an erased customer or store, and refuses
// a refund that could never be sent. It returns the customer's profile apart from the reply, which is stored.
func (s *Support) Refund(ctx context.Context, actor access.Actor, typedID string, refund RefundRequest) (*account.Profile, error) {
	found, err := s.find(ctx, actor, access.RefundAnyOrder, typedID)
	if err != nil {
		return nil, err
	}
	customerErased, storeErased, err := s.Erasure.Erased(ctx, found.CustomerID, found.Day.StoreID)
	if err != nil {
		return nil, err
	}
	if customerErased || storeErased {
		refund.Note = ""
	}
	var refusal error
	if storeErased && found.Refund.Total < found.Charged {
		if canBeSent, err := s.PaymentInfo.HasPaymentInfo(ctx, found.Day.StoreID); err != nil {
			return nil, err
		} else if !canBeSent {
			refusal = store.ErrErased
		}
	}
	if err := s.Refunder.refund(ctx, actor, actor.Role, found, refund, refusal); err != nil {
		return nil, err
	}
	view, err := s.Viewer.one(ctx, actor.Role, found.State)
	return view.Profile, err
}

func (s *Support) find(ctx context.Context, actor access.Actor, permission access.Permission, typedID string) (Found, error) {
	if err := actor.Check(permission); err != nil {
		return Found{}, err
	}
	return s.History.FindByAnyName(ctx, typedID)
}
