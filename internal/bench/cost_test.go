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

// load is a request to repeat, with the server that pays for it.
type load struct {
	*server
	do func(n int)
}

// compareCost is compare for the server's processor time, which is counted too
// coarsely for one request: a sample is the mean of a run of them.
func compareCost(b *testing.B, run int, small, large load) {
	sample := func(s load) func(int) time.Duration {
		return func(round int) time.Duration {
			before := s.processorTime(b)
			for n := range run {
				s.do(round*run + n)
			}
			return (s.processorTime(b) - before) / time.Duration(run)
		}
	}
	compare(b, "command", rounds, sample(small), sample(large))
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
			among := func(size int) load { return load{server, c.brawl(b, c.newCrowd(b, size), size)} }
			compareCost(b, 400, among(6), among(100))
		})
	}
}

// BenchmarkAudience compares the cost of a command at 100 combatants, with 500
// streams that ask for state and with none. Commands that come back to back can
// share a state; with a pause, every stream gets each one.
func BenchmarkAudience(b *testing.B) {
	for name, pause := range map[string]time.Duration{"back_to_back": 0, "10_a_second": 100 * time.Millisecond} {
		b.Run(name, func(b *testing.B) {
			database := pgtest.NewCluster(b).URL()
			// Each has its own server, as even idle streams cost something.
			watchedBy := func(seats int) load {
				server := startServer(b, database)
				c := server.connect(b)
				fight := c.newCrowd(b, 100)
				for range seats {
					c.must(b, http.MethodPost, fight+"/seats", `{"role": "spectator"}`)
					for range 100 {
						stream := follow(b, server, c.field("token").String(), fight)
						go func() { _, _ = io.Copy(io.Discard, stream) }()
					}
				}
				strike := c.brawl(b, fight, 100)
				return load{server, func(n int) {
					strike(n)
					time.Sleep(pause)
				}}
			}
			compareCost(b, int(3*time.Second/(pause+5*time.Millisecond)), watchedBy(0), watchedBy(5))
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
