//go:build external

package planarally_test

import (
	"fmt"
	"strings"
	"testing"
)

func (tb *table) editHealth(*testing.T) {
	tb.gm.setsHealth(hero, 20)
	tb.player.seesBars(hero, "Health 20/28")
	tb.fight.Do(`{"type": "hurt", "target": "hero", "amount": 5, "kind": "subdual"}`)
	tb.gm.seesBars(hero, "Health 15/28")
	tb.gm.setsHealth(hero, 25)
	tb.player.seesBars(hero, "Health 25/28")

	tb.player.setsHealth(hero, 28)
	tb.player.Sees("#clinch [role=alert]", "Only the game master")
	tb.player.seesBars(hero, "Health 25/28")
}

func (tb *table) tieOnTheDMLayer(t *testing.T) {
	spot, named := token{"X", 1000, 300}, token{"The Traitor", 1000, 300}
	tb.gm.Runs(`systems.floors.selectLayer("dm")`)
	tb.tie(spot, func() {
		tb.gm.pastes("character", "foe")
		tb.gm.pastes("name", named.name)
		tb.gm.Presses("Use a copy")
	})
	tb.gm.Sees("#clinch li", named.name)
	tb.gm.Reloads()
	tb.gm.seesBars(spot, tb.foeHealth)
	if strings.Contains(tb.gm.Runs("sessionStorage.shared"), named.name) {
		t.Error("the name of a token on the DM layer was sent to the tabletop's server")
	}

	tb.gm.Runs(`systems.floors.selectLayer("dm")`)
	tb.gm.deletes(spot) // The name that waits must outlast this.
	tb.gm.pressesControl("z")
	tb.gm.seesBars(spot, tb.foeHealth)
	tb.gm.chooses(spot, "Move", "Layer", "tokens")
	tb.gm.Runs(`systems.floors.selectLayer("tokens")`)
	tb.player.Sees("#clinch li", named.name)
	tb.player.Until(named.script())
}

// restoreAndReload reloads while a prompt keeps the restored token from being tied.
func (tb *table) restoreAndReload(*testing.T) {
	tb.fight.Do(`{"type": "roll", "actor": "hero", "expression": "1d6"}`)
	tb.gm.Sees("#clinch summary", "Waiting for")
	tb.gm.deletes(hero)
	tb.gm.pressesControl("z")
	tb.player.Until(hero.script())
	tb.gm.Reloads()
	tb.gm.Sees("#clinch button", "No token")
	tb.player.rolls(1)
	tb.gm.seesBars(hero, "Health 25/28")
}

// deleteAndRestore does so to a character's token and to a creature's own, in a fight and out of one.
func (tb *table) deleteAndRestore(*testing.T) {
	for _, token := range []token{hero, foe} {
		tb.gm.deletes(token)
		tb.gm.Sees("#clinch button", "No token")
		tb.gm.pressesControl("z")
		tb.gm.SeesNo("#clinch button", "No token")
	}
	tb.gm.seesBars(foe, tb.foeHealth)
	tb.player.seesBars(hero, "Health 25/28")

	tb.fight.Do(`{"type": "end"}`)
	tb.awaitTie("hero", hero)
	tb.gm.deletes(hero)
	tb.gm.pressesControl("z")
	tb.awaitTie("hero", hero)
	tb.gm.Presses("Start a fight")
	tb.gm.seesBars(foe, tb.foeHealth)
	tb.player.seesBars(hero, "Health 25/28")
}

func (tb *table) awaitTie(character string, token token) {
	tb.gm.Until(fmt.Sprintf(`fetch(%q, {headers: {Authorization: %q}}).then((r) => r.text()).then((text) => text.includes(getGlobalId(%s)) || "")`,
		tb.clinch.URL+"/v1/campaigns/"+tb.campaign.ID+"/characters/"+character, "Bearer "+tb.gmSeat, token.script()))
}

func (tb *table) tieAnotherToken(*testing.T) {
	tb.gm.deletes(hero)
	tb.tie(token{"Y", hero.x, hero.y - 100}, func() {
		tb.gm.pastes("character", "hero")
		tb.gm.Presses("Tie to it")
	})
	tb.player.seesBars(hero, "Health 25/28")
}

// untieAndRestore wants Ctrl-Z to bring back no tie that was taken away.
func (tb *table) untieAndRestore(*testing.T) {
	tb.gm.endsTheFight()
	moved := token{hero.name, hero.x, hero.y - 100}
	tb.awaitTie("hero", moved)
	tb.gm.chooses(moved, "Clinch", "Untie")
	tb.gm.pointsAt(moved, "Clinch", "Tie to")
	tb.gm.deletes(moved)
	tb.gm.pressesControl("z")
	tb.gm.Runs("new Promise((resolve) => setTimeout(resolve, 1000))") // The mod looks at the map four times a second.
	tb.gm.pointsAt(moved, "Clinch", "Tie to")
}

// copyToken leaves it to checkSecrets to see that no bar went with the copy.
func (tb *table) copyToken(*testing.T) {
	const tokens = `[...state.properties.readonly.data.values()].filter((p) => p.name === %q).length === 2`
	tb.gm.selects(foe)
	tb.gm.pressesControl("c")
	tb.gm.pressesControl("v")
	tb.player.Until(fmt.Sprintf(tokens, foe.name))
}
