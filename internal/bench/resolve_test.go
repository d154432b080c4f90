//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// BenchmarkResolve compares a squeeze as one call with the same as a
// stored command: in the time that a client waits, and in the server's processor
// time, which leaves out PostgreSQL's.
func BenchmarkResolve(b *testing.B) {
	const run = 1000
	fight := fmt.Sprintf(`{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [%s, %s],
		"grapples": [{"holder": "c0", "held": "c1", "control": 9}]`, brawler(0), brawler(1))
	const command = `{"type": "squeeze", "actor": "c0", "force": true}`

	loads := func(b *testing.B) (stored, oneCall load) {
		server := startServer(b, pgtest.NewCluster(b).URL())
		c, path := server.connect(b), ""
		stored = load{server, func(n int) {
			if n%run == 0 {
				c.must(b, http.MethodPost, "/v1/encounters", fight+"}")
				path = "/v1/encounters/" + c.field("id").String() + "/commands"
			}
			c.must(b, http.MethodPost, path, command)
		}}
		return stored, load{server, func(int) { c.must(b, http.MethodPost, "/v1/resolve", fight+`, "command": `+command+"}") }}
	}
	b.Run("processor", func(b *testing.B) {
		stored, oneCall := loads(b)
		compareCost(b, run, stored, oneCall)
	})
	b.Run("wait", func(b *testing.B) {
		stored, oneCall := loads(b)
		compare(b, "command", run, stored.timed, oneCall.timed)
	})
}

func (l load) timed(n int) time.Duration {
	began := time.Now()
	l.do(n)
	return time.Since(began)
}
