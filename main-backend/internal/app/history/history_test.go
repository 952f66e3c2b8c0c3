package history_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

var anything = gomock.Any()

func placed(t *testing.T, ago time.Duration) order.State {
	in := fixture.Conditions()
	in.Now = in.Now.Add(-ago)
	return fixture.Held(t, in, 1, fixture.Offer(1000, 1)).State()
}

func TestAnOrderInBothPlacesIsListedOnceInItsLiveVersion(t *testing.T) {
	desk := apptest.NewDesk(t)
	newest, moving, oldest := placed(t, 0), placed(t, time.Minute), placed(t, time.Hour)
	stale := moving
	stale.Version--
	gomock.InOrder(
		desk.Orders.EXPECT().List(anything, anything, nil, 3).Return([]order.State{moving, oldest}, nil),
		desk.Archive.EXPECT().List(anything, anything, nil, 3).Return([]order.State{newest, stale}, nil),
	)

	listing, err := desk.History.List(t.Context(), ports.OrderFilter{}, page.Request{Limit: 2})
	require.NoError(t, err)
	assert.Equal(t, []order.State{newest, moving}, listing.Items)
	assert.NotNil(t, listing.NextCursor)
}

func TestAListSaysSoWhenTheHistoryIsMissingFromIt(t *testing.T) {
	desk, live := apptest.NewDesk(t), []order.State{placed(t, 0)}
	desk.Orders.EXPECT().List(anything, anything, anything, anything).Return(live, nil).Times(2)
	desk.Archive.EXPECT().List(anything, anything, anything, anything).Return(nil, fault.Unavailable("mongodb", nil))

	for status, missing := range map[order.Status]bool{order.Completed: true, order.Paid: false} {
		listing, err := desk.History.List(t.Context(), ports.OrderFilter{Statuses: []order.Status{status}}, page.Request{Limit: 2})
		require.NoError(t, err)
		assert.Equal(t, live, listing.Items)
		assert.Equal(t, missing, listing.HistoryUnavailable)
	}
}

func TestNothingIsDeletedThatWasNotCopied(t *testing.T) {
	desk, down := apptest.NewDesk(t), errors.New("down")
	desk.Archivable.EXPECT().Due(anything, anything).Return(fixture.Backlog(placed(t, 0)))
	desk.Archive.EXPECT().Copy(apptest.OutsideTx, gomock.Len(1)).Return(down)
	assert.ErrorIs(t, desk.History.Archive(t.Context()), down)
}
