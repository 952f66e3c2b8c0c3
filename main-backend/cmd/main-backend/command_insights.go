package main

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/page"
	"lastcall/platform/service"
)

type insightCommands struct {
	Status   insightStatus `cmd:"" help:"Show checkpoints, lag, pending entries and corrections."`
	Failures struct {
		List    listInsightFailures   `cmd:"" help:"List bad ticks."`
		Retry   retryInsightFailure   `cmd:"" help:"Try the dead-letter stream again."`
		Dismiss dismissInsightFailure `cmd:"" help:"Accept the figures without this tick."`
	} `cmd:"" help:"Work through the ticks that could not be counted."`
	Baseline setInsightBaseline `cmd:"" help:"Tell a consumer that has no checkpoint where to begin."`
	Rebuild  rebuildCandles     `cmd:"" help:"Recompute a range of candles from the ledger."`
}

type insightStatus struct{}

func (insightStatus) Run(ctx context.Context) error {
	return injector.Read(func(app *application) (any, error) {
		status, err := app.Insights.Operations.Status(ctx, reader)
		return opsview.NewInsightStatus(status), err
	})
}

type listInsightFailures struct {
	Repair insight.Repair `enum:"open,verified,dismissed" default:"open" help:"One of ${enum}."`
}

func (c listInsightFailures) Run(ctx context.Context) error {
	return injector.Read(func(app *application) (any, error) {
		list, err := page.All(func(request page.Request) (page.List[insight.Failure], error) {
			return app.Insights.Operations.ListFailures(ctx, reader, c.Repair, request)
		})
		return page.Map(list, opsview.NewInsightFailure), err
	})
}

type retryInsightFailure struct {
	ID uuid.UUID `arg:"" help:"The failure's id."`
	service.Operator
}

func (c retryInsightFailure) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		failure, err := app.Insights.Operations.RetryFailure(ctx, actor(c.Operator), c.ID)
		return opsview.NewInsightFailure(failure), err
	})
}

type dismissInsightFailure retryInsightFailure

func (c dismissInsightFailure) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		failure, err := app.Insights.Operations.DismissFailure(ctx, actor(c.Operator), c.ID)
		return opsview.NewInsightFailure(failure), err
	})
}

type setInsightBaseline struct {
	Stream insight.Stream `arg:"" enum:"sales,demand" help:"One of ${enum}."`
	From   string         `required:"" enum:"start,end" help:"start counts what the stream still has; end skips it."`
	service.Operator
}

func (c setInsightBaseline) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		status, err := app.Insights.Operations.SetBaseline(ctx, actor(c.Operator), c.Stream, c.From == "end")
		return opsview.NewInsightStatus(status), err
	})
}

type rebuildCandles struct {
	From  time.Time `required:"" help:"An instant such as 2026-03-09T00:00:00Z."`
	To    time.Time `required:"" help:"The end of the range, which is excluded."`
	Store uuid.UUID `help:"One store; by default all."`
	service.Operator
}

func (c rebuildCandles) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		minutes, err := app.Insights.Verification.Rebuild(ctx, actor(c.Operator), c.Store, c.From, c.To)
		if err != nil {
			return nil, err
		}
		return opsview.Rebuild{Minutes: minutes}, app.Insights.Verification.VerifyDueMinutes(ctx)
	})
}
