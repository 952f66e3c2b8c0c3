package catalog_test

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/identityports/identitymocks"
)

// rig has one draft store, which belongs to the test's seller.
type rig struct {
	*catalog.App
	id   uuid.UUID
	shop *store.Store
	// today is the latest business day. It is zero until one is saved.
	today *store.StoreDay

	stores      *catalogmocks.MockStores
	days        *catalogmocks.MockDays
	products    *catalogmocks.MockProducts
	offers      *catalogmocks.MockOffers
	gate        *catalogmocks.MockStockGate
	events      *catalogmocks.MockStockEvents
	subscriber  *catalogmocks.MockSubscriber
	orders      *catalogmocks.MockOpenOrders
	paymentInfo *catalogmocks.MockPaymentInfo
	renderer    *catalogmocks.MockImageRenderer
	files       *catalogmocks.MockImageFiles
	removals    *catalogmocks.MockImageRemovals
	fronts      *catalogmocks.MockStorefronts
	favourites  *catalogmocks.MockFavourites
	searches    *catalogmocks.MockRecentSearches
	views       *catalogmocks.MockViewCounter
	rates       *catalogmocks.MockCommissions
	accounts    *identitymocks.MockAccounts
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	apptest.Mock(p, catalogmocks.NewMockConsents).EXPECT().Due(apptest.Any, apptest.Any).AnyTimes()
	r := rig{
		shop: fixture.Store(t, apptest.Seller.AccountID), today: &store.StoreDay{},
		stores: apptest.Mock(p, catalogmocks.NewMockStores), days: apptest.Mock(p, catalogmocks.NewMockDays),
		products: apptest.Mock(p, catalogmocks.NewMockProducts), offers: apptest.Mock(p, catalogmocks.NewMockOffers),
		gate: apptest.Mock(p, catalogmocks.NewMockStockGate), events: apptest.Mock(p, catalogmocks.NewMockStockEvents),
		subscriber: apptest.Mock(p, catalogmocks.NewMockSubscriber), orders: apptest.Mock(p, catalogmocks.NewMockOpenOrders),
		paymentInfo: apptest.Mock(p, catalogmocks.NewMockPaymentInfo), renderer: apptest.Mock(p, catalogmocks.NewMockImageRenderer),
		files: apptest.Mock(p, catalogmocks.NewMockImageFiles), removals: apptest.Mock(p, catalogmocks.NewMockImageRemovals),
		fronts: apptest.Mock(p, catalogmocks.NewMockStorefronts), favourites: apptest.Mock(p, catalogmocks.NewMockFavourites),
		searches: apptest.Mock(p, catalogmocks.NewMockRecentSearches), views: apptest.Mock(p, catalogmocks.NewMockViewCounter),
		accounts: apptest.Mock(p, identitymocks.NewMockAccounts), rates: apptest.Mock(p, catalogmocks.NewMockCommissions),
	}
	apptest.Mock(p, catalogmocks.NewMockOversight).EXPECT().StandingChanged(apptest.InTx, apptest.Any, apptest.Any, fixture.Noon).AnyTimes()
	apptest.Mock(p, catalogmocks.NewMockTaxRecords).EXPECT().KeepRegistration(apptest.InTx, apptest.Any, apptest.Any, fixture.Noon).AnyTimes()
	apptest.Mock(p, catalogmocks.NewMockCounts).EXPECT().Save(apptest.InTx, apptest.Any).AnyTimes()
	r.App, r.id = apptest.Build[catalog.App](p), r.shop.State().ID

	r.stores.EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, r.id).Return(access.Owner, nil).AnyTimes()
	r.stores.EXPECT().RoleOf(apptest.Any, apptest.Any, apptest.Any).Return(access.Role(""), store.ErrNotFound).AnyTimes()
	r.stores.EXPECT().Lock(apptest.InTx, r.id).Return(r.shop, nil).AnyTimes()
	r.stores.EXPECT().Get(apptest.Any, r.id).DoAndReturn(func(context.Context, uuid.UUID) (store.State, error) { return r.shop.State(), nil }).AnyTimes()
	r.stores.EXPECT().Save(apptest.InTx, apptest.Any).AnyTimes()
	r.stores.EXPECT().List(apptest.Any, gomock.Cond(func(f catalogports.StoreFilter) bool { return f.Status == store.Suspended }), apptest.Any).AnyTimes()
	r.stores.EXPECT().Suspended(apptest.OutsideTx, apptest.Any).Return(func(func([]uuid.UUID, error) bool) {}).AnyTimes()
	latest := func(context.Context, uuid.UUID) (store.StoreDay, error) { return *r.today, nil }
	r.days.EXPECT().Latest(apptest.InTx, r.id).DoAndReturn(latest).AnyTimes()
	r.days.EXPECT().LockLatest(apptest.InTx, r.id).DoAndReturn(latest).AnyTimes()
	r.days.EXPECT().LockLatestShared(apptest.InTx, r.id).DoAndReturn(latest).AnyTimes()
	r.days.EXPECT().Save(apptest.InTx, apptest.Any).Do(func(_ context.Context, day store.Day) { r.today.Day = day }).AnyTimes()
	return r
}

// open publishes the store, with its day under way.
func (r rig) open(t *testing.T) rig {
	require.NoError(t, r.shop.Publish(true, store.Vetting{}, fixture.Noon))
	r.today.Day, _ = r.shop.OpenDueDay(calendar.Window{}, fixture.Noon)
	return r
}

func (r rig) expectOffersOpened() {
	day := store.DayID{StoreID: r.id, Date: "2026-03-09"}
	gomock.InOrder(
		r.offers.EXPECT().Open(apptest.InTx, day),
		r.offers.EXPECT().ListOfDay(apptest.InTx, day),
		r.subscriber.EXPECT().OffersChanged(apptest.InTx, apptest.Any, apptest.Any, fixture.Noon),
	)
}

func (r rig) createStore(t *testing.T, actor access.Actor, details store.Details) (store.State, error) {
	request, created := apptest.Unkeyed[catalog.SavedStore]()
	err := r.Stores.Create(t.Context(), actor, details, request)
	return created.State, err
}

func (r rig) createProduct(t *testing.T) {
	request, _ := apptest.Unkeyed[catalog.SavedProduct]()
	require.NoError(t, r.Products.Create(t.Context(), apptest.Seller, r.id, fixture.ProductDetails(1000, 5), request))
}

func (r rig) addImage(t *testing.T, actor access.Actor) error {
	request, _ := apptest.Unkeyed[catalog.SavedStore]()
	return r.Images.Add(t.Context(), actor, r.id, []byte("photo"), request)
}

var rival = access.Actor{Role: access.Seller, AccountID: uuid.New()}
