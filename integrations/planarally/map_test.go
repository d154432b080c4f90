//go:build external

package planarally_test

import (
	"fmt"
	"strconv"
	"testing"
)

// grabber holds whoever its arm hits, for 3 as each of its own turns starts.
var grabber = game{
	ruleset: "dnd5e", trackerStartsTurn: true,
	hero: `{"hit_points": 24, "conditions": ["prone"]}`, heroHealth: "Health 24/24",
	foe: `{"hit_points": 4321, "attacks": [{"id": "arm", "name": "Arm", "to_hit": 4, "reach": 10,
		"hold": {"escape_dc": 12, "limb": {"ac": 11, "hit_points": 9}, "ongoing": {"when": "holder_start", "damage": [{"dice": "3", "type": "acid"}]}}}]}`,
	foeHealth: "Health 4321/4321",
	tieFoe:    picksTheFoe("Tie to it"),
}

// archer has a bow that only its sheet tells of, in a game that takes no distance.
var archer = game{
	ruleset: "pf1e",
	hero:    `{"hit_points": 24}`,
	foe:     `{"hit_points": 30, "attacks": [{"id": "bow", "name": "Bow", "to_hit": 4, "ranged": true, "damage": [{"dice": "1d8", "type": "piercing"}]}]}`, foeHealth: "Health 30/30",
	tieFoe: picksTheFoe("Tie to it"),
}

// playOnTheMap has the scenes that turn on what the tabletop itself does.
func playOnTheMap(t *testing.T, host tabletop) {
	t.Run("the tracker", func(t *testing.T) {
		tb := openTable(t, host, grabber)
		play(t, tb.pasteLinks, tb.tieTokens, tb.rollInitiative, tb.stepBackAndOn, tb.reorder, tb.fightAgain)
	})
	t.Run("the map", func(t *testing.T) {
		tb := openTable(t, host, grabber)
		play(t, tb.pasteLinks, tb.tieTokens, tb.begin, tb.answerBesideTheChat, tb.movePanel, tb.dragAway, tb.reachTooFar, tb.strikeBack, tb.rollWithAdvantage, tb.bearEffects)
	})
	t.Run("a shot", func(t *testing.T) {
		tb := openTable(t, host, archer)
		play(t, tb.pasteLinks, tb.tieTokens, tb.begin, tb.shoot)
	})
	t.Run("tokens", func(t *testing.T) {
		tb := openTable(t, host, games[0])
		play(t, tb.pasteLinks, tb.tieTokens, tb.begin, tb.editHealth, tb.tieOnTheDMLayer, tb.restoreAndReload, tb.deleteAndRestore, tb.tieAnotherToken, tb.copyToken, tb.untieAndRestore, tb.checkSecrets)
	})
}

func (tb *table) answerBesideTheChat(*testing.T) {
	tb.gm.chooses(foe, "Clinch", hero.name, "Grapple")
	tb.player.Resizes(1366, 768)
	tb.player.Sees("#clinch .prompt button", "% held")
	tb.player.Until(`((panel, chat) => panel.left >= chat.right)(...["clinch", "chat"].map((id) => document.getElementById(id).getBoundingClientRect()))`)
	tb.player.Clicks("#clinch .prompt button", "Strength", 1)
	tb.player.Sees("#clinch .prompt button", "Enter dice")
}

// movePanel drops it on the chat, where its buttons must still get the pointer.
func (tb *table) movePanel(t *testing.T) {
	p := tb.player
	const left = `Math.round(document.getElementById("clinch").getBoundingClientRect().left)`
	x, y := p.middleOf(`document.querySelector("#clinch header")`)
	from, err := strconv.Atoi(p.Runs(left))
	must(t, err)
	p.drags(x, y, x-from+40, y+200)
	p.Until(left + " === 40")
	p.Reloads()
	p.Until(left + " === 40")
	p.opensChat()

	p.mouse(420, 600)
	p.Fills("number", "1")
	p.Clicks("#clinch .prompt button", "Enter dice", 1)
	p.seesBars(hero, tb.heroHealth, "Held by "+foe.name)

	x, y = p.middleOf(`document.querySelector("#clinch header")`)
	p.drags(x, y, 1, 767)
	p.Until(`((r) => r.left >= 0 && r.bottom <= innerHeight && r.height > 80)(document.getElementById("clinch").getBoundingClientRect())`)
	p.Resizes(1440, 900)
}

