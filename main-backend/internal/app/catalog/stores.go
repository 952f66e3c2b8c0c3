package catalog

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

// Stores is how a store is set up, opened and closed.
type Stores struct {
	Updater     *Updater
	Guard       *Guard
	Vetter      *Vetter
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Stores      catalogports.Stores
	Days        catalogports.Days
	Gate        catalogports.StockGate
	Orders      catalogports.OpenOrders
	PaymentInfo catalogports.PaymentInfo
	Subscriber  catalogports.Subscriber
}

// Create adds a draft store.
func (s *Stores) Create(ctx context.Context, actor access.Actor, details store.Details, request app.Request[SavedStore]) error {
	if err := actor.Check(access.OwnStores); err != nil {
		return err
	}
	created, err := store.New(uuid.Must(uuid.NewV7()), actor.AccountID, details, s.Clock.Now())
	if err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "createStore"), func(ctx context.Context) (SavedStore, error) {
		if err := s.Guard.CheckConsent(ctx, actor.AccountID); err != nil {
			return SavedStore{}, err
		}
		return SavedStore{created.State()}, s.Stores.Save(ctx, created.State())
	})
}

// Workplace is a store with the actor's role at it.
type Workplace struct {
	store.State
	Role access.Role
}

// List returns the stores that the actor owns or works at, or those of them with the external id.
func (s *Stores) List(ctx context.Context, actor access.Actor, externalID string, request page.Request) (page.List[Workplace], error) {
	grants, err := s.Guard.StoresWith(ctx, actor, access.ViewStore)
	if err != nil || len(grants) == 0 {
		return page.List[Workplace]{}, err
	}
	list, err := s.Stores.List(ctx, catalogports.StoreFilter{Among: grants.StoreIDs(), ExternalID: text.Normalize(externalID)}, request)
	return page.Map(list, func(state store.State) Workplace { return Workplace{State: state, Role: grants[state.ID]} }), err
}

// Get returns a store, published or not.
func (s *Stores) Get(ctx context.Context, actor access.Actor, storeID uuid.UUID) (found Workplace, err error) {
	if found.Role, err = s.Guard.Role(ctx, actor, access.ViewStore, storeID); err == nil {
		found.State, err = s.Stores.Get(ctx, storeID)
	}
	return found, err
}

// Edit replaces the store's details. Hours and holidays apply from the next business day, and a name or a registration may wait for a review.
func (s *Stores) Edit(ctx context.Context, actor access.Actor, storeID uuid.UUID, details store.Details, seen revision.Seen) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		return s.edit(ctx, actor, shop, details, seen, now)
	})
}

func (s *Stores) edit(ctx context.Context, actor access.Actor, shop *store.Store, details store.Details, seen revision.Seen, now time.Time) error {
	before := shop.State()
	vetting, err := s.Vetter.ofRegistration(ctx, details.Registration.Number)
	if err != nil {
		return err
	}
	if err := shop.Edit(details, seen, vetting, now); err != nil {
		return err
	}
	if before.AsTyped().Registration != shop.State().AsTyped().Registration { // Taxes and payouts follow it.
		err = s.Guard.Check(ctx, actor, access.EditRegistration, before.ID)
	}
	if err != nil || before.Schedule.Equal(shop.State().Schedule) {
		return err
	}
	latest, err := s.Days.Latest(ctx, before.ID) // The edit is not stored yet, so this has the old zone.
	if err == nil {
		shop.CloseReportsBefore(latest.ReportDate(now))
	}
	return err
}

// Publish shows the store to customers, or sends a new one to review. Inside its hours, it sells at once.
func (s *Stores) Publish(ctx context.Context, actor access.Actor, storeID uuid.UUID) (store.State, error) {
	if err := s.Guard.Check(ctx, actor, access.EditStore, storeID); err != nil {
		return store.State{}, err
	}
	hasPaymentInfo, err := s.PaymentInfo.HasPaymentInfo(ctx, storeID)
	if err != nil {
		return store.State{}, err
	}
	examined, err := s.Stores.Get(ctx, storeID)
	if err != nil {
		return store.State{}, err
	}
	if err := s.Guard.CheckConsent(ctx, cmp.Or(actor.AccountID, examined.SellerID)); err != nil { // A key acts for the owner.
		return store.State{}, err
	}
	vetting, err := s.Vetter.ofPublishing(ctx, examined)
	if err != nil {
		return store.State{}, err
	}
	return s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(_ context.Context, shop *store.Store, now time.Time) error {
		if !shop.State().Vetted && shop.State().Registration != examined.Registration {
			return revision.ErrOutdated
		}
		return shop.Publish(hasPaymentInfo, vetting, now)
	})
}

// Unpublish pauses new orders, and leaves the others as they are.
func (s *Stores) Unpublish(ctx context.Context, actor access.Actor, storeID uuid.UUID) (store.State, error) {
	state, err := s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		shop.Unpublish()
		return nil
	})
	if err == nil {
		s.Gate.Forget(storeID)
	}
	return state, err
}

// Authorize refuses unless the seller has the permission at the store, and returns the store's owner.
// With a zero seller, it asks about the owner.
func (s *Stores) Authorize(ctx context.Context, actor access.Actor, sellerID uuid.UUID, permission access.Permission, storeID uuid.UUID) (uuid.UUID, error) {
	if err := actor.Check(access.AskPolicy); err != nil {
		return uuid.Nil, err
	}
	state, err := s.Stores.Get(ctx, storeID)
	if err != nil {
		return uuid.Nil, err
	}
	seller := access.Actor{Role: access.Seller, AccountID: cmp.Or(sellerID, state.SellerID)}
	return state.SellerID, s.Guard.Check(ctx, seller, permission, storeID)
}

// AuthorizeAll refuses unless the seller has the permission at each of the stores.
func (s *Stores) AuthorizeAll(ctx context.Context, actor access.Actor, sellerID uuid.UUID, permission access.Permission, storeIDs []uuid.UUID) error {
	if err := actor.Check(access.AskPolicy); err != nil {
		return err
	}
	return s.Guard.CheckAll(ctx, access.Actor{Role: access.Seller, AccountID: sellerID}, permission, storeIDs)
}
