//go:build external

package planarally_test

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// token stands at a point of the window.
type token struct {
	name string
	x, y int
}

// script is an expression for the token's local id.
func (t token) script() string {
	return fmt.Sprintf("[...state.properties.readonly.data].find(([, p]) => p.name === %q)[0]", t.name)
}

// person is someone at the table, in either host.
type person struct{ browsertest.Visitor }

type object = map[string]any

func (p person) mouse(x, y int, buttons ...int) {
	actions := []object{{"type": "pointerMove", "x": x, "y": y}}
	for _, button := range buttons {
		actions = append(actions, object{"type": "pointerDown", "button": button}, object{"type": "pointerUp", "button": button})
	}
	p.Call("input.performActions", object{"context": p.Window, "actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

// pointsAt right-clicks a token, moves through the menu by the starts of its titles, and returns an expression for the last.
func (p person) pointsAt(token token, titles ...string) (entry string) {
	p.SeesNo("[aria-busy]", "")
	p.Until(fmt.Sprintf(`!document.elementFromPoint(%d, %d).closest(".mask")`, token.x, token.y)) // A dialog may be fading.
	p.mouse(token.x, token.y, 2)
	entries := `document.querySelectorAll(".ContextMenu > ul > li")`
	for _, title := range titles {
		entry = fmt.Sprintf("[...%s].find((e) => e.checkVisibility() && e.textContent.trim().startsWith(%q))", entries, title)
		var x, y int
		_, _ = fmt.Sscan(p.Until(fmt.Sprintf("((r) => `${r.x + 30 | 0} ${r.y + 8 | 0}`)(%s.getBoundingClientRect())", entry)), &x, &y)
		p.mouse(x, y)
		entries = entry + `.querySelectorAll(":scope > ul > li")`
	}
	return entry
}

// chooses picks an entry of a token's menu, and returns its whole title.
func (p person) chooses(token token, titles ...string) string {
	// Unlike the mouse, this cannot miss if the menu is filled in again meanwhile.
	return strings.TrimSpace(p.Until(fmt.Sprintf("((e) => (e.click(), e.textContent))(%s)", p.pointsAt(token, titles...))))
}

func (p person) pastes(field, text string) {
	p.Until(fmt.Sprintf(`document.querySelector("#clinch [name=%s]").value = %q`, field, text))
}

// rolls enters the same face for each die that is asked for.
func (p person) rolls(face int) {
	p.Until(fmt.Sprintf(`[...document.querySelectorAll("#clinch > :not([aria-busy]) > div > .prompt [placeholder]")].map((e) => (e.value = %d)).length`, face))
	p.Presses("Enter dice")
}

// seesBars waits until these are all of a token's bars, such as "Health 7/9" or "Held by Ogre".
func (p person) seesBars(token token, bars ...string) {
	p.Until(fmt.Sprintf("systems.trackers.getAll(%s).map((b) => b.name + (b.name === 'Health' ? ` ${b.value}/${b.maxvalue}` : '')).join() === %q",
		token.script(), strings.Join(bars, ",")))
}

func (p person) makesInvisible(token token, invisible bool) {
	p.Runs(fmt.Sprintf("systems.properties.setIsInvisible(%s, %t, {server: true, ui: true})", token.script(), invisible))
}

func (p person) seesInvisible(token token, invisible bool) {
	p.Until(fmt.Sprintf("state.properties.readonly.data.get(%s).isInvisible === %t", token.script(), invisible))
}

func (p person) seesTracker(round, turn int) {
	p.Until(fmt.Sprintf("initiativeStore.state.roundCounter === %d && initiativeStore.state.turnCounter === %d", round, turn))
}

func (p person) passesTurn() {
	p.Runs(`document.querySelector('[title="Next"]').click()`)
}

func (p person) chat() []string {
	return strings.Split(p.Runs(`[...document.querySelectorAll("#chat .message")].map((e) => e.textContent.trim()).join("\n")`), "\n")
}
