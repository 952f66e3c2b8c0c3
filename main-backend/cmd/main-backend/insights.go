package main

import (
	"errors"
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/insightshttp"
	"lastcall/main-backend/internal/adapters/pgstore/insightspg"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/ticks/collector"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/jobs"
)

type insightsConfig struct {
	Collector collector.Config

	Lease           time.Duration `env:"INSIGHTS_LEASE" envDefault:"6s"`
	BatchSize       int           `env:"INSIGHTS_BATCH_SIZE" envDefault:"1000"`
	DeliveryBackoff time.Duration `env:"INSIGHTS_DELIVERY_BACKOFF" envDefault:"1s"`
	VerifyDelay     time.Duration `env:"INSIGHTS_VERIFY_DELAY" envDefault:"30s" least:"0"`
	Retention       time.Duration `env:"INSIGHTS_RETENTION" envDefault:"720h"`
}

func (c insightsConfig) validate() error {
	var problems []error
	if c.Retention <= insight.Memory {
		problems = append(problems, errors.New("INSIGHTS_RETENTION must be over 48h, for which a late tick is still counted"))
	}
	if c.Lease < time.Second {
		problems = append(problems, errors.New("INSIGHTS_LEASE must be at least 1s"))
	}
	return errors.Join(problems...)
}

var insightsSet = wire.NewSet(
	wire.FieldsOf(new(insightsConfig), "Collector"), consumerConfig, verifyDelay,

	wire.Struct(new(insights.App), "*"),
	wire.Struct(new(insights.Charts), "*"),
	wire.Struct(new(insights.Operations), "*"),
	wire.Struct(new(insights.Recorder), "*"),
	wire.Struct(new(insights.Ticks), "*"),
	wire.Struct(new(insights.Verification), "*"),
	wire.Struct(new(insightshttp.Routes), "*"),
	insights.NewLiveCharts,
	wire.Bind(new(catalogports.ViewCounter), new(*insights.Recorder)),
	wire.Bind(new(orderingports.RefusalCounter), new(*insights.Recorder)),
	wire.Bind(new(httpapi.CandleFeeds), new(*insightshttp.Routes)),

	wire.Struct(new(insightspg.CandleRepository), "*"), wire.Bind(new(insightsports.CandleRepository), new(*insightspg.CandleRepository)),
	wire.Struct(new(insightspg.Charts), "*"), wire.Bind(new(insightsports.Charts), new(*insightspg.Charts)),
	wire.Struct(new(insightspg.Checkpoints), "*"), wire.Bind(new(insightsports.Checkpoints), new(*insightspg.Checkpoints)),
	wire.Struct(new(insightspg.TickFailures), "*"), wire.Bind(new(insightsports.TickFailures), new(*insightspg.TickFailures)),
	wire.Struct(new(insightspg.Verifier), "*"), wire.Bind(new(insightsports.Verifier), new(*insightspg.Verifier)),
	wire.Struct(new(aftercommit.Ticks), "*"), wire.Bind(new(insightsports.TickCollector), new(*aftercommit.Ticks)),
	collector.New, wire.Bind(new(insightsports.CollectorLosses), new(*collector.Collector)),
	redisstore.NewTickStreams, wire.Bind(new(insightsports.TickStreams), new(*redisstore.TickStreams)),
	wire.Bind(new(collector.Sink), new(*redisstore.TickStreams)),
)

func insightsJobs(a *insights.App, ticks *insights.Ticks, pace jobs.Config) []jobs.Job {
	all := []jobs.Job{
		{Name: "feed streams of candles", Every: 500 * time.Millisecond, Pass: a.LiveCharts.Poll},
		{Name: "verify candles", Pass: a.Verification.VerifyDueMinutes},
		{Name: "dead-letter bad ticks", Pass: ticks.DeliverFailures},
		{Name: "tidy tick streams", Pass: ticks.Tidy},
		{Name: "compact old minutes", Every: pruneEvery, Pass: ticks.Compact},
		{Name: "prune seen ticks", Every: pruneEvery, Pass: ticks.Prune},
	}
	often := max(pace.Interval/4, 250*time.Millisecond) // Charts are live.
	for _, stream := range insight.Streams {
		consumer := ticks.Consumer(stream)
		all = append(all, jobs.Job{Name: "count " + string(stream) + " ticks", Every: often, Pass: consumer.Consume, Stop: consumer.Resign})
	}
	return all
}

func consumerConfig(c insightsConfig) insights.ConsumerConfig {
	return insights.ConsumerConfig{Lease: c.Lease, BatchSize: c.BatchSize, DeliveryBackoff: c.DeliveryBackoff, Retention: c.Retention}
}

func verifyDelay(c insightsConfig) insights.VerifyDelay { return insights.VerifyDelay(c.VerifyDelay) }
