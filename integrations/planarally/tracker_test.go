//go:build external

package planarally_test

import (
	"fmt"
	"testing"
)

// rollInitiative fills the tracker after the fight has started, with a hold already on.
func (tb *table) rollInitiative(t *testing.T) {
	tb.begin(t)
	tb.fight.Do(`{"type": "set_hold", "holder": "foe", "held": "hero", "attack": "arm"}`)
	tb.enlist(foe, hero)
	tb.gm.Sees("#clinch button", "Start the first turn")
	tb.gm.entersInitiative(foe, 5)
	tb.gm.entersInitiative(hero, 18)
	tb.order = []token{hero, foe}
	tb.gm.Until("initiativeStore.state.locationData[0].initiative === 18")
	tb.gm.usesTracker("Reset rounds/turns")
	tb.seesTurn(1, hero)
	tb.seesHeroAt(24)

	tb.gm.passesTurn()
	tb.seesTurn(1, foe)
	tb.seesHeroAt(21)
}

func (tb *table) seesHeroAt(health int) {
	tb.player.seesBars(hero, fmt.Sprintf("Health %d/24", health), "Held by "+foe.name)
	tb.gm.Until(`[...document.querySelectorAll("#clinch [role=alert]")].every((e) => !e.textContent)`)
}

// stepBackAndOn does so within a round, and across the end of one.
func (tb *table) stepBackAndOn(*testing.T) {
	backAndOn := func(round int, token token) {
		tb.gm.usesTracker("Previous")
		tb.gm.Sees("#clinch p", "The tracker is behind")
		tb.gm.passesTurn()
		tb.gm.SeesNo("#clinch p", "The tracker is behind")
		tb.seesTurn(round, token)
		tb.seesHeroAt(21)
	}
	backAndOn(1, foe)
	tb.gm.passesTurn()
	tb.seesTurn(2, hero)
	backAndOn(2, hero)

	tb.gm.usesTracker("Reset rounds/turns")
	tb.gm.Presses("Catch up now")
	tb.seesTurn(2, hero)

	// Two steps at once leave out no turn.
	tb.gm.passesTurn()
	tb.gm.passesTurn()
	tb.seesTurn(3, hero)
	tb.seesHeroAt(18)
}

// reorder puts the foe above the hero, whose turn has started but is unused.
func (tb *table) reorder(*testing.T) {
	tb.gm.entersInitiative(foe, 20)
	tb.order = []token{foe, hero}
	tb.seesTurn(3, hero)
	tb.gm.usesTracker("Previous")
	tb.seesTurn(3, foe)
	tb.gm.passesTurn()
	tb.seesTurn(3, hero)
	tb.seesHeroAt(15)
}

// fightAgain starts with the tracker as the last fight left it, and then with one that has been cleared.
func (tb *table) fightAgain(t *testing.T) {
	tb.fight.Do(`{"type": "end"}`)
	tb.begin(t)
	tb.seesTurn(1, foe)
	tb.gm.passesTurn()
	tb.gm.passesTurn()
	tb.seesTurn(2, foe)

	tb.fight.Do(`{"type": "end"}`)
	tb.gm.Runs("initiativeStore.clearEntries(true)")
	tb.begin(t)
	tb.enlist(hero, foe)
	tb.gm.Sees("#clinch button", "Start the first turn")
	tb.gm.seesTracker(1, 0)
	tb.gm.passesTurn()
	tb.seesTurn(1, foe)
	tb.player.Sees("#chat .message", "The turn of "+hero.name+" ends")
}
