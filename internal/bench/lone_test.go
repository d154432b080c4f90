//go:build bench

package bench

import (
	"flag"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

var baseline = flag.String("baseline", "", "the `path` of another clinch for BenchmarkLoneClient to take turns with")

// BenchmarkLoneClient times one client's commands, each server on a cluster of its own.
func BenchmarkLoneClient(b *testing.B) {
	const turns, commandsInATurn = 20, 100
	programs := []process.Program{{}}
	if *baseline != "" {
		programs = append(programs, process.Program{Path: *baseline})
	}
	connections, fights := make([]*client, len(programs)), make([]string, len(programs))
	for i, program := range programs {
		connections[i] = startProgram(b, program, pgtest.NewCluster(b).URL()).connect(b)
		fights[i] = connections[i].newFightWith(b, enteredFigures()) + "/commands"
	}
	took := make([][]time.Duration, len(programs))
	for range turns {
		for i, c := range connections {
			for n := range commandsInATurn {
				took[i] = append(took[i], c.must(b, http.MethodPost, fights[i], strike(n)))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(percentile(took[0], 50)), "p50-ms")
	if *baseline != "" {
		b.ReportMetric(milliseconds(percentile(took[1], 50)), "baseline-p50-ms")
	}
}

// enteredFigures are options under which every release plays alike.
func enteredFigures() string {
	var rows []string
	for line := -20; line <= 20; line++ {
		rows = append(rows, fmt.Sprintf(`{"line": %d, "deadly": 2, "severe": 10, "hit": %d, "shield": 70}`, line, 40+line))
	}
	return `{"combat_table": [` + strings.Join(rows, ",") + `], "damage": {"hit": "1d4", "severe": "1d8", "deadly": "2d8"}}`
}
