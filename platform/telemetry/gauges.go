package telemetry

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const readDeadline = 3 * time.Second

// Gauge is a figure of the stored state. It is read when Prometheus asks, so no request pays for it.
type Gauge struct{ desc *prometheus.Desc }

// Reading is a gauge's value for one set of labels.
type Reading = prometheus.Metric

// Source reads some gauges.
type Source func(context.Context) ([]Reading, error)

// NewGauge describes a gauge.
func NewGauge(name, help string, labels ...string) Gauge {
	return Gauge{prometheus.NewDesc(name, help, labels, nil)}
}

// At is the reading of a value.
func (g Gauge) At(value float64, labels ...string) Reading {
	return prometheus.MustNewConstMetric(g.desc, prometheus.GaugeValue, value, labels...)
}

// Is reads 1 for true and 0 for false.
func (g Gauge) Is(yes bool, labels ...string) Reading {
	if yes {
		return g.At(1, labels...)
	}
	return g.At(0, labels...)
}

// MetricsHandler serves the process's own metrics and the sources' gauges. Those of a source that fails are left out,
// since a zero would pass for good news.
func MetricsHandler(log *slog.Logger, sources ...Source) http.Handler {
	gauges := prometheus.NewRegistry()
	gauges.MustRegister(collector{sources: sources, log: log})
	return promhttp.HandlerFor(prometheus.Gatherers{prometheus.DefaultGatherer, gauges}, promhttp.HandlerOpts{})
}

type collector struct {
	sources []Source
	log     *slog.Logger
}

// Describe names nothing, because that would have to ask the sources at start-up.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), readDeadline)
	defer cancel()
	var reads sync.WaitGroup
	for _, source := range c.sources {
		reads.Go(func() {
			readings, err := source(ctx)
			if err != nil {
				c.log.WarnContext(ctx, "some metrics are left out", "error", err)
				return
			}
			for _, reading := range readings {
				out <- reading
			}
		})
	}
	reads.Wait()
}
