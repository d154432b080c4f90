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
	p.performs(object{"type": "pointer", "id": "mouse", "actions": actions})
}

func (p person) performs(device object) {
	p.Call("input.performActions", object{"context": p.Window, "actions": []object{device}})
}

func (p person) drags(x, y, toX, toY int) {
	p.performs(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "x": toX, "y": toY, "duration": 100},
		{"type": "pause", "duration": 100},
		{"type": "pointerUp", "button": 0},
	}})
}

func (p person) middleOf(element string) (x, y int) {
	_, _ = fmt.Sscan(p.Until(fmt.Sprintf("((r) => `${r.x + r.width / 2 | 0} ${r.y + r.height / 2 | 0}`)(%s.getBoundingClientRect())", element)), &x, &y)
	return x, y
}

func (p person) pressesControl(key string) {
	const control = "\uE009"
	p.performs(object{"type": "key", "id": "keys", "actions": []object{
		{"type": "keyDown", "value": control}, {"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}, {"type": "keyUp", "value": control},
	}})
}

func (p person) selects(token token) {
	p.SeesNo("[aria-busy]", "")
	p.mouse(token.x, token.y, 0)
	p.Until("state.selected.reactive.focus === " + token.script())
}

// moves grips a token off its very center, where PlanarAlly divides by zero.
func (p person) moves(from, to token) {
	p.drags(from.x+3, from.y, to.x+3, to.y)
}

func (p person) deletes(token token) {
	const del = "\uE017"
	p.selects(token)
	p.Types(del)
	p.Until(fmt.Sprintf("![...state.properties.readonly.data.values()].some((p) => p.name === %q)", token.name))
}

// setsHealth makes the call that both of PlanarAlly's ways to edit a bar do.
func (p person) setsHealth(token token, value int) {
	p.SeesNo("[aria-busy]", "")
	p.Runs(fmt.Sprintf("((id) => systems.trackers.update(id, systems.trackers.getAll(id)[0].uuid, {value: %d}, {server: true}))(%s)", value, token.script()))
}

func (p person) opensChat() {
	p.Until(`document.querySelector("#chat.collapsed #chat-title")?.click() ?? document.querySelector("#chat:not(.collapsed)")`)
}

// pointsAt right-clicks a token, moves through the menu by the starts of its titles, and returns an expression for the last.
func (p person) pointsAt(token token, titles ...string) (entry string) {
	p.SeesNo("[aria-busy]", "")
	p.mouse(1200, 120, 0)                                                                         // A click on the bare map closes any menu.
	p.Until(fmt.Sprintf(`!document.elementFromPoint(%d, %d).closest(".mask")`, token.x, token.y)) // A dialog may be fading.
	p.mouse(token.x, token.y, 2)
	p.Runs(`new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))`) // A menu may shift to fit the window.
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

// choosesOnceItSays waits for an entry's odds to have followed the map and the modifiers.
func (p person) choosesOnceItSays(text string, token token, titles ...string) {
	p.Until(fmt.Sprintf("((e) => e.textContent.includes(%q) && (e.click(), true))(%s)", text, p.pointsAt(token, titles...)))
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

func (p person) entersInitiative(token token, value int) {
	p.Runs(fmt.Sprintf("initiativeStore.setInitiative(getGlobalId(%s), %d, true)", token.script(), value))
}

func (p person) usesTracker(button string) {
	p.Runs(fmt.Sprintf(`document.querySelector('[title=%q]').click()`, button))
}

func (p person) endsTheFight() {
	p.Presses("End the fight")
	p.Presses("End it for good")
}

func (p person) passesTurn() { p.usesTracker("Next") }

func (p person) chat() []string {
	return strings.Split(p.Runs(`[...document.querySelectorAll("#chat .message")].map((e) => e.textContent.trim()).join("\n")`), "\n")
}