func (tb *table) dragAway(*testing.T) {
	far := token{foe.name, foe.x + 350, foe.y}
	for _, p := range []person{tb.gm, tb.player} {
		p.Sees("#clinch-holds path:not(.strained)", "")
	}
	tb.gm.moves(foe, far)
	tb.gm.Sees("#clinch .prompt", "they are 40 ft apart")
	tb.player.Sees("#clinch-holds .strained", "")
	tb.gm.moves(far, foe)
	tb.gm.SeesNo("#clinch .prompt", "")

	near := token{foe.name, foe.x + 50, foe.y}
	tb.gm.moves(foe, near)
	tb.gm.Presses("Leave it so")
	tb.gm.SeesNo("#clinch .prompt", "")
	tb.gm.moves(near, far)
	tb.gm.Sees("#clinch .prompt", "they are 40 ft apart")
	tb.gm.Presses("End the hold")
	tb.player.seesBars(hero, tb.heroHealth)
	tb.player.SeesNo("#clinch-holds path", "")
	tb.gm.moves(far, foe)
}

func (tb *table) reachTooFar(*testing.T) {
	tb.fight.Do(`{"type": "next_round"}`)
	tb.gm.Sees("#clinch summary", "round 2")
	far, near := token{foe.name, foe.x + 200, foe.y}, token{foe.name, foe.x + 50, foe.y}
	tb.gm.moves(foe, far)
	tb.gm.chooses(far, "Clinch", hero.name+" (25 ft)", "Grapple")
	tb.gm.Sees("#clinch form", "from 25 ft away?")
	tb.gm.Presses("Cancel")
	tb.gm.choosesOnceItSays("out of reach", far, "Clinch", hero.name+" (25 ft)", "Strike "+hero.name+" with Arm")
	tb.gm.Sees("#clinch [role=alert]", "reaches 10 feet with Arm, not 25")

	// From 10 feet, the prone are harder to hit.
	tb.gm.moves(far, near)
	tb.gm.choosesOnceItSays("44% missed", near, "Clinch", hero.name+" (10 ft)", "Strike "+hero.name+" with Arm")
	tb.gm.Sees("#clinch .prompt", "Disadvantage")
	tb.gm.rolls(15)
	tb.gm.Sees("#clinch-holds path:not(.strained)", "")
}

// strikeBack starts with the hero held from 10 feet.
func (tb *table) strikeBack(*testing.T) {
	p, near := tb.player, token{foe.name, foe.x + 50, foe.y}
	offers := func(text string, titles ...string) {
		p.Until(fmt.Sprintf("%s.textContent.includes(%q)", p.pointsAt(hero, titles...), text))
	}
	p.Sees("#clinch li", "(Grappled)")
	p.SeesNo("#clinch li", "grappled")
	offers("out of reach", "Clinch", foe.name+" (10 ft)", "Strike")
	offers("% hit", "Clinch", foe.name+" (10 ft)", "At a limb", "Strike")

	// Neighbors can touch, even if a cell is 10 feet.
	p.Runs("systems.locationSettings.setUnitSize(10, undefined, false)")
	tb.gm.moves(near, foe)
	offers("% hit", "Clinch", foe.name, "Strike")
	p.Runs("systems.locationSettings.setUnitSize(5, undefined, false)")
}

func (tb *table) shoot(*testing.T) {
	far := token{foe.name, foe.x + 200, foe.y}
	tb.gm.moves(foe, far)
	tb.gm.chooses(far, "Clinch", hero.name+" (25 ft)", "Strike "+hero.name+" with Bow")
	tb.gm.Sees("#clinch .prompt", "Enter dice")
}

func (tb *table) rollWithAdvantage(*testing.T) {
	p := tb.player
	p.pointsAt(hero, "Clinch", "Escape")
	p.Presses("Modifiers for " + hero.name)
	p.Fills("hero edge", "A")
	p.Fills("hero check", "2")
	p.choosesOnceItSays("(Advantage, Check +2): 80% escaped", hero, "Clinch", "Escape")
	p.Presses("Athletics")
	p.Sees("#clinch .prompt", "Advantage")
	p.rolls(10)
	p.seesBars(hero, tb.heroHealth)

	tb.fight.Do(`{"type": "next_round"}`)
	p.Sees("#clinch summary", "round 3")
	p.pointsAt(hero, "Clinch", foe.name)
	p.Until(`["hero edge", "hero check"].every((name) => !document.getElementsByName(name)[0]?.value)`)
}

func (tb *table) bearEffects(*testing.T) {
	tb.player.chooses(hero, "Clinch", "Effects", "Bless")
	tb.gm.Sees("#clinch li", "Bless")
	tb.player.chooses(hero, "Clinch", "Effects", "End Bless")
	tb.gm.SeesNo("#clinch li", "Bless")

	tb.gm.chooses(hero, "Clinch", "Effects", "Another effect")
	for field, text := range map[string]string{"name": "Sand in the eyes", "roll": "attack", "modifier": "-1d4", "rounds": "1"} {
		tb.gm.pastes(field, text)
	}
	tb.gm.Presses("Send")
	tb.player.Sees("#clinch li", "Sand in the eyes")
	tb.fight.Do(`{"type": "next_round"}`)
	tb.player.SeesNo("#clinch li", "Sand in the eyes")
}
