//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// processorTime returns all that the server has used so far. It is for Linux only.
func (s *server) processorTime(b *testing.B) time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.pid))
	must(b, err)
	const user, system, tick = 11, 12, 10 * time.Millisecond
	fields, total := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])), 0
	for _, field := range []string{fields[user], fields[system]} {
		ticks, err := strconv.Atoi(field)
		must(b, err)
		total += ticks
	}
	return time.Duration(total) * tick
}

// compareCost is compare for the server's processor time, which is counted too
// coarsely for one request: a sample is the mean of a run of them.
func compareCost(b *testing.B, s *server, name string, run int, small, large func(n int)) {
	sample := func(do func(int)) func(int) time.Duration {
		return func(round int) time.Duration {
			before := s.processorTime(b)
			for n := range run {
				do(round*run + n)
			}
			return (s.processorTime(b) - before) / time.Duration(run)
		}
	}
	compare(b, name, rounds, sample(small), sample(large))
}

// brawl returns a way to send the nth of a round-robin of strikes through a whole crowd.
func (c *client) brawl(b *testing.B, fight string, size int) func(n int) {
	return func(n int) {
		c.must(b, http.MethodPost, fight+"/commands",
			fmt.Sprintf(`{"type": "strike", "actor": "thug-%d", "target": "thug-%d", "force": true}`, n%size+1, (n+1)%size+1))
	}
}

// BenchmarkCrowd compares the cost of a command at 100 combatants with 6.
func BenchmarkCrowd(b *testing.B) {
	for _, reply := range replies {
		b.Run(reply.name, func(b *testing.B) {
			server := startServer(b, pgtest.NewCluster(b).URL())
			c := server.connect(b)
			c.headers = reply.headers
			compareCost(b, server, "command", 400, c.brawl(b, c.newCrowd(b, 6), 6), c.brawl(b, c.newCrowd(b, 100), 100))
		})
	}
}

// BenchmarkAudience compares the cost of a command at 100 combatants, with 500
// streams that ask for state and with none. Commands that come back to back can
// share a state; with a pause, every stream gets each one.
func BenchmarkAudience(b *testing.B) {
	for name, pause := range map[string]time.Duration{"back_to_back": 0, "10_a_second": 100 * time.Millisecond} {
		b.Run(name, func(b *testing.B) {
			server := startServer(b, pgtest.NewCluster(b).URL())
			c := server.connect(b)
			unwatched, watched := c.newCrowd(b, 100), c.newCrowd(b, 100)
			for range 5 {
				c.must(b, http.MethodPost, watched+"/seats", `{"role": "spectator"}`)
				token := c.field("token").String()
				for range 100 {
					stream := follow(b, server, token, watched)
					go func() { _, _ = io.Copy(io.Discard, stream) }()
				}
			}
			paced := func(fight string) func(int) {
				strike := c.brawl(b, fight, 100)
				return func(n int) {
					strike(n)
					time.Sleep(pause)
				}
			}
			compareCost(b, server, "command", int(time.Second*2/(pause+5*time.Millisecond)), paced(unwatched), paced(watched))
		})
	}
}

// BenchmarkArchive compares the import of a full encounter with its export.
func BenchmarkArchive(b *testing.B) {
	server := startServer(b, pgtest.NewCluster(b).URL())
	c := server.connect(b)
	c.headers = minimalReplies
	fight := c.newFight(b)
	for n := range 9990 {
		c.must(b, http.MethodPost, fight+"/commands", strike(n))
	}
	var archive string
	compare(b, "archive", rounds, func(int) time.Duration {
		took := c.must(b, http.MethodGet, fight+"/export", "")
		archive = c.body.String()
		return took
	}, func(int) time.Duration {
		return c.must(b, http.MethodPost, "/v1/imports/encounter", archive)
	})
	b.ReportMetric(float64(len(archive))/(1<<20), "MiB")
}
