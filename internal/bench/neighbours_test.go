//go:build bench

package bench

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

const neighbourLength = 5 * time.Second

// BenchmarkNeighbours times one owner's command, simple odds, small forecast and small export
// while another does its worst, and reports the slowest of each.
func BenchmarkNeighbours(b *testing.B) {
	for _, neighbour := range []struct {
		name  string
		start func(*noise)
	}{
		{"none", func(*noise) {}},
		{"20_reads_of_large_rolls", func(n *noise) { n.repeat(20, n.largeRolls(), http.MethodGet, "/rolls?limit=1000", "") }},
		{"200_reads_of_large_rolls", func(n *noise) { n.repeat(200, n.largeRolls(), http.MethodGet, "/rolls?limit=1000", "") }},
		{"200_unread_pages", (*noise).leavePagesUnread},
		{"200_streams_catching_up", (*noise).replayLogs},
		{"2_stalled_uploads", (*noise).stallUploads},
		{"8_tables_of_large_odds", func(n *noise) { n.askLargeOdds(8) }},
		{"8_owners_of_large_odds", func(n *noise) {
			for range 8 {
				n.server = n.server.newOwner(n.b)
				n.askLargeOdds(1)
			}
		}},
		{"a_table_of_advice", (*noise).askAdvice},
		{"8_players_filling_history", func(n *noise) {
			for range 8 {
				n.repeat(4, n.player(n.server.connect(n.b).newFight(n.b)), http.MethodPost, "/commands", largeRoll)
			}
		}},
		{"32_large_encounters", func(n *noise) {
			for range 32 {
				n.repeat(1, n.player(n.server.connect(n.b).newLargeFight(n.b)), http.MethodPost, "/commands", smallRoll)
			}
		}},
	} {
		b.Run(neighbour.name, func(b *testing.B) {
			server := startServer(b, pgtest.NewCluster(b).URL())
			n := &noise{b: b, server: server.newOwner(b), begin: make(chan struct{})}
			neighbour.start(n)
			measureBeside(b, server, n)
		})
	}
}

func measureBeside(b *testing.B, server *server, n *noise) {
	c := server.connect(b)
	played, exported := c.newFight(b), c.newFight(b)
	for i := range 10 {
		c.must(b, http.MethodPost, exported+"/commands", strike(i))
	}
	close(n.begin)
	var commands, odds, forecasts, exports []time.Duration
	for i, began := 0, time.Now(); time.Since(began) < neighbourLength; i++ {
		time.Sleep(20 * time.Millisecond)
		commands = append(commands, c.must(b, http.MethodPost, played+"/commands", strike(i)))
		odds = append(odds, c.must(b, http.MethodPost, played+"/odds", strike(i)))
		forecasts = append(forecasts, c.must(b, http.MethodPost, played+"/forecast", `{"rounds": 2, "plan": [{"type": "grapple", "actor": "c0", "target": "c1"}]}`))
		exports = append(exports, c.must(b, http.MethodGet, exported+"/export", ""))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(slices.Max(commands)), "command-ms")
	b.ReportMetric(milliseconds(slices.Max(odds)), "odds-ms")
	b.ReportMetric(milliseconds(slices.Max(forecasts)), "forecast-ms")
	b.ReportMetric(milliseconds(slices.Max(exports)), "export-ms")
	b.ReportMetric(peakMiB(b, server.pid), "peak-MiB")
}

// noise is the other owner. Its requests begin together, and end with their connections.
type noise struct {
	b      *testing.B
	server *server
	begin  chan struct{}
}

// seat is a token with the path of its encounter.
type seat struct{ token, fight string }

func (n *noise) player(fight string) seat {
	gm := n.server.connect(n.b)
	gm.must(n.b, http.MethodPost, fight+"/seats", `{"role": "player", "combatants": ["c0"]}`)
	return seat{gm.field("token").String(), fight}
}

func (n *noise) each(count int, token string, do func(*client)) {
	for range count {
		c := n.server.connect(n.b)
		c.token = token
		go func() {
			<-n.begin
			do(c)
		}()
	}
}

// repeat tries a request once, lest a mistake in it pass for a quiet neighbour,
// and then keeps that many in flight, whether or not they are refused.
func (n *noise) repeat(count int, from seat, method, path, body string) {
	trial := n.server.connect(n.b)
	trial.token = from.token
	trial.must(n.b, method, from.fight+path, body)
	n.each(count, from.token, func(c *client) {
		for {
			response, err := c.start(method, from.fight+path, body)
			if err != nil {
				return
			}
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
		}
	})
}

