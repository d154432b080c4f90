//go:build external

package planarally_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func playOnABadNetwork(t *testing.T, host tabletop) {
	t.Helper()
	tb := openTable(t, host, games[0])
	play(t, tb.pasteLinks, tb.awaitTheRules, tb.tieTokens, tb.startUnanswered, tb.clickAgain, tb.stopTrying, tb.reloadMidMove, tb.moveTooLate, tb.secondFight)
	// A tab shows the new fight before it has changed streams.
	for deadline := time.Now().Add(time.Minute); tb.clinch.network.Streams() != 2; time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("two tabs have %d streams", tb.clinch.network.Streams())
		}
	}
}

// awaitTheRules wants no fight before the mod knows what an edit to a bar means.
func (tb *table) awaitTheRules(*testing.T) {
	tb.clinch.network.Always("GET /"+tb.ruleset, browsertest.BadGateway)
	tb.gm.Reloads()
	tb.gm.Sees("#clinch [role=alert]", "Reconnecting")
	tb.gm.SeesNo("#clinch button", "Start a fight")
	tb.clinch.network.Recover()
	tb.gm.Sees("#clinch button", "Start a fight")
}

// startUnanswered loses the reply that has the new fight.
func (tb *table) startUnanswered(t *testing.T) {
	tb.clinch.network.Once("POST /encounters", browsertest.DropAnswer)
	tb.startFight(t)
	tb.gm.SeesNo("[aria-busy]", "")
	if fights := tb.clinch.OK(http.MethodGet, "/v1/encounters", "").Get("items.#").Int(); fights != 1 {
		t.Errorf("one press started %d fights", fights)
	}
}

// hurtsInVain hurts the hero, and gets no answer.
func (tb *table) hurtsInVain(amount string, mishap browsertest.Mishap) {
	tb.gm.chooses(hero, "Clinch", "Game master", "Hurt")
	tb.gm.pastes("amount", amount)
	tb.clinch.network.Always("POST /commands", mishap)
	tb.gm.Presses("Send")
	tb.gm.Sees("#clinch [role=alert]", "No answer yet")
}

func (tb *table) clickAgain(*testing.T) {
	tb.hurtsInVain("7", browsertest.DropAnswer)
	tb.gm.Runs("new Promise((resolve) => setTimeout(resolve, 5500))")
	tb.gm.Clicks("#clinch button", "Send", 1)
	tb.gm.Clicks("#clinch button", "Undo", 1)
	tb.gm.Sees("#clinch [role=alert]", "(undo) was not sent")
	tb.clinch.network.Recover()
	tb.gm.Sees("#clinch [role=alert]", "it counted once")
	tb.gm.SeesNo("#clinch form", "")
	tb.gm.seesBars(hero, "Health 21/28")
}

func (tb *table) stopTrying(*testing.T) {
	stops := func() {
		tb.gm.Clicks("#clinch button", "Stop trying", 1)
		tb.gm.Sees("#clinch [role=alert]", "may have gone through")
		tb.clinch.network.Recover()
	}
	tb.hurtsInVain("2", browsertest.DropAnswer)
	stops()
	tb.gm.Presses("Send")
	tb.gm.SeesNo("#clinch form", "")
	tb.gm.seesBars(hero, "Health 19/28")

	tb.hurtsInVain("1", browsertest.DropAnswer)
	stops()
	tb.fight.Do(`{"type": "next_round"}`)
	tb.seesTurn(2, foe)
	tb.gm.Presses("Send")
	tb.gm.seesBars(hero, "Health 17/28")
}

func (tb *table) reloadMidMove(*testing.T) {
	tb.hurtsInVain("3", browsertest.BadGateway)
	tb.gm.Reloads()
	tb.clinch.network.Recover()
	tb.gm.Sees("#clinch [role=alert]", "has gone through")
	tb.gm.seesBars(hero, "Health 14/28")
}

func (tb *table) moveTooLate(*testing.T) {
	tb.hurtsInVain("5", browsertest.BadGateway)
	tb.clinch.network.GoDown()
	tb.clinch.server.Join(tb.fight.ID).Do(`{"type": "next_round"}`)
	tb.clinch.network.Recover()
	tb.seesTurn(3, foe)
	tb.gm.SeesNo("#clinch [role=alert]", "Reconnecting")
	tb.gm.Sees("#clinch [role=alert]", "it was meant for round 2, and this is round 3")
	tb.gm.seesBars(hero, "Health 14/28")
}

// secondFight starts with the tracker where the first left it.
func (tb *table) secondFight(*testing.T) {
	tb.fight.Do(`{"type": "end"}`)
	tb.gm.Presses("Start a fight")
	tb.seesTurn(1, foe)
}
