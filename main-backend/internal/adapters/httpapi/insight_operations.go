package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) insightOperationRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getInsightStatus", Pattern: "GET /insights", Summary: "Get checkpoints, lag, pending entries and corrections"}, a.getInsightStatus)
	web.JSON(g, web.Route{ID: "listInsightFailures", Pattern: "GET /insights/failures", Summary: "List bad ticks"}, a.listInsightFailures)
	web.JSON(g, web.Route{ID: "retryInsightFailure", Pattern: "POST /insights/failures/{id}/retry",
		Summary: "Try the dead-letter stream again"}, a.retryInsightFailure)
	web.JSON(g, web.Route{ID: "dismissInsightFailure", Pattern: "POST /insights/failures/{id}/dismiss",
		Summary: "Accept the figures without this tick"}, a.dismissInsightFailure)
	web.JSON(g, web.Route{ID: "setInsightBaseline", Pattern: "POST /insights/baseline",
		Summary: "Tell a consumer that has no checkpoint where to begin"}, a.setInsightBaseline)
	web.JSON(g, web.Route{ID: "rebuildCandles", Pattern: "POST /insights/rebuild", Status: http.StatusAccepted,
		Summary: "Have a range of candles recomputed from the ledger"}, a.rebuildCandles)
}

func (a *API) getInsightStatus(ctx context.Context, _ *struct{}) (opsview.InsightStatus, error) {
	status, err := a.InsightOps.Status(ctx)
	return opsview.NewInsightStatus(status), err
}

type listInsightFailuresInput struct {
	Repair insight.Repair `query:"repair" enum:"open,verified,dismissed" default:"open"`
	page.Request
}

func (a *API) listInsightFailures(ctx context.Context, in *listInsightFailuresInput) (page.List[opsview.InsightFailure], error) {
	list, err := a.InsightOps.ListFailures(ctx, in.Repair, in.Request)
	return page.Map(list, opsview.NewInsightFailure), err
}

type failurePath struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

func (a *API) retryInsightFailure(ctx context.Context, in *failurePath) (opsview.InsightFailure, error) {
	failure, err := a.InsightOps.RetryFailure(ctx, in.ID)
	return opsview.NewInsightFailure(failure), err
}

func (a *API) dismissInsightFailure(ctx context.Context, in *failurePath) (opsview.InsightFailure, error) {
	failure, err := a.InsightOps.DismissFailure(ctx, in.ID)
	return opsview.NewInsightFailure(failure), err
}

// Baseline is where a consumer begins.
type Baseline struct {
	Stream insight.Stream `json:"stream" enum:"sales,demand"`
	From   string         `json:"from" enum:"start,end" doc:"start counts what the stream still has; end skips it"`
}

func (a *API) setInsightBaseline(ctx context.Context, in *struct{ Body Baseline }) (opsview.InsightStatus, error) {
	if err := a.InsightOps.SetBaseline(ctx, in.Body.Stream, in.Body.From == "end"); err != nil {
		return opsview.InsightStatus{}, err
	}
	return a.getInsightStatus(ctx, nil)
}

// RebuildRange selects candles.
type RebuildRange struct {
	StoreID uuid.UUID `json:"store_id" required:"false" format:"uuid" doc:"All stores if left out"`
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
}

func (a *API) rebuildCandles(ctx context.Context, in *struct{ Body RebuildRange }) (opsview.Rebuild, error) {
	minutes, err := a.Verification.Rebuild(ctx, in.Body.StoreID, in.Body.From, in.Body.To)
	return opsview.Rebuild{Minutes: minutes}, err
}
