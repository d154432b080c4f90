package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// at returns a campaign's caller as a client for one encounter.
func at(c apptest.Campaign, fight apptest.Fight) apptest.Fight { return c.Root().Join(fight.ID) }

func TestACampaignsSeatPlaysItsCharactersInEveryEncounter(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	player := c.Seat("player", "ann")
	shows(t, player.Root().OK("GET", "/v1/me", ""), "[kind,role,campaign_id,encounter_id,combatants]", `["seat", "player", "`+c.ID+`", null, ["ann"]]`)
	isInvalidAt(t, c.Send("POST", "/seats", `{"role": "player", "combatants": ["ann", "nobody"]}`), "/combatants/1")

	for range 2 {
		fight := c.Start(`{"character": "ann", "secret": true}`, `{"character": "bo", "secret": true}`)
		seat := at(player, fight)
		stream := listen(seat, "?state=true")
		shows(t, seat.Do(annRolls), "encounter.combatants.#.sheet.ocv", "[9]", "rolls.0.dice.#", "3")
		shows(t, seat.OK("GET", "/rolls", ""), "items.0.dice.#", "3")
		shows(t, apptest.Response{Body: stream.state()}, "combatants.#.sheet.ocv", "[9]")
		shows(t, seat.OK("GET", "/actions?actor=ann", ""), "items.0.command.actor", `"ann"`)
		isProblem(t, seat.Post(`{"type": "pass", "actor": "bo"}`), 403, "forbidden")
		fight.Do(endFight)
	}
	outside := club(server)
	outside.Start()
	server.Create(gym)
	shows(t, player.Root().OK("GET", "/v1/encounters", ""), "items.#.combatants.#.sheet.ocv", "[[9], [9]]")
	shows(t, player.Root().OK("GET", "/v1/encounters?campaign_id="+outside.ID, ""), "items", "[]")
}

func TestACampaignsSeatNeverControlsAStrangerWithItsCharactersID(t *testing.T) {
	c := club(newOwner(t))
	player := c.Seat("player", "ann")
	for _, stranger := range []string{`{"copy_of": "ann", "secret": true}`, `{"id": "ann", "hidden": true, "sheet": ` + wrestler + `}`} {
		fight := c.Start(annJoins, boJoins)
		seat := at(player, fight)
		seesNothing := func() {
			t.Helper()
			told := listen(seat, "?after=0").eventsUpTo(fight.Do(`{"type": "roll", "actor": "bo", "expression": "d6"}`).Get("encounter.last_seq"))
			for _, body := range []string{fmt.Sprint(told), seat.OK("GET", "/events", "").Body, seat.OK("GET", "/rolls", "").Body} {
				same(t, "the seat reads the roll", strings.Contains(body, "3d1000"), false)
			}
		}
		fight.Do(annLeaves)
		fight.Do(adding(stranger))
		fight.Do(annRolls)
		same(t, "the seat acts", seat.Post(annRolls).Status == 200, false)
		shows(t, seat.State(), "combatants.#.sheet.ocv", "[9]")
		seesNothing()
		fight.Do(annLeaves)
		seesNothing()

		fight.Do(adding(annJoins))
		seat.Do(`{"type": "pass", "actor": "ann"}`)
		seesNothing()
		fight.Do(endFight)
		shows(t, seat.State(), "dice.seed", "null")
	}
}

// venues runs a test for the seats of an encounter and those of a campaign. It
// gets the owner's client for that venue, and an encounter that its seats reach.
func venues(t *testing.T, test func(t *testing.T, server *apptest.Server, venue apptest.Client, fight apptest.Fight)) {
	t.Helper()
	t.Parallel()
	for _, name := range []string{"an encounter", "a campaign"} {
		t.Run(name, func(t *testing.T) {
			server := serve(t)
			c := club(server.Client)
			fight, venue := c.Start(annJoins), c.Client
			if name == "an encounter" {
				venue = fight.Client
			}
			test(t, server, venue, fight)
		})
	}
}

func expiring(role string, in time.Duration) string {
	return fmt.Sprintf(`{"role": %q, "expires_at": %q}`, role, time.Now().Add(in).Format(time.RFC3339Nano))
}

func TestExpiryAndANewTokenCloseASeatsStreams(t *testing.T) {
	venues(t, func(t *testing.T, server *apptest.Server, venue apptest.Client, fight apptest.Fight) {
		other := apptest.StartOn(t, server.DatabaseURL)
		seat := venue.OK("POST", "/seats", expiring("spectator", time.Hour))
		path := "/seats/" + seat.Get("id").String()
		for _, lapse := range []func(){
			func() { seat = venue.OK("POST", path+"/token", "") },
			func() { venue.OK("PATCH", path, expiring("spectator", 300*time.Millisecond)) },
		} {
			token := seat.Get("token").String()
			streams := []*listener{listen(other.As(token).Join(fight.ID), ""), dial(apptest.Fight{Client: venue.As(token)}, "")}
			lapse()
			for _, stream := range streams {
				stream.closes()
			}
			isProblem(t, venue.As(token).Send("GET", "", ""), 401, "unauthorized")
		}
		shows(t, venue.OK("PATCH", path, `{"expires_at": null}`), "expires_at", "null")
		venue.As(seat.Get("token").String()).OK("GET", "", "")
	})
}

func TestASeatThatExpiresMakesNoneThatOutlastsIt(t *testing.T) {
	venues(t, func(t *testing.T, _ *apptest.Server, venue apptest.Client, fight apptest.Fight) {
		made := venue.OK("POST", "/seats", expiring("gm", time.Hour))
		guest, own := venue.As(made.Get("token").String()), "/seats/"+made.Get("id").String()
		lasting := "/seats/" + venue.OK("POST", "/seats", `{"role": "player"}`).Get("id").String()

		for _, maker := range []apptest.Client{guest, fight.As(guest.Token)} {
			shows(t, maker.OK("POST", "/seats", `{"role": "gm", "expires_at": null}`), "expires_at", made.Get("expires_at").Raw)
		}
		brief := "/seats/" + guest.OK("POST", "/seats", expiring("gm", time.Minute)).Get("id").String()
		guest.OK("POST", brief+"/token", "")
		guest.OK("PATCH", lasting, `{"name": "Ann's player"}`)
		for _, r := range [][3]string{
			{"POST", "/seats", expiring("player", 2*time.Hour)},
			{"PATCH", own, `{"expires_at": null}`},
			{"PATCH", brief, expiring("gm", 2*time.Hour)},
			{"PATCH", lasting, `{"role": "gm"}`},
			{"POST", lasting + "/token", ""},
			{"POST", own + "/token", ""},
		} {
			isProblem(t, guest.Send(r[0], r[1], r[2]), 403, "forbidden")
		}
		for _, when := range []string{`"2001-01-01T00:00:00Z"`, `"tomorrow"`, `"9999-12-31T23:59:59-12:00"`} {
			isInvalidAt(t, venue.Send("POST", "/seats", `{"role": "gm", "expires_at": `+when+`}`), "/expires_at")
		}
		shows(t, venue.OK("PATCH", own, `{"expires_at": "2099-01-01T02:00:00+02:00"}`), "expires_at", `"2099-01-01T00:00:00Z"`)
	})
}
