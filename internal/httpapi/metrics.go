package httpapi

import (
	"cmp"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/feed"
)

// Every label's values come from the contract or the rules, never from a request.
type metrics struct {
	requests, commands *prometheus.CounterVec
	durations          *prometheus.HistogramVec
}

func newMetrics(registry prometheus.Registerer, feeds *feed.Hub) *metrics {
	factory := promauto.With(registry)
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "clinch_streams_open", Help: "Event streams that are open."},
		func() float64 { return float64(feeds.Streams()) })
	return &metrics{
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "clinch_http_requests_total", Help: "Requests answered; code is that of the problem, if any.",
		}, []string{"operation", "status", "code"}),
		durations: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "clinch_http_request_duration_seconds", Help: "Time to answer a request, streams apart.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5},
		}, []string{"operation"}),
		commands: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "clinch_commands_total", Help: "Commands and answers committed.",
		}, []string{"ruleset", "type", "outcome"}),
	}
}

func (m *metrics) request(c *call, took time.Duration) {
	m.requests.WithLabelValues(c.operation.id, strconv.Itoa(c.status), string(c.code)).Inc()
	if !c.operation.isStream() {
		m.durations.WithLabelValues(c.operation.id).Observe(took.Seconds())
	}
}

func (m *metrics) command(commandType string, sent encounter.Sent) {
	if !sent.Replayed {
		m.commands.WithLabelValues(sent.Ruleset, commandType, cmp.Or(string(sent.Outcome), "waiting")).Inc()
	}
}
