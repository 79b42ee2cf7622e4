package server

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are those of one server. No label holds anything that a client chose.
type Metrics struct {
	registry           *prometheus.Registry
	steps              prometheus.Histogram
	failures           prometheus.Counter
	refusals, requests *prometheus.CounterVec
}

func NewMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	m := &Metrics{
		registry: registry,
		steps: add.NewHistogram(prometheus.HistogramOpts{
			Name: "deckhand_step_seconds", Help: "Time to store a step.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}),
		failures: add.NewCounter(prometheus.CounterOpts{
			Name: "deckhand_step_failures_total", Help: "Steps that could not be stored.",
		}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "deckhand_refusals_total", Help: "Refusals, by the flag of their limit.",
		}, []string{"limit"}),
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "deckhand_http_requests_total", Help: "HTTP requests answered.",
		}, []string{"method", "code"}),
	}
	// An alert on a rise needs the series to start at zero.
	limits := []string{
		limitConnections, limitAddressConnections, limitAddressTables, limitAddressLab, limitAddressRate, limitRate,
	}
	for _, limit := range limits {
		m.refusals.WithLabelValues(limit)
	}
	return m
}

// Stepped records one attempt to store a step. It is meant for table.Config.
func (m *Metrics) Stepped(took time.Duration, err error) {
	m.steps.Observe(took.Seconds())
	if err != nil {
		m.failures.Inc()
	}
}

func (m *Metrics) addGauges(s *Server) {
	gauge := func(name, help string, read func() int) {
		value := func() float64 { return float64(read()) }
		m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value))
	}
	gauge("deckhand_connections", "Open WebSockets.", s.connections.count)
	gauge("deckhand_live_tables", "Tables in memory.", s.cfg.Hub.TablesInMemory)
}

// Handler serves /metrics, for an address that players cannot reach.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}

func (m *Metrics) countRequests(next http.HandlerFunc) http.Handler {
	return promhttp.InstrumentHandlerCounter(m.requests, next)
}
