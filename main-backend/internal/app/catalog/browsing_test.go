package catalog_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

func TestAViewCountsOnlyWhileTheStoreSells(t *testing.T) {
	r := newRig(t)
	front := catalogports.Storefront{Now: fixture.Noon, Day: fixture.StoreDay().Day, Offers: []stock.Offer{fixture.Offer(1000, 1)}}
	r.fronts.EXPECT().Get(apptest.Any, r.id, fixture.Noon).Return(front, nil)
	r.views.EXPECT().CountViews(apptest.Any, front.Offers, fixture.Noon)
	apptest.Must(r.Browsing.Storefront(t.Context(), apptest.Visitor, r.id))(t)

	front.Day.ClosedEarlyAt = fixture.Noon
	r.fronts.EXPECT().Get(apptest.Any, r.id, fixture.Noon).Return(front, nil)
	apptest.Must(r.Browsing.Storefront(t.Context(), apptest.Visitor, r.id))(t)
}

func TestOnlyTheFirstPageOfAnActiveCustomersSearchIsRemembered(t *testing.T) {
	r, ctx, bread := newRig(t), t.Context(), search.Query{Text: " bread "}
	r.fronts.EXPECT().Search(apptest.Any, apptest.Any, fixture.Noon, apptest.Any).Times(5)
	apptest.Must(r.Browsing.Search(ctx, apptest.Visitor, bread, page.Request{}))(t)
	apptest.Must(r.Browsing.Search(ctx, apptest.Seller, bread, page.Request{}))(t)
	apptest.Must(r.Browsing.Search(ctx, apptest.Customer, bread, page.Request{Cursor: "next"}))(t)
	r.accounts.EXPECT().Get(apptest.Any, apptest.Customer.AccountID).Return(account.State{EraseAt: fixture.Noon}, nil)
	apptest.Must(r.Browsing.Search(ctx, apptest.Customer, bread, page.Request{}))(t)

	r.accounts.EXPECT().Get(apptest.Any, apptest.Customer.AccountID)
	r.searches.EXPECT().Add(apptest.Any, apptest.Customer.AccountID, "bread").Return(apptest.ErrDown)
	apptest.Must(r.Browsing.Search(ctx, apptest.Customer, bread, page.Request{}))(t)
}

func TestASearchIsForgottenAsItWasRemembered(t *testing.T) {
	r := newRig(t)
	r.searches.EXPECT().List(apptest.Any, apptest.Customer.AccountID).Return([]string{"bread"}, nil)
	r.searches.EXPECT().Remove(apptest.Any, apptest.Customer.AccountID, "bread")
	r.searches.EXPECT().Clear(apptest.Any, apptest.Customer.AccountID)

	assert.Equal(t, []string{"bread"}, apptest.Must(r.Browsing.RecentSearches(t.Context(), apptest.Customer))(t))
	assert.NoError(t, r.Browsing.ForgetSearch(t.Context(), apptest.Customer, " bread "))
	assert.NoError(t, r.Browsing.ForgetSearch(t.Context(), apptest.Customer, ""))
}

func TestOnlyAPublishedStoreIsFollowedAndAnyIsUnfollowed(t *testing.T) {
	r, draft := newRig(t), uuid.New()
	r.fronts.EXPECT().Get(apptest.Any, draft, apptest.Any).Return(catalogports.Storefront{}, store.ErrNotFound)
	r.fronts.EXPECT().Get(apptest.Any, r.id, apptest.Any).Return(catalogports.Storefront{Now: fixture.Noon}, nil)
	r.favourites.EXPECT().Add(apptest.Any, apptest.Customer.AccountID, r.id, fixture.Noon)
	r.favourites.EXPECT().Remove(apptest.Any, apptest.Customer.AccountID, draft)
	r.fronts.EXPECT().FavouritesOf(apptest.Any, apptest.Customer.AccountID, fixture.Noon, apptest.Any)

	assert.ErrorIs(t, r.Browsing.Follow(t.Context(), apptest.Customer, draft), store.ErrNotFound)
	assert.NoError(t, r.Browsing.Follow(t.Context(), apptest.Customer, r.id))
	assert.NoError(t, r.Browsing.Unfollow(t.Context(), apptest.Customer, draft))
	assert.NoError(t, apptest.ErrorOf(r.Browsing.Followed(t.Context(), apptest.Customer, page.Request{})))
}
