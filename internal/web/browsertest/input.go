package browsertest

import "fmt"

// Keys that have no character.
const (
	Backspace = "\uE003"
	Tab       = "\uE004"
	Enter     = "\uE006"
	Escape    = "\uE00C"
	Down      = "\uE015"
)

// Types presses and lets go of each key in turn.
func (v Visitor) Types(keys string) {
	v.t.Helper()
	v.Call("browsingContext.activate", object{"context": v.Window}) // Firefox gives keys only to the window in front.
	var strokes []object
	for _, key := range keys {
		strokes = append(strokes, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	v.Call("input.performActions", object{"context": v.Window, "actions": []object{{"type": "key", "id": "keys", "actions": strokes}}})
}

// Focuses gives the focus to the first element that holds the text and that Tab could reach,
// once all but the chart is at rest. Behind an open dialog, none can take it.
func (v Visitor) Focuses(selector, text string) {
	v.t.Helper()
	v.Until(fmt.Sprintf(`!document.querySelector("[aria-busy]:not(.advice), [aria-disabled=true]") && [...document.querySelectorAll(%q)].some((e) =>
		e.textContent.includes(%q) && ((e.control ?? e).focus(), e.contains(document.activeElement) && document.activeElement.tabIndex >= 0))`,
		selector, text))
}

// Presses uses a button or link by keyboard. Unlike a click, that cannot miss when a live update moves it.
func (v Visitor) Presses(text string) {
	v.t.Helper()
	v.Focuses("button, a, summary", text)
	v.Types(Enter)
}

// Ticks turns over the checkbox, or picks the radio button, that has this label.
func (v Visitor) Ticks(label string) {
	v.t.Helper()
	v.Focuses("label:has([type=checkbox], [type=radio])", label)
	v.Types(" ")
}

// Fills types over what the field with this name holds. In a list, that picks an option.
func (v Visitor) Fills(name, keys string) {
	v.t.Helper()
	v.Until(fmt.Sprintf(`[...document.getElementsByName(%q)].some((e) => (e.focus(), e.select?.(), e === document.activeElement))`, name))
	v.Types(keys)
}

// Clicks presses the mouse's main button on an element, so many times in quick succession.
func (v Visitor) Clicks(selector, text string, times int) {
	v.t.Helper()
	element := v.Until(fmt.Sprintf(`(%s?.scrollIntoView({block: "nearest"}), %[1]s)`, Find(selector, text)))
	moves := []object{{"type": "pointerMove", "x": 0, "y": 0, "origin": object{"type": "element", "element": object{"sharedId": element}}}}
	for range times {
		moves = append(moves, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}, object{"type": "pause", "duration": 120})
	}
	v.Call("input.performActions", object{"context": v.Window, "actions": []object{{"type": "pointer", "id": "mouse", "actions": moves}}})
}
