package finance_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/financeports/financemocks"
	"lastcall/platform/page"
)

func TestADailyAuditStartsOnlyWhenNoneIsUnderWay(t *testing.T) {
	p := apptest.New(t)
	runs := apptest.Mock(p, financemocks.NewMockAuditRuns)
	daily, last := apptest.Build[finance.DailyAudit](p), audit.Run{Number: 4, StartedAt: fixture.Noon.Add(-time.Minute)}
	runs.EXPECT().Latest(apptest.Any).Return(last, nil)
	assert.Equal(t, last, apptest.Must(daily.StartNow(t.Context(), apptest.Operator))(t))

	last.FinishedAt = fixture.Noon
	runs.EXPECT().Latest(apptest.Any).Return(last, nil)
	runs.EXPECT().Add(apptest.Any, gomock.Cond(func(run audit.Run) bool { return run.Number == 5 }))
	next := apptest.Must(daily.StartNow(t.Context(), apptest.Operator))(t)

	runs.EXPECT().List(apptest.Any, apptest.Any).Return(page.List[audit.Run]{Items: []audit.Run{next}}, nil)
	assert.Len(t, apptest.Must(daily.List(t.Context(), apptest.Operator, page.Request{}))(t).Items, 1)
}

func TestADailyAuditAlertsWhenItFinishesWithAViolation(t *testing.T) {
	p := apptest.New(t)
	runs, alerts := apptest.Mock(p, financemocks.NewMockAuditRuns), apptest.Mock(p, financemocks.NewMockOperatorAlerts)
	apptest.Mock(p, financemocks.NewMockAuditRecords).EXPECT().Stores(apptest.Any, bakery, apptest.Any)
	apptest.Mock(p, financemocks.NewMockBooks).EXPECT().Stores(apptest.Any, bakery, apptest.Any)
	run := audit.Run{Number: 4, LastStore: bakery, Report: audit.Report{Violations: []audit.Violation{{Rule: "oversold"}}}}
	runs.EXPECT().Due(apptest.Any, apptest.Any).Return(true, nil)
	runs.EXPECT().Latest(apptest.Any).Return(run, nil)
	runs.EXPECT().Claim(apptest.Any).Return(run, true, nil)
	run.FinishedAt = fixture.Noon
	gomock.InOrder(runs.EXPECT().Save(apptest.Any, run), alerts.EXPECT().AuditViolated(apptest.Any, run))

	assert.NoError(t, apptest.Build[finance.DailyAudit](p).Continue(t.Context()))
}
