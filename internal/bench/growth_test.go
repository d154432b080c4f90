//go:build bench

package bench

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// compare takes turns between a small case and a large one, and reports the
// median of each and their ratio.
func compare(b *testing.B, name string, samples int, small, large func(n int) time.Duration) {
	var smallTimes, largeTimes []time.Duration
	for n := range samples {
		smallTimes, largeTimes = append(smallTimes, small(n)), append(largeTimes, large(n))
	}
	smallMedian, largeMedian := milliseconds(percentile(smallTimes, 50)), milliseconds(percentile(largeTimes, 50))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(smallMedian, name+"-small-ms")
	b.ReportMetric(largeMedian, name+"-large-ms")
	b.ReportMetric(largeMedian/smallMedian, name+"-ratio")
}

// BenchmarkAge compares commands 9,000 to 9,200 of an encounter with 100 to 300.
func BenchmarkAge(b *testing.B) {
	c := startServer(b, pgtest.NewCluster(b).URL()).connect(b)
	agedTo := func(commands int) func(int) time.Duration {
		path := c.newFight(b) + "/commands"
		next := func(n int) time.Duration { return c.must(b, http.MethodPost, path, strike(n)) }
		for n := range commands {
			next(n)
		}
		return next
	}
	old := agedTo(9000)
	compare(b, "command", 200, agedTo(100), old)
}

const (
	storedSamples = 1000
	storedStrikes = 3
)

// BenchmarkStored compares 100,000 stored encounters with 10,000. Each command
// and page of rolls goes to an encounter that the server has not seen before, and
// "lapsed" is the search for prompts whose time has run out.
func BenchmarkStored(b *testing.B) {
	small, large := stock(b, 10_000), stock(b, 100_000)
	small.client, large.client = small.connect(b), large.connect(b)
	for _, request := range []struct {
		name string
		send func(s stocked, n int) time.Duration
	}{
		{"command", func(s stocked, n int) time.Duration {
			return s.must(b, http.MethodPost, "/v1/encounters/"+s.ids[n]+"/commands", strike(n))
		}},
		{"rolls", func(s stocked, n int) time.Duration {
			return s.must(b, http.MethodGet, "/v1/encounters/"+s.ids[storedSamples+n]+"/rolls", "")
		}},
		{"list", func(s stocked, _ int) time.Duration { return s.must(b, http.MethodGet, "/v1/encounters?limit=20", "") }},
		{"lapsed", func(s stocked, _ int) time.Duration {
			began := time.Now()
			_, err := s.store.Lapsed(b.Context(), began, 1000)
			must(b, err)
			return time.Since(began)
		}},
	} {
		compare(b, request.name, storedSamples,
			func(n int) time.Duration { return request.send(small, n) },
			func(n int) time.Duration { return request.send(large, n) })
	}
}

type stocked struct {
	*server
	*client
	// ids are a random sample of the encounters.
	ids   []string
	store *postgres.Store
}

func stock(b *testing.B, encounters int) stocked {
	cluster := pgtest.NewCluster(b)
	server := startServer(b, cluster.URL())
	c := server.connect(b)
	path := c.newFight(b) + "/commands"
	for n := range storedStrikes {
		c.must(b, http.MethodPost, path, strike(n))
	}
	psql(b, cluster, cluster.URL(), "-v", fmt.Sprint("total=", encounters), "-f", "testdata/copy_encounters.sql")
	ids := psql(b, cluster, cluster.URL(), "-c", fmt.Sprint("SELECT id FROM encounters ORDER BY random() LIMIT ", 2*storedSamples))
	store, err := postgres.Open(b.Context(), cluster.URL(), slog.Default())
	must(b, err)
	b.Cleanup(store.Close)
	return stocked{server: server, store: store, ids: strings.Fields(ids)}
}
