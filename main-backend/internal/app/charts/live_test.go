package charts_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/charts"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/mocks"
)

func TestOneQueryServesEveryWatchAndWakesOnlyThoseWithNews(t *testing.T) {
	ctrl, anything := gomock.NewController(t), gomock.Any()
	stores, stored := mocks.NewMockStores(ctrl), mocks.NewMockCharts(ctrl)
	stores.EXPECT().Verify(anything, anything).AnyTimes()
	stored.EXPECT().Revisions(anything, gomock.Len(1)).Times(280)
	live, watches := charts.NewLive(stores, stored), make([]*charts.Watch, 280)
	for i := range watches {
		var err error
		watches[i], err = live.Open(t.Context(), store.Claim{StoreID: uuid.UUID{byte(i / 140)}})
		require.NoError(t, err)
	}

	stored.EXPECT().Revisions(anything, gomock.Len(280)).Return(map[uuid.UUID]int64{{1}: 50}, nil)
	require.NoError(t, live.Poll(t.Context()))

	for i, watch := range watches {
		assert.Len(t, watch.News, i/140)
	}
	stored.EXPECT().ChangedMinutes(anything, uuid.UUID{1}, int64(0), int64(20))
	_, err := watches[279].Next(t.Context(), <-watches[279].News)
	assert.NoError(t, err)
}
