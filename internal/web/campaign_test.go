//go:build external

package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

const statBlock = `Reed Strangler
Medium Plant, Unaligned
AC 11
HP 19 (3d8 + 6)
Speed 10 ft.
STR 15 (+2) DEX 10 (+0) CON 14 (+2) INT 2 (-4) WIS 10 (+0) CHA 3 (-4)
CR 1/2 (XP 100; PB +2)
Actions
Vine. Melee Attack Roll: +4, reach 10 ft. Hit: 5 (1d6 + 2) Bludgeoning damage. If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 12) from one of two vines.`

func TestCampaignInChromium(t *testing.T) { playCampaign(t, browsertest.Chromium(t), "chromium") }

func TestCampaignInFirefox(t *testing.T) { playCampaign(t, browsertest.Firefox(t), "firefox") }

// group is a game master on a desktop and two players on phones, who use only their keyboards.
type group struct {
	t             *testing.T
	server        *apptest.Server
	gm, oda, pell visitor
	browser       string
}

func (g group) inspect(v visitor, screen string) {
	g.t.Helper()
	inspect(g.t, v, g.browser+"-"+screen)
}

func playCampaign(t *testing.T, browser browsertest.Browser, name string) {
	t.Helper()
	g := group{t: t, server: apptest.Start(t), browser: name}
	g.gm = browser.Visit(g.server.URL+"/table#key="+g.server.Key, overtaken...)
	g.prepare()

	g.gm.Presses("Seats")
	phone := func(character string) visitor {
		g.gm.Presses("Add a seat")
		g.gm.Ticks(character)
		g.gm.Presses("Make a link")
		link := g.gm.Until(browsertest.Find("dialog li", character) + `?.querySelector("input")?.value`)
		v := browser.Visit(link, append(overtaken, "status of 401")...)
		v.Resizes(390, 844)
		v.Sees(".notice", "The next one opens here by itself")
		return v
	}
	g.oda, g.pell = phone("Oda"), phone("Pell")
	g.inspect(g.gm, "seats")
	g.inspect(g.oda, "phone-between-fights")
	g.gm.Presses("Close")

	g.ambush()
	g.crowd()
}

func (g group) prepare() {
	gm := g.gm
	gm.Focuses("[data-game=dnd5e] button", "Start a campaign")
	gm.Types(enter)
	gm.Fills("name", "The fens"+enter)
	gm.Sees("h1", "The fens")

	gm.Presses("Change the rules")
	gm.Fills("settings/prompt_timeout_seconds", "3600")
	finishes(gm, "Save")
	gm.Sees(".panel", "3600 seconds to answer")

	for _, name := range []string{"Oda", "Pell"} {
		gm.Presses("Add a character")
		gm.Fills("name", name)
		gm.Ticks("Physical dice")
		gm.Fills("sheet/hit_points", "40")
		gm.Fills("sheet/strength", "16")
		finishes(gm, "Add")
	}

	gm.Presses("Add a creature")
	pastes(gm, statBlock)
	gm.Sees("dialog .notice", "Reed Strangler is filled in")
	g.inspect(gm, "stat-block")
	gm.Ticks("Hide the sheet") // Off, so that the players get odds.
	finishes(gm, "Add")
	gm.Sees("[aria-label=Bestiary] .card", "19 of 19 hit points")
	g.inspect(gm, "campaign")
}

// start fills in the open dialog for a new fight, which the players must follow to.
func (g group) start(name, stranglers string) {
	g.gm.Fills("name", name)
	g.gm.Focuses(".muster .field", "Reed Strangler")
	g.gm.Types(stranglers + enter)
	for _, v := range []visitor{g.gm, g.oda, g.pell} {
		v.Sees("h1", name)
		v.Sees(".connection", "Live")
	}
}

func (g group) ambush() {
	gm, oda, pell := g.gm, g.oda, g.pell
	gm.Presses("Start a fight")
	g.start("The causeway", "6")
	fight := newestFight(g.server)
	want(g.t, fight, "combatants.#", "8")

	edits(gm, "Reed Strangler 6")
	gm.Presses("Hide from players")
	gm.Sees("dialog button", "Reveal")
	gm.Types(escape)
	oda.SeesNo(".card", "Reed Strangler 6")

	// Two commands wait at once, and the first moves none of the other player's buttons.
	const places = `JSON.stringify([...document.querySelectorAll(".actions button")].map((e) => e.getBoundingClientRect().top))`
	pell.Fills("Against", "Reed Strangler 2")
	pell.Sees(".move:has(.odds)", "Grapple Reed Strangler 2")
	pell.SeesNo("[aria-busy]", "")
	before := pell.Runs(places)
	oda.Presses("Grapple Reed Strangler 1")
	pell.Sees(".round", "Waiting for Reed Strangler 1")
	pell.SeesNo("[aria-busy]", "")
	if after := pell.Runs(places); after != before {
		g.t.Errorf("Pell's buttons moved from %s to %s", before, after)
	}
	pell.Presses("Grapple Reed Strangler 2")
	gm.Sees(".round", "Waiting for Reed Strangler 2 and Reed Strangler 1")
	gm.Sees("[role=timer]", "min left")
	g.inspect(gm, "waiting")
	gm.Presses("Take the move back")
	gm.SeesNo(".round", "Reed Strangler 2")
	gm.Focuses(".prompt .move:last-child", "") // It gives in.
	gm.Types(enter)
	pell.Sees(".clinch", "Oda")
	pell.Sees(".latest", "Reed Strangler 1")

	uses(gm, "Reveal Reed Strangler 6")
	pell.Sees(".card", "Reed Strangler 6")
	edits(gm, "Reed Strangler 3")
	gm.Presses("Set a hold")
	gm.Fills("held", "Pell")
	gm.Fills("escape_dc", "12"+enter)
	gm.Sees("dialog li", "Reed Strangler 3 holds Pell")
	gm.Types(escape)

	// A check at +3 beats DC 12 on 9 or more, and Advantage squares the chance to fail.
	pell.Sees(".actions", "held by Reed Strangler 3")
	readsAdvice(pell)
	pell.Sees(".options", "Escape from Reed Strangler 3")
	pell.Sees(".move .legend", "60% escaped")
	pell.Focuses(".adjusters .field", "Roll with")
	pell.Types("Adv")
	pell.Sees(".move .legend", "84% escaped")
	g.inspect(pell, "phone-held")
	pell.Focuses(".move:has([data-outcome=escaped])", "")
	pell.Types(enter)
	pell.Sees(".prompt .move", "")
	pell.Types(tab + enter)
	pell.Until(`document.activeElement.placeholder === "d20"`)
	g.inspect(pell, "phone-dice")
	pell.Types("2" + tab + "17" + enter)
	pell.Sees(".latest .outcome", "escaped")

	edits(gm, "Oda")
	gm.Fills("amount", "12"+enter)
	gm.SeesNo("dialog", "")
	edits(gm, "Oda")
	gm.Fills("amount", "5")
	finishes(gm, "Heal")
	oda.Sees(".actions", "33 of 40 hit points")

	gm.Sees(".actions", "Oda has no action left")
	gm.Ticks("Force")
	gm.Focuses(".actions > .tiles button", "Shove")
	gm.Types(enter)
	gm.Sees(".log [data-type=forced]", "")
	gm.Presses("Take the move back")
	gm.SeesNo(".prompts", "")

	gm.Focuses("nav button", "End")
	gm.Types(enter)
	finishes(gm, "End the fight")
	oda.Sees(".play", "The next one opens here by itself")
}

