package insightshttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) operationRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getInsightStatus", Pattern: "GET /insights", Summary: "Get checkpoints, lag, pending entries and corrections"}, r.getInsightStatus)
	web.JSON(g, web.Route{ID: "listInsightFailures", Pattern: "GET /insights/failures", Summary: "List bad ticks"}, r.listInsightFailures)
	web.JSON(g, web.Route{ID: "retryInsightFailure", Pattern: "POST /insights/failures/{id}/retry",
		Summary: "Try the dead-letter stream again"}, r.retryInsightFailure)
	web.JSON(g, web.Route{ID: "dismissInsightFailure", Pattern: "POST /insights/failures/{id}/dismiss",
		Summary: "Accept the figures without this tick"}, r.dismissInsightFailure)
	web.JSON(g, web.Route{ID: "setInsightBaseline", Pattern: "POST /insights/baseline",
		Summary: "Tell a consumer that has no checkpoint where to begin"}, r.setInsightBaseline)
	web.JSON(g, web.Route{ID: "rebuildCandles", Pattern: "POST /insights/rebuild", Status: http.StatusAccepted,
		Summary: "Have a range of candles recomputed from the ledger"}, r.rebuildCandles)
}

func (r *Routes) getInsightStatus(ctx context.Context, _ *struct{}) (opsview.InsightStatus, error) {
	status, err := r.Operations.Status(ctx, httpapi.Actor(ctx))
	return opsview.NewInsightStatus(status), err
}

type listInsightFailuresInput struct {
	Repair insight.Repair `query:"repair" enum:"open,verified,dismissed" default:"open"`
	page.Request
}

func (r *Routes) listInsightFailures(ctx context.Context, in *listInsightFailuresInput) (page.List[opsview.InsightFailure], error) {
	list, err := r.Operations.ListFailures(ctx, httpapi.Actor(ctx), in.Repair, in.Request)
	return page.Map(list, opsview.NewInsightFailure), err
}

type failurePath struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

func (r *Routes) retryInsightFailure(ctx context.Context, in *failurePath) (opsview.InsightFailure, error) {
	failure, err := r.Operations.RetryFailure(ctx, httpapi.Actor(ctx), in.ID)
	return opsview.NewInsightFailure(failure), err
}

func (r *Routes) dismissInsightFailure(ctx context.Context, in *failurePath) (opsview.InsightFailure, error) {
	failure, err := r.Operations.DismissFailure(ctx, httpapi.Actor(ctx), in.ID)
	return opsview.NewInsightFailure(failure), err
}

// Baseline is where a consumer begins.
type Baseline struct {
	Stream insight.Stream `json:"stream" enum:"sales,demand"`
	From   string         `json:"from" enum:"start,end" doc:"start counts what the stream still has; end skips it"`
}

func (r *Routes) setInsightBaseline(ctx context.Context, in *struct{ Body Baseline }) (opsview.InsightStatus, error) {
	status, err := r.Operations.SetBaseline(ctx, httpapi.Actor(ctx), in.Body.Stream, in.Body.From == "end")
	return opsview.NewInsightStatus(status), err
}

// RebuildRange selects candles.
type RebuildRange struct {
	StoreID uuid.UUID `json:"store_id" required:"false" format:"uuid" doc:"All stores if left out"`
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
}

func (r *Routes) rebuildCandles(ctx context.Context, in *struct{ Body RebuildRange }) (opsview.Rebuild, error) {
	minutes, err := r.Verification.Rebuild(ctx, httpapi.Actor(ctx), in.Body.StoreID, in.Body.From, in.Body.To)
	return opsview.Rebuild{Minutes: minutes}, err
}
