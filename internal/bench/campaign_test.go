//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// BenchmarkCampaign takes turns between the same command in a campaign's
// encounter and outside one, sent with a key and with a seat of each kind.
func BenchmarkCampaign(b *testing.B) {
	const commands = 1000
	server := startServer(b, pgtest.NewCluster(b).URL())
	owner := server.connect(b)
	owner.must(b, http.MethodPost, "/v1/campaigns", `{"ruleset": "perils", "options": {"figures": "approximate"}}`)
	id := owner.field("id").String()
	campaign, party := "/v1/campaigns/"+id, make([]string, combatants)
	for i := range party {
		owner.must(b, http.MethodPut, fmt.Sprintf("%s/characters/c%d", campaign, i), brawler(i))
		party[i] = fmt.Sprintf(`{"character": "c%d"}`, i)
	}
	owner.must(b, http.MethodPost, "/v1/encounters", fmt.Sprintf(`{"campaign_id": %q, "combatants": [%s]}`, id, strings.Join(party, ",")))
	inside := "/v1/encounters/" + owner.field("id").String()
	outside := owner.newFight(b)
	seatAt := func(venue string) *client {
		owner.must(b, http.MethodPost, venue+"/seats", `{"role": "gm"}`)
		seat := server.connect(b)
		seat.token = owner.field("token").String()
		return seat
	}

	// A connection is opened only when it is needed, as an unused one is soon closed.
	for name, sender := range map[string]func(venue string) *client{"key": func(string) *client { return owner }, "seat": seatAt} {
		senders := [2]*client{sender(campaign), sender(outside)}
		var within, without []time.Duration
		for n := range commands {
			within = append(within, senders[0].must(b, http.MethodPost, inside+"/commands", strike(n)))
			without = append(without, senders[1].must(b, http.MethodPost, outside+"/commands", strike(n)))
		}
		in, out := milliseconds(percentile(within, 50)), milliseconds(percentile(without, 50))
		b.ReportMetric(out, name+"-outside-ms")
		b.ReportMetric(in, name+"-inside-ms")
		b.ReportMetric(in/out, name+"-ratio")
	}
	b.ReportMetric(0, "ns/op")
}
