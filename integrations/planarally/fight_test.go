//go:build external

package planarally_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// tabletop is PlanarAlly, or a stand-in for it.
type tabletop interface {
	// open makes a game that has the mod, and brings two people into it.
	open(t *testing.T, browser browsertest.Browser) (gm, player browsertest.Visitor)
	place(gm person, token token)
}

var (
	// The hero's name must not be taken for Markdown or HTML.
	hero   = token{"Ana *Red* <b>", 825, 475}
	foe    = token{"Bog Brute", 875, 475}
	lurker = token{"Lurker", 1025, 625}

	// expected are the refusals that the fights provoke.
	expected = []string{"status of 502", "status of 412", "status of 422", "status of 409", "status of 401"}
)

// spy keeps whatever a browser sends to its tabletop's server.
const spy = `() => {
	const send = WebSocket.prototype.send;
	WebSocket.prototype.send = function (data) {
		sessionStorage.shared = (sessionStorage.shared ?? "") + data;
		send.call(this, data);
	};
}`

type table struct {
	game
	tabletop
	clinch     *clinch
	campaign   apptest.Campaign
	gm, player person
	// The seats' tokens.
	gmSeat, playerSeat string
	fight              apptest.Fight
	// order is that of the tracker.
	order []token
}

func playEachGame(t *testing.T, host tabletop) {
	for _, game := range games {
		t.Run(game.ruleset, func(t *testing.T) {
			table := openTable(t, host, game)
			play(t, table.pasteLinks, table.tieTokens, table.startFight, table.seizeHero, table.undoRound,
				table.reloadAndRestart, table.ambush, table.freeHero, table.endFight, table.checkSecrets)
		})
	}
}

func play(t *testing.T, scenes ...func(*testing.T)) {
	for _, scene := range scenes {
		scene(t)
	}
}

func openTable(t *testing.T, host tabletop, game game) *table {
	t.Helper()
	tb := &table{game: game, tabletop: host, clinch: startClinch(t)}
	tb.makeCampaign()
	browser := browsertest.Chromium(t)
	browser.Call("script.addPreloadScript", object{"functionDeclaration": spy})
	tb.gm.Visitor, tb.player.Visitor = host.open(t, browser)
	return tb
}

func (tb *table) makeCampaign() {
	tb.campaign = tb.clinch.Campaign(fmt.Sprintf(`{"ruleset": %q, "options": {%s}, "settings": {"secret_odds": "anyone"}}`, tb.ruleset, tb.options))
	tb.campaign.Put("hero", fmt.Sprintf(`{"name": %q, "dice": "manual", "sheet": %s}`, hero.name, tb.hero))
	tb.campaign.Put("foe", fmt.Sprintf(`{"name": %q, "secret": true, "choices": "auto", "sheet": %s}`, foe.name, tb.foe))
	tb.gmSeat, tb.playerSeat = tb.campaign.Seat("gm").Token, tb.campaign.Seat("player", "hero").Token
}

func (tb *table) pasteLinks(*testing.T) {
	paste := func(p person, token, answer string) {
		p.pastes("link", tb.clinch.URL+"/table#token="+token)
		p.Presses("Connect")
		p.Sees("#clinch", answer)
	}
	paste(tb.gm, "", "not a campaign link")
	paste(tb.gm, tb.clinch.Token, "not for a campaign")
	paste(tb.gm, tb.gmSeat, "Start a fight")
	paste(tb.player, tb.playerSeat, "There is no fight here")
}

// tie places a token, and fills in the form that ties it.
func (tb *table) tie(token token, fill func()) {
	tb.place(tb.gm, token)
	tb.gm.chooses(token, "Clinch", "Tie to")
	fill()
	tb.gm.SeesNo("#clinch form", "")
}

func (tb *table) tieTokens(*testing.T) {
	gm := tb.gm
	tb.tie(hero, func() {
		gm.pastes("character", "hero")
		gm.Presses("Tie to it")
	})
	tb.tie(foe, func() { tb.tieFoe(gm) })
	tb.tie(lurker, func() {
		gm.pastes("character", "foe")
		gm.pastes("name", lurker.name)
		gm.Presses("Use a copy")
	})
	gm.makesInvisible(lurker, true)
}

func (tb *table) enlist(tokens ...token) {
	tb.order = tokens
	for _, token := range tokens {
		tb.gm.chooses(token, "Add initiative")
		tb.gm.Runs("initiativeStore.show?.(false)") // Its window would cover the tokens.
	}
}

func (tb *table) begin(*testing.T) {
	tb.gm.Presses("Start a fight")
	tb.gm.seesBars(foe, tb.foeHealth)
	tb.gm.Sees("#clinch li", "hidden")

	// With entered dice, the fight always goes the same way.
	tb.fight = tb.clinch.Join(tb.clinch.OK(http.MethodGet, "/v1/encounters", "").Get("items.0.id").Str)
	tb.fight.Do(fmt.Sprintf(`{"type": "update_combatant", "target": %q, "patch": {"dice": "manual"}}`, tb.idOf(foe)))
}

func (tb *table) startFight(t *testing.T) {
	tb.enlist(foe, hero)
	tb.begin(t)
	tb.player.seesBars(hero, tb.heroHealth)
	tb.player.seesBars(foe)
	if tb.trackerStartsTurn {
		tb.gm.Presses("Start the first turn")
	}
	tb.seesTurn(1, foe)
}

func (tb *table) idOf(token token) string {
	return tb.fight.State().Get(fmt.Sprintf("combatants.#(name==%q).id", token.name)).Str
}