func (g group) crowd() {
	gm, oda, pell := g.gm, g.oda, g.pell
	gm.Presses("Start the next fight")
	g.start("The nest", "28")
	oda.Sees(".actions", "33 of 40 hit points")

	fight := newestFight(g.server)
	ids := fight.State().Get("combatants.#.id").Array()
	for _, hold := range [][2]int{{2, 0}, {3, 0}, {1, 4}, {1, 5}} {
		fight.Do(fmt.Sprintf(`{"type": "set_hold", "holder": %q, "held": %q}`, ids[hold[0]], ids[hold[1]]))
	}
	fight.Do(fmt.Sprintf(`{"type": "hurt", "target": %q, "amount": 30, "kind": "fire"}`, ids[9]))
	for _, v := range []visitor{gm, oda} {
		v.Sees("[data-tag=dead]", "")
		readsAdvice(v)
		v.Sees(".chart", "%")
		v.Until(`document.querySelectorAll("article").length === 30`)
		v.Until(`[...document.querySelectorAll(".stage *, .play *")].every((e) => !/auto|scroll/.test(getComputedStyle(e).overflowY))`)
	}
	g.inspect(gm, "crowd")
	g.inspect(oda, "phone-crowd")
	oda.Until(`(scrollTo(0, 2000), scrollY > 1000 && document.querySelector(".latest").getBoundingClientRect().top >= 0)`)

	gm.Presses("Seats")
	uses(gm, "Edit: Oda")
	gm.Ticks("Pell")
	gm.Presses("Save")
	oda.Sees("[aria-label=Acting]", "Pell")
	uses(gm, "New link: Pell")
	gm.Presses("Replace the link")
	pell.Sees("[role=alert]", "This seat link no longer works")
	pell.Runs(fmt.Sprintf("location.assign(%q)", gm.Until(`document.querySelector(".link input")?.value`)))
	pell.Sees("h1", "The nest")
}

func TestGameMastersLinkRunsACampaign(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "perils", "name": "The watch", "options": {"figures": "approximate"}}`)
	const sheet = `"sheet": {"ocv": 5, "dcv": 4, "hit_points": 18}`
	campaign.Put("wick", `{"name": "Wick", `+sheet+`}`)
	campaign.Put("thug", `{"name": "Thug", "secret": true, `+sheet+`}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#token="+campaign.Seat("gm").Token, overtaken...)
	wick := gm.Visit(server.URL+"/table#token="+campaign.Seat("player", "wick").Token, "status of 404")

	gm.Presses("Start a fight")
	gm.Fills("name", "The yard")
	gm.Fills("count thug", "2"+enter)
	wick.Sees(".card", "Thug 2")
	fight := newestFight(server)

	gm.Presses("Add combatant")
	gm.Presses("From the party or bestiary")
	gm.Fills("count thug", "2")
	gm.Ticks("In ambush")
	finishes(gm, "Bring them in")
	want(t, fight, "combatants.#(hidden==true)#.name", `["Thug B 1","Thug B 2"]`)

	gm.Presses("Settings")
	gm.Fills("options/damage/deadly", "3d6")
	gm.Ticks("Players see odds")
	gm.Ticks("Keep all this")
	finishes(gm, "Save")
	wick.Sees(".move .legend", "% held")
	wick.SeesNo(".card", "Thug B")
	kept := campaign.OK(http.MethodGet, "", "").Get("[options.damage.deadly,options.damage.hit,settings.secret_odds]").Raw
	if want := `["3d6","","anyone"]`; kept != want {
		t.Errorf("the campaign has %s, want %s", kept, want)
	}

	gm.Presses("Campaign")
	gm.Sees(".card", "In a fight")
	fight.OK(http.MethodDelete, "", "")
	wick.Sees(".notice", "The next one opens here by itself")
	gm.SeesNo(".card", "In a fight")
}
