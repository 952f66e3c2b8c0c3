package insights_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/insightsports/insightsmocks"
	"lastcall/platform/page"
)

func TestChartsAreOfAStoresOwnProductsAndComeInPages(t *testing.T) {
	p, ctx, shop, bread := apptest.New(t), t.Context(), fixture.Store(t, apptest.Seller.AccountID).State(), fixture.Offer(1000, 8).Product
	stores, products, stored := apptest.Mock(p, catalogmocks.NewMockStores), apptest.Mock(p, catalogmocks.NewMockProducts), apptest.Mock(p, insightsmocks.NewMockCharts)
	stores.EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, shop.ID).Return(access.Owner, nil).AnyTimes()
	stores.EXPECT().Get(apptest.Any, shop.ID).Return(shop, nil).AnyTimes()
	products.EXPECT().Get(apptest.Any, shop.ID, bread.ID).Return(food.Restore(bread), nil).AnyTimes()
	products.EXPECT().Get(apptest.Any, shop.ID, apptest.Any).Return(nil, food.ErrNotFound)
	charts := apptest.Build[insights.Charts](p)
	request := insights.SeriesRequest{StoreID: shop.ID, ProductID: uuid.New(), Interval: "1m", Page: page.Request{Limit: 1}}
	assert.ErrorIs(t, apptest.ErrorOf(charts.Candles(ctx, apptest.Seller, request)), food.ErrNotFound)

	request.ProductID = bread.ID
	stored.EXPECT().Bars(apptest.Any, apptest.Any, fixture.Noon, nil, 2).Return([]insight.Bar{{Start: fixture.Noon}, {}}, nil)
	request.Page.Cursor = *apptest.Must(charts.Candles(ctx, apptest.Seller, request))(t).NextCursor
	stored.EXPECT().Tallies(apptest.Any, apptest.Any, &fixture.Noon, 2)
	assert.Empty(t, apptest.Must(charts.Demand(ctx, apptest.Seller, request))(t).Items)

	stored.EXPECT().DayResults(apptest.Any, shop.ID, bread.ID, fixture.Noon, insight.OutlookDays)
	_, advice, err := charts.Outlook(ctx, apptest.Seller, shop.ID, bread.ID)
	require.NoError(t, err)
	assert.Equal(t, 8, advice.Quantity, "without a past, the daily quantity stays")
}

func TestOneQueryServesEveryWatchAndWakesOnlyThoseWithNews(t *testing.T) {
	p := apptest.New(t)
	apptest.Mock(p, catalogmocks.NewMockStores).EXPECT().RoleOf(apptest.Any, apptest.Any, apptest.Any).Return(access.Owner, nil).AnyTimes()
	stored := apptest.Mock(p, insightsmocks.NewMockCharts)
	stored.EXPECT().Revisions(apptest.Any, gomock.Len(1)).Times(280)
	live, watches := insights.NewLiveCharts(apptest.Build[catalog.Guard](p), stored), make([]*insights.Watch, 280)
	for i := range watches {
		watches[i] = apptest.Must(live.Open(t.Context(), apptest.Seller, uuid.UUID{byte(i / 140)}))(t)
	}

	stored.EXPECT().Revisions(apptest.Any, gomock.Len(280)).Return(map[uuid.UUID]int64{{1}: 50}, nil)
	require.NoError(t, live.Poll(t.Context()))

	for i, watch := range watches {
		assert.Len(t, watch.News, i/140)
	}
	stored.EXPECT().ChangedMinutes(apptest.Any, uuid.UUID{1}, int64(0), int64(20))
	apptest.Must(watches[279].Next(t.Context(), <-watches[279].News))(t)
}
