//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// newCrowd returns the path of an encounter of so many brawlers, thug-1 and on.
func (c *client) newCrowd(b *testing.B, size int) string {
	c.must(b, http.MethodPost, "/v1/encounters", fmt.Sprintf(`{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [
		{"id": "thug", "count": %d, "sheet": {"ocv": 8, "dcv": 6, "hth": 3, "damage_bonus": 1, "av": 1, "hit_points": 99999}}]}`, size))
	return "/v1/encounters/" + c.field("id").String()
}

// BenchmarkActions compares a page of one actor's actions at 100 combatants with 10.
func BenchmarkActions(b *testing.B) {
	c := startServer(b, pgtest.NewCluster(b).URL()).connect(b)
	among := func(size int) func(int) time.Duration {
		path := c.newCrowd(b, size) + "/actions?actor=thug-1"
		return func(int) time.Duration { return c.must(b, http.MethodGet, path, "") }
	}
	compare(b, "actions", 1000, among(10), among(100))
}