const (
	smallRoll = `{"type": "roll", "actor": "c0", "expression": "1d6"}`
	largeRoll = `{"type": "roll", "actor": "c0", "expression": "100d1000"}`
)

func (n *noise) largeRolls() seat {
	c := n.server.connect(n.b)
	player := n.player(c.newFight(n.b))
	for range 1000 {
		c.must(n.b, http.MethodPost, player.fight+"/commands", largeRoll)
	}
	return player
}

func (n *noise) leavePagesUnread() {
	player := n.largeRolls()
	n.each(200, player.token, func(c *client) {
		_, _ = c.start(http.MethodGet, player.fight+"/rolls?limit=1000", "") //nolint:bodyclose // its connection is closed
	})
}

func (n *noise) replayLogs() {
	player := n.largeRolls()
	n.each(200, player.token, func(c *client) {
		if response, err := c.start(http.MethodGet, player.fight+"/stream?after=0", ""); err == nil { //nolint:bodyclose // its connection is closed
			_, _ = io.Copy(io.Discard, response.Body)
		}
	})
}

func (n *noise) stallUploads() {
	n.each(2, n.server.key, func(c *client) {
		_, _ = fmt.Fprintf(c.conn, "POST /v1/imports/encounter HTTP/1.1\r\nHost: clinch\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
			c.token, 60<<20, strings.Repeat(" ", 2<<20))
	})
}

func (n *noise) askLargeOdds(tables int) {
	const sheet = `{"strength": 5, "dexterity": 5, "stamina": 5, "brawl": 5}`
	c := n.server.connect(n.b)
	for range tables {
		c.must(n.b, http.MethodPost, "/v1/encounters", `{"ruleset": "vampire", "combatants": [{"id": "c0", "sheet": `+sheet+`}, {"id": "c1", "sheet": `+sheet+`}]}`)
		n.repeat(1, seat{n.server.key, "/v1/encounters/" + c.field("id").String()}, http.MethodPost, "/odds",
			`{"type": "grapple", "actor": "c0", "target": "c1", "modifiers": {"c0": {"pool": 90}}, "choices": {"c0": {"reroll": "failures"}}}`)
	}
}

func (n *noise) askAdvice() {
	const sheet = `{"hit_points": 90, "attacks_per_action": 2, "attacks": [{"id": "axe", "to_hit": 5, "damage": [{"dice": "1d12+3", "type": "slashing"}]}]}`
	c := n.server.connect(n.b)
	c.must(n.b, http.MethodPost, "/v1/encounters", `{"ruleset": "dnd5e", "combatants": [{"id": "c0", "sheet": `+sheet+`}, {"id": "c1", "sheet": `+sheet+`}]}`)
	n.repeat(4, seat{n.server.key, "/v1/encounters/" + c.field("id").String()}, http.MethodGet, "/advice?actor=c0", "")
}

// newLargeFight returns the path of an encounter of 100 combatants, each with 1 KiB of metadata.
func (c *client) newLargeFight(b *testing.B) string {
	b.Helper()
	cast := make([]string, 100)
	for i := range cast {
		note := make([]byte, 500)
		_, _ = rand.Read(note)
		cast[i] = fmt.Sprintf(`{"id": "c%d", "metadata": {"note": "%x"}, "sheet": {"ocv": 8, "dcv": 6, "hit_points": 99999}}`, i, note)
	}
	c.must(b, http.MethodPost, "/v1/encounters", `{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [`+strings.Join(cast, ",")+`]}`)
	return "/v1/encounters/" + c.field("id").String()
}

// BenchmarkLargeEncounter measures what a roll of 1d6 stores in the largest of encounters.
func BenchmarkLargeEncounter(b *testing.B) {
	const rolls = 200
	cluster := pgtest.NewCluster(b)
	c := startServer(b, cluster.URL()).connect(b)
	path := c.newLargeFight(b) + "/commands"
	c.must(b, http.MethodPost, path, smallRoll)
	number := func(query string) float64 {
		n, err := strconv.ParseFloat(strings.TrimSpace(psql(b, cluster, cluster.URL(), "-c", query)), 64)
		must(b, err)
		return n
	}
	const written = `SELECT pg_current_wal_insert_lsn() - '0/0'`
	before, took := number(written), make([]time.Duration, rolls)
	for i := range took {
		took[i] = c.must(b, http.MethodPost, path, smallRoll)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(percentile(took, 50)), "p50-ms")
	b.ReportMetric((number(written)-before)/rolls, "WAL-B/roll")
	b.ReportMetric(number(`SELECT avg(length(reply)) FROM receipts WHERE version > 1`), "receipt-B/roll")
}
