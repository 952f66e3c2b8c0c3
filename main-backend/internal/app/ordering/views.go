package ordering

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/page"
)

// View is an order with what its reader may see and do. Its pickup code is empty for anyone but the customer.
type View struct {
	order.State
	Actions []order.Action
	// CanComplain and CanRate are for the customer.
	CanComplain, CanRate bool
	// Profile is nil if the customer has none or has withdrawn, or if the reader may not see it.
	Profile *account.Profile
	// Contact is set only by Support.Find.
	Contact account.Contact
}

// Subject implements app.Result.
func (v View) Subject() ports.Subject {
	return ports.Subject{CustomerID: v.CustomerID, StoreID: v.Day.StoreID}
}

// Viewer applies the policy's rules for personal fields and actions.
type Viewer struct {
	Clock    ports.Clock
	Rules    order.Rules
	Profiles identityports.Profiles
}

func (v *Viewer) one(ctx context.Context, reader access.Role, state order.State) (View, error) {
	list, err := v.page(ctx, reader, page.List[order.State]{Items: []order.State{state}})
	return list.Items[0], err
}

func (v *Viewer) page(ctx context.Context, reader access.Role, list page.List[order.State]) (_ page.List[View], err error) {
	now := v.Clock.Now()
	var customerIDs []uuid.UUID
	for _, state := range list.Items {
		if seesProfile(reader, state, now) {
			customerIDs = append(customerIDs, state.CustomerID)
		}
	}
	var profiles map[uuid.UUID]account.Profile
	if len(customerIDs) > 0 {
		profiles, err = v.Profiles.Of(ctx, customerIDs)
	}
	return page.Map(list, func(state order.State) View {
		view := v.withoutProfile(reader, state)
		if profile, ok := profiles[state.CustomerID]; ok && seesProfile(reader, state, now) {
			view.Profile = &profile
		}
		return view
	}), err
}

func seesProfile(reader access.Role, state order.State, now time.Time) bool {
	return reader.Has(access.SeeAnyProfile) || reader.Has(access.SeeRecentProfile) && state.ShowsProfile(now)
}

func (v *Viewer) listing(ctx context.Context, reader access.Role, listing Listing[order.State]) (Listing[View], error) {
	views, err := v.page(ctx, reader, listing.List)
	return Listing[View]{List: views, HistoryUnavailable: listing.HistoryUnavailable}, err
}

// contact returns how to reach the customer while money may be owed to them, and nothing otherwise.
func (v *Viewer) contact(ctx context.Context, reader access.Role, state order.State) (account.Contact, error) {
	if !reader.Has(access.SeeContact) || !state.MayOweMoney() {
		return account.Contact{}, nil
	}
	return v.Profiles.Contact(ctx, state.CustomerID)
}

func (v *Viewer) withoutProfile(reader access.Role, state order.State) View {
	if !reader.Has(access.SeePickupCode) {
		state.PickupCode = ""
		if !seesProfile(reader, state, v.Clock.Now()) { // A receipt can name the buyer.
			state.Receipt.URL = ""
		}
	}
	now := v.Clock.Now()
	view := View{State: state, Actions: state.Actions(reader, v.Rules, now)}
	if reader.Has(access.Buy) {
		view.CanComplain, view.CanRate = state.CheckComplaint(now) == nil, state.CheckRating(now) == nil
	}
	return view
}
