//go:build external

package web_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// brokenWords lists the words that are split over lines, in the topmost dialog or else in the fight.
const brokenWords = `(() => {
	const texts = document.createTreeWalker(document.querySelector("dialog:last-of-type") ?? document.querySelector("main"), NodeFilter.SHOW_TEXT);
	const [range, broken] = [new Range(), []];
	for (let text; text = texts.nextNode();) {
		if (text.parentElement.closest(".unseen")) continue;
		for (const {0: word, index} of text.data.matchAll(/\w+/g)) {
			range.setStart(text, index);
			range.setEnd(text, index + word.length);
			if (new Set([...range.getClientRects()].map(({top}) => top)).size > 1) broken.push(word);
		}
	}
	return broken.join(" ");
})()`

func TestLargeTextOnAPhoneBreaksNoWord(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "set_hold", "holder": "oda", "held": "eel", "escape_dc": 12}`)
	gm := sit(t, server.URL, fight.Seat("gm"))
	gm.Resizes(390, 844)
	gm.Runs(`document.documentElement.style.fontSize = "200%"`)
	reads := func(screen string) {
		t.Helper()
		inspect(t, gm, "large-"+screen)
		if words := gm.Runs(brokenWords); words != "" {
			t.Errorf("the %s breaks these words: %s", screen, words)
		}
	}

	readsAdvice(gm)
	reads("fight")
	gm.Presses("Who would win?")
	gm.Sees("dialog .chart", "Win for")
	reads("chart")
	gm.Presses("Close")
	gm.Presses("Add combatant")
	gm.Sees("dialog", "Hit points")
	reads("sheet")
}

func TestTapLeavesNoButtonMarked(t *testing.T) {
	server := apptest.Start(t)
	oda := sit(t, server.URL, server.Create(ferry).Seat("player", "oda"))

	// A touch screen takes the place of the last tap to be hovered over.
	if rules := oda.Runs(`[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
		.filter((rule) => rule.cssText.includes(":hover") && rule.conditionText !== "(hover: hover)").map((rule) => rule.cssText).join("\n")`); rules != "" {
		t.Errorf("these apply on a touch screen too:\n%s", rules)
	}
}
