//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

const (
	clients     = 32
	rounds      = 5
	roundLength = 5 * time.Second
)

// BenchmarkThroughput alternates pgbench's bare write with whole commands, so
// that both meet the same machine, and reports the median of each.
func BenchmarkThroughput(b *testing.B) {
	for _, reply := range replies {
		b.Run(reply.name, func(b *testing.B) { measureThroughput(b, reply.headers) })
	}
}

func measureThroughput(b *testing.B, headers string) {
	cluster := pgtest.NewCluster(b)
	server := startServer(b, cluster.URL())
	var floors, rates, ratios []float64
	var latencies []time.Duration
	for round := range rounds {
		psql(b, cluster, cluster.URL(), "-c", "CHECKPOINT")
		floor := floorRate(b, cluster)
		psql(b, cluster, cluster.URL(), "-c", "CHECKPOINT")
		rate, took := commandRate(b, server, headers)
		b.Logf("round %d: pgbench %.0f/s, Clinch %.0f/s", round+1, floor, rate)
		floors, rates, ratios = append(floors, floor), append(rates, rate), append(ratios, rate/floor)
		latencies = append(latencies, took...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(floors, 50), "pgbench/s")
	b.ReportMetric(percentile(rates, 50), "commands/s")
	b.ReportMetric(float64(server.processorTime(b).Microseconds())/float64(len(latencies)), "server-µs/command")
	b.ReportMetric(percentile(ratios, 50), "ratio")
	b.ReportMetric(milliseconds(percentile(latencies, 99)), "p99-ms")
}

func commandRate(b *testing.B, server *server, headers string) (perSecond float64, latencies []time.Duration) {
	connections, fights := make([]*client, clients), make([]string, clients)
	for i := range clients {
		connections[i] = server.connect(b)
		connections[i].headers = headers
		fights[i] = connections[i].newFight(b) + "/commands"
	}
	took := make([][]time.Duration, clients)
	var group errgroup.Group
	began := time.Now()
	for i, c := range connections {
		group.Go(func() error {
			for n := 0; time.Since(began) < roundLength; n++ {
				latency, err := c.send(http.MethodPost, fights[i], strike(n))
				if err != nil {
					return err
				}
				took[i] = append(took[i], latency)
			}
			return nil
		})
	}
	must(b, group.Wait())
	latencies = slices.Concat(took...)
	return float64(len(latencies)) / time.Since(began).Seconds(), latencies
}

var tpsLine = regexp.MustCompile(`tps = ([\d.]+)`)

func floorRate(b *testing.B, cluster *pgtest.Cluster) float64 {
	psql(b, cluster, cluster.URL(), "-f", "testdata/floor_schema.sql")
	output := run(b, cluster.Program("pgbench"), "-n", "-M", "prepared", "-c", strconv.Itoa(clients), "-j", "2",
		"-T", fmt.Sprint(roundLength.Seconds()), "-D", "version=0", "-D", "state="+floorState(), "-f", "testdata/floor_write.sql", cluster.URL())
	match := tpsLine.FindStringSubmatch(output)
	if match == nil {
		b.Fatalf("pgbench gave no rate:\n%s", output)
	}
	rate, err := strconv.ParseFloat(match[1], 64)
	must(b, err)
	return rate
}

// floorState returns about 2 KB of JSON, as a small fight's state would be.
func floorState() string {
	cast := make([]string, 8)
	for i := range cast {
		cast[i] = fmt.Sprintf(`{"id":%q,"name":"Brawler number %d","ocv":8,"dcv":6,"hth":3,"av":1,"size":2,"wounds":%[2]d,"points":30,`+
			`"conditions":["held"],"skills":{"axe":1,"bow":2,"club":3,"dart":4,"mace":5,"net":6},"acting":true,"guarded":true}`, uuid.NewString(), i)
	}
	return `{"round":3,"turn":1,"combatants":[` + strings.Join(cast, ",") + `]}`
}

func psql(b *testing.B, cluster *pgtest.Cluster, url string, args ...string) string {
	b.Helper()
	return run(b, cluster.Program("psql"), append([]string{"-XqAt", "-v", "ON_ERROR_STOP=1", "-d", url}, args...)...)
}

func run(b *testing.B, program string, args ...string) string {
	b.Helper()
	output, err := exec.CommandContext(b.Context(), program, args...).CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}