// seesTurn waits for Clinch to be at this round and turn, and the tracker too.
func (tb *table) seesTurn(round int, token token) {
	title := fmt.Sprintf("round %d", round)
	if tb.trackerStartsTurn {
		title += " · " + token.name
	}
	for _, p := range []person{tb.gm, tb.player} {
		p.Sees("#clinch summary", title)
		p.seesTracker(round, slices.Index(tb.order, token))
	}
}

func (tb *table) seesHold() {
	tb.gm.seesBars(foe, tb.foeHealth, "Holds "+hero.name)
	tb.player.seesBars(foe, "Holds "+hero.name)
	tb.player.seesBars(hero, tb.heroHealth, "Held by "+foe.name)
}

func (tb *table) seizeHero(t *testing.T) {
	if title := tb.gm.chooses(foe, "Clinch", hero.name, tb.grapple); !strings.Contains(title, "% held") {
		t.Errorf("the menu offers %q, without its odds", title)
	}
	if tb.foeRollsFirst {
		tb.player.Sees("#clinch p", "Waiting for "+foe.name)
	} else {
		tb.gm.Sees("#clinch summary", "Waiting for "+hero.name)
		tb.player.Sees("#clinch .prompt button", "% held")
	}
	tb.seize(tb.gm, tb.player)
	tb.seesHold()

	// Nobody in a hold can hide, so the token comes back.
	tb.gm.makesInvisible(foe, true)
	tb.gm.Sees("#clinch [role=alert]", "hold")
	tb.gm.seesInvisible(foe, false)
}

func (tb *table) undoRound(*testing.T) {
	tb.gm.passesTurn()
	tb.seesTurn(1, hero)
	tb.gm.passesTurn()
	tb.seesTurn(2, foe)

	if tb.trackerStartsTurn {
		tb.gm.Presses("Undo")
	}
	tb.gm.Presses("Undo")
	tb.seesTurn(1, hero)
	tb.seesHold()
}

func (tb *table) reloadAndRestart(t *testing.T) {
	tb.gm.Reloads()
	tb.player.Reloads()
	tb.seesHold()
	tb.seesTurn(1, hero)

	tb.clinch.restart(t, func() {
		tb.player.Sees("#clinch [role=alert]", "Reconnecting")
		tb.gm.passesTurn()
	})
	tb.seesTurn(2, foe)
	tb.player.SeesNo("#clinch [role=alert]", "Reconnecting")
	if tb.keepUp != "" {
		tb.fight.Do(tb.keepUp)
	}
	tb.gm.passesTurn()
	tb.seesTurn(2, hero)
}

func (tb *table) ambush(t *testing.T) {
	if shown := tb.player.Runs(`document.getElementById("clinch").textContent`) + strings.Join(tb.player.chat(), ""); strings.Contains(shown, lurker.name) {
		t.Errorf("the player has been told of the lurker: %s", shown)
	}
	tb.gm.makesInvisible(lurker, false)
	tb.player.Sees("#clinch li", lurker.name)

	tb.gm.Presses("Undo")
	tb.player.SeesNo("#clinch li", lurker.name)
	tb.player.seesInvisible(lurker, true)

	tb.fight.Do(fmt.Sprintf(`{"type": "grapple", "actor": %q, "target": %q}`, tb.idOf(lurker), tb.idOf(foe)))
	tb.player.seesInvisible(lurker, false)
	tb.fight.Do(`{"type": "undo"}`)
	tb.player.seesInvisible(lurker, true)
}

func (tb *table) freeHero(t *testing.T) {
	if title := tb.player.chooses(hero, "Clinch", tb.wayOut); !strings.Contains(title, "%") {
		t.Errorf("the menu offers %q, without its odds", title)
	}
	tb.breakFree(tb.gm, tb.player)
	tb.player.seesBars(hero, tb.heroHealth)
	tb.player.seesBars(foe)
}

func (tb *table) endFight(t *testing.T) {
	tb.gm.chooses(hero, "Clinch", "Game master", "Hurt")
	tb.gm.pastes("amount", "4")
	tb.gm.Presses("Send")
	tb.player.Until(fmt.Sprintf("systems.trackers.getAll(%s).some((bar) => bar.value < bar.maxvalue)", hero.script()))

	tb.gm.endsTheFight()
	tb.player.Sees("#clinch", "There is no fight here")
	tb.player.seesBars(hero)

	// Through the reload and the restart, each chat has its own seat's log, once.
	for seat, p := range map[string]person{tb.gmSeat: tb.gm, tb.playerSeat: tb.player} {
		view := tb.fight
		view.Token = seat
		var log []string
		for _, event := range view.All("events") {
			log = append(log, event.Get("text").Str)
		}
		p.Sees("#chat .message", log[len(log)-1])
		if chat := p.chat(); !slices.Equal(chat, log) {
			t.Errorf("the chat has\n%s\nbut the log is\n%s", strings.Join(chat, "\n"), strings.Join(log, "\n"))
		}
	}
}

func (tb *table) checkSecrets(t *testing.T) {
	shared := tb.gm.Runs("sessionStorage.shared") + tb.player.Runs(`sessionStorage.shared ?? ""`)
	if !strings.Contains(shared, foe.name) {
		t.Fatalf("the spy saw no token being placed: %s", shared)
	}
	for _, secret := range []string{tb.gmSeat, tb.playerSeat, tb.clinch.Token, "Health", "clinch-", "DataBlock"} {
		if strings.Contains(shared, secret) {
			t.Errorf("%q was sent to the tabletop's server", secret)
		}
	}

	tb.campaign.OK(http.MethodDelete, "", "")
	tb.player.Sees("#clinch [role=alert]", "no longer works")
}
