package ordering

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

// View is an order with what its reader may see and do. Its pickup code is empty for anyone but the customer.
type View struct {
	order.State
	Actions []order.Action
	// CanComplain and CanRate are for the customer.
	CanComplain, CanRate bool
	People
	AmountsHidden bool
	// Contact is set only by Support.Find.
	Contact account.Contact
}

// People are the personal parts of a view, which are never stored with a reply.
type People struct {
	// Profile is nil if the customer has none or has withdrawn, or if the reader may not see it.
	Profile *account.Profile
	// Staff has those whom the timeline names, by id. It is empty for the customer.
	Staff map[uuid.UUID]team.Member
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
	Staff    orderingports.Staff
}

// readerAt returns the reader's role at a store.
type readerAt func(storeID uuid.UUID) access.Role

func everywhere(role access.Role) readerAt { return func(uuid.UUID) access.Role { return role } }

func (v *Viewer) one(ctx context.Context, reader access.Role, state order.State) (View, error) {
	list, err := v.page(ctx, everywhere(reader), page.List[order.State]{Items: []order.State{state}})
	return list.Items[0], err
}

// people returns those of an order that the actor has just changed.
func (v *Viewer) people(ctx context.Context, reader access.Role, before order.State, actor access.Actor) (People, error) {
	before.Timeline = append(slices.Clip(before.Timeline), order.Change{Cause: order.Cause{By: actor.ID()}})
	view, err := v.one(ctx, reader, before)
	return view.People, err
}

func (v *Viewer) page(ctx context.Context, reader readerAt, list page.List[order.State]) (page.List[View], error) {
	views := page.Map(list, func(state order.State) View { return v.withoutProfile(reader(state.Day.StoreID), state) })
	if err := v.addProfiles(ctx, reader, views.Items); err != nil {
		return views, err
	}
	return views, v.addStaff(ctx, reader, views.Items)
}

func (v *Viewer) addProfiles(ctx context.Context, reader readerAt, views []View) error {
	now := v.Clock.Now()
	shows := func(view View) bool { return seesProfile(reader(view.Day.StoreID), view.State, now) }
	var customerIDs []uuid.UUID
	for _, view := range views {
		if shows(view) {
			customerIDs = append(customerIDs, view.CustomerID)
		}
	}
	if len(customerIDs) == 0 {
		return nil
	}
	profiles, err := v.Profiles.Of(ctx, customerIDs)
	for i, view := range views {
		if profile, ok := profiles[view.CustomerID]; ok && shows(view) {
			views[i].Profile = &profile
		}
	}
	return err
}

func (v *Viewer) addStaff(ctx context.Context, reader readerAt, views []View) error {
	var storeIDs, ids []uuid.UUID
	for _, view := range views {
		for _, change := range view.Timeline {
			if change.By != uuid.Nil && reader(view.Day.StoreID).Has(access.SeeWhoActed) {
				storeIDs, ids = append(storeIDs, view.Day.StoreID), append(ids, change.By)
			}
		}
	}
	if len(ids) == 0 {
		return nil
	}
	named, err := v.Staff.Named(ctx, storeIDs, ids)
	for i, view := range views {
		views[i].Staff = map[uuid.UUID]team.Member{}
		for _, member := range named {
			if member.StoreID == view.Day.StoreID {
				views[i].Staff[member.ID] = member
			}
		}
	}
	return err
}

func seesProfile(reader access.Role, state order.State, now time.Time) bool {
	return reader.Has(access.SeeAnyProfile) || reader.Has(access.SeeRecentProfile) && state.ShowsProfile(now)
}

func (v *Viewer) listing(ctx context.Context, reader readerAt, listing Listing[order.State]) (Listing[View], error) {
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
	if !reader.Has(access.SeeAmounts) {
		view.State, view.AmountsHidden = state.WithoutAmounts(), true
	}
	return view
}
