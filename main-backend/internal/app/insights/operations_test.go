package insights_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/main-backend/internal/ports/insightsports/insightsmocks"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

type rig struct {
	*insights.App
	streams     *insightsmocks.MockTickStreams
	checkpoints *insightsmocks.MockCheckpoints
	failures    *insightsmocks.MockTickFailures
	verifier    *insightsmocks.MockVerifier
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	r := rig{
		streams: apptest.Mock(p, insightsmocks.NewMockTickStreams), checkpoints: apptest.Mock(p, insightsmocks.NewMockCheckpoints),
		failures: apptest.Mock(p, insightsmocks.NewMockTickFailures), verifier: apptest.Mock(p, insightsmocks.NewMockVerifier),
	}
	apptest.Mock(p, insightsmocks.NewMockCollectorLosses).EXPECT().Losses(apptest.Any).AnyTimes()
	p.Set(insights.VerifyDelay(30 * time.Second))
	r.App = apptest.Build[insights.App](p)
	return r
}

func TestABaselineCanSkipWhatTheStreamHasAndTheStatusNeedsNoRedis(t *testing.T) {
	r := newRig(t)
	r.streams.EXPECT().Inspect(apptest.Any, insight.Sales, insight.Beginning).Return(insightsports.StreamFacts{Last: "9-0"}, nil)
	r.checkpoints.EXPECT().SetBaseline(apptest.Any, insight.Sales, insight.Position("9-0"))
	r.checkpoints.EXPECT().Get(apptest.Any, apptest.Any).Times(2)
	r.streams.EXPECT().Inspect(apptest.Any, apptest.Any, apptest.Any).Return(insightsports.StreamFacts{}, apptest.ErrDown).Times(2)
	r.failures.EXPECT().CountOpen(apptest.Any, apptest.Any).Return(int64(3), nil).Times(2)
	r.verifier.EXPECT().Progress(apptest.Any)

	status := apptest.Must(r.Operations.SetBaseline(t.Context(), apptest.Operator, insight.Sales, true))(t)

	assert.Equal(t, []insights.StreamStatus{{OpenFailures: 3}, {OpenFailures: 3}}, status.Streams)
}

func TestAnOperatorWorksThroughBadTicks(t *testing.T) {
	r, bad := newRig(t), insight.Failure{ID: uuid.New()}
	r.failures.EXPECT().List(apptest.Any, insight.RepairOpen, apptest.Any).Return(page.List[insight.Failure]{Items: []insight.Failure{bad}}, nil)
	r.failures.EXPECT().Retry(apptest.Any, bad.ID).Return(bad, nil)
	r.failures.EXPECT().Dismiss(apptest.Any, bad.ID).Return(insight.Failure{}, insight.ErrFailureNotFound)

	assert.Len(t, apptest.Must(r.Operations.ListFailures(t.Context(), apptest.Operator, insight.RepairOpen, page.Request{}))(t).Items, 1)
	assert.Equal(t, bad, apptest.Must(r.Operations.RetryFailure(t.Context(), apptest.Operator, bad.ID))(t))
	assert.ErrorIs(t, apptest.ErrorOf(r.Operations.DismissFailure(t.Context(), apptest.Operator, bad.ID)), insight.ErrFailureNotFound)
}

func TestFailuresAreRepairedOnlyAfterEveryDueMinuteIsVerified(t *testing.T) {
	for _, failure := range []error{nil, apptest.ErrDown} {
		r, storeID, cutOff := newRig(t), uuid.New(), fixture.Noon.Add(-time.Minute)
		r.verifier.EXPECT().DueStores(apptest.Any, cutOff).Return(fixture.Backlog(storeID))
		r.verifier.EXPECT().Verify(apptest.InTx, storeID, cutOff).Return(true, nil)
		r.verifier.EXPECT().Verify(apptest.InTx, storeID, cutOff).Return(false, failure)
		if failure == nil {
			r.failures.EXPECT().RepairVerified(apptest.Any, cutOff)
		}

		assert.ErrorIs(t, r.Verification.VerifyDueMinutes(t.Context()), failure)
	}
}

func TestARebuildCoversWholeMinutesOfARealRange(t *testing.T) {
	r, from := newRig(t), fixture.Noon.Add(20*time.Second)
	assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(r.Verification.Rebuild(t.Context(), apptest.Operator, uuid.Nil, from, from))))

	r.verifier.EXPECT().Reopen(apptest.Any, uuid.Nil, fixture.Noon, from.Add(time.Hour)).Return(int64(61), nil)
	assert.EqualValues(t, 61, apptest.Must(r.Verification.Rebuild(t.Context(), apptest.Operator, uuid.Nil, from, from.Add(time.Hour)))(t))
}

func TestOnlyLedgerEntriesBecomeSalesTicks(t *testing.T) {
	p := apptest.New(t)
	apptest.Mock(p, insightsmocks.NewMockTickCollector).EXPECT().Collect(apptest.Any, gomock.Cond(func(ticks []insight.Tick) bool { return ticks[0].ID == 7 }))
	recorder := apptest.Build[insights.Recorder](p)

	assert.NoError(t, recorder.OrderChanged(t.Context(), orderingports.OrderChange{}))
	assert.NoError(t, recorder.OrderChanged(t.Context(), orderingports.OrderChange{Effects: order.Effects{Ledger: []ledger.Entry{{ID: 7, ProductID: uuid.New()}}}}))
}
