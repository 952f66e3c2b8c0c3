package integration_test

import (
	"context"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/main-backend/internal/ports/integrationports/integrationmocks"
	"lastcall/main-backend/internal/ports/orderingports"
)

func TestAChangeWithoutAnEventWritesNothingAndOneWithSeveralWritesOnce(t *testing.T) {
	p, in := apptest.New(t), fixture.Conditions()
	apptest.Mock(p, integrationmocks.NewMockEvents).EXPECT().Append(apptest.Any, gomock.Len(2))
	recorder, sale := apptest.Build[integration.Recorder](p), fixture.Paid(t, in, 1, fixture.Offer(1000, 1)).State()

	for _, changes := range [][]order.Change{{{Event: order.EventPickupStarted}}, {{Event: order.EventCancelled}, {Event: order.EventRefundRequested}}} {
		require.NoError(t, recorder.OrderChanged(t.Context(), orderingports.OrderChange{Order: sale, Effects: order.Effects{Changes: changes}, Conditions: in}))
	}
}

func TestAnIdlePassAsksOneQuestion(t *testing.T) {
	p := apptest.New(t)
	apptest.Mock(p, integrationmocks.NewMockLeases).EXPECT().AnyWork(apptest.Any, fixture.Noon)

	assert.NoError(t, integration.NewDispatcher(apptest.Build[integration.Courier](p)).Dispatch(t.Context()))
}

func TestAHangingReceiverHoldsUpNoOtherAndStoppingRecordsNoAttempt(t *testing.T) {
	const hanging = 50
	p, anything := apptest.New(t), apptest.Any
	leases, deliveries := apptest.Mock(p, integrationmocks.NewMockLeases), apptest.Mock(p, integrationmocks.NewMockDeliveries)
	sender, quick := apptest.Mock(p, integrationmocks.NewMockSender), integrationports.Lease{EndpointID: uuid.New()}
	var slow []integrationports.Lease
	for range hanging {
		slow = append(slow, integrationports.Lease{EndpointID: uuid.New()})
	}
	leases.EXPECT().AnyWork(anything, anything).Times(2).Return(true, nil)
	apptest.Mock(p, integrationmocks.NewMockEvents).EXPECT().Publish(apptest.OutsideTx, anything).Times(2)
	leases.EXPECT().Claim(anything, anything, anything).Return(slow, nil)
	leases.EXPECT().Claim(anything, anything, anything).Return([]integrationports.Lease{quick}, nil)
	leases.EXPECT().Renew(anything, anything).AnyTimes().DoAndReturn(func(_ context.Context, lease integrationports.Lease) (webhook.Endpoint, bool, error) {
		return webhook.Endpoint{ID: lease.EndpointID, Status: webhook.Enabled, Subscription: webhook.Subscription{URL: lease.EndpointID.String()}}, true, nil
	})
	apptest.Mock(p, integrationmocks.NewMockSecrets).EXPECT().Valid(anything, anything, anything).AnyTimes()
	deliveries.EXPECT().Due(anything, anything, anything, anything).Times(hanging+1).Return([]webhook.Delivery{{}}, nil)
	deliveries.EXPECT().Due(anything, quick.EndpointID, anything, anything)
	var arrived, finished sync.WaitGroup
	arrived.Add(hanging)
	finished.Add(1)
	sender.EXPECT().Send(apptest.OutsideTx, quick.EndpointID.String(), anything, anything).Return(webhook.Outcome{HTTPStatus: 200}, nil)
	sender.EXPECT().Send(apptest.OutsideTx, anything, anything, anything).Times(hanging).
		DoAndReturn(func(ctx context.Context, _ string, _ []string, _ feed.Event) (webhook.Outcome, error) {
			arrived.Done()
			<-ctx.Done()
			return webhook.Outcome{}, ctx.Err()
		})
	deliveries.EXPECT().Save(apptest.InTx, gomock.Cond(func(saved []webhook.Delivery) bool { return saved[0].Status == webhook.Succeeded }))
	apptest.Mock(p, integrationmocks.NewMockEndpoints).EXPECT().Save(apptest.InTx, anything)
	leases.EXPECT().Release(anything, quick).Do(func(context.Context, integrationports.Lease) { finished.Done() })
	leases.EXPECT().Release(anything, anything).Times(hanging)
	dispatcher := integration.NewDispatcher(apptest.Build[integration.Courier](p))

	require.NoError(t, dispatcher.Dispatch(t.Context()))
	arrived.Wait()
	require.NoError(t, dispatcher.Dispatch(t.Context()))
	finished.Wait()
	assert.NoError(t, dispatcher.Stop(t.Context()))
}
