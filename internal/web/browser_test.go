//go:build external

package web_test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var shots = flag.String("shots", "", "a folder to save screenshots in")

type visitor = browsertest.Visitor

const (
	enter  = browsertest.Enter
	tab    = browsertest.Tab
	escape = browsertest.Escape
	erase  = browsertest.Backspace

	markup = "<img src=x onerror=alert(1)>"

	gate = `{"ruleset": "perils", "name": "Gate", "seed": "table", "options": {"figures": "approximate"}, "combatants": [
		{"id": "brenna", "name": "Brenna", "sheet": {"ocv": 9, "dcv": 6, "hth": 4, "damage_bonus": 3, "hit_points": 28}},
		{"id": "sentry", "name": "Sentry", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 18}}]}`

	alley = `{"ruleset": "vampire", "name": "Alley", "seed": "table", "combatants": [
		{"id": "ilse", "name": "Ilse", "sheet": {"strength": 4, "dexterity": 2, "stamina": 3, "brawl": 3, "powers": ["lethal_body"]}},
		{"id": "tomas", "name": "Tomas", "dice": "manual", "sheet": {"strength": 3, "dexterity": 3, "stamina": 2, "hunger": 1}}]}`

	ferry = `{"ruleset": "dnd5e", "combatants": [
		{"id": "eel", "name": "Eel", "team": "River", "sheet": {"hit_points": 20, "attacks": [
			{"id": "bite", "name": "Bite", "to_hit": 4, "damage": [{"dice": "1d6", "type": "piercing"}]},
			{"id": "tail", "name": "Tail", "to_hit": 4, "damage": [{"dice": "1d4", "type": "bludgeoning"}]}]}},
		{"id": "crab", "name": "Crab", "team": "River", "sheet": {"hit_points": 20}},
		{"id": "oda", "name": "Oda", "team": "Ferry", "sheet": {"hit_points": 20}},
		{"id": "pell", "name": "Pell", "team": "Ferry", "sheet": {"hit_points": 20}}]}`
)

// overtaken are the refusals of a request that a command has got ahead of.
var overtaken = []string{"/commands: status of 412", "/odds: status of 409", "/advice: status of 409"}

// sit opens a seat's link in Chromium, and waits for its stream.
func sit(t *testing.T, origin string, seat apptest.Fight, expected ...string) visitor {
	t.Helper()
	v := browsertest.Chromium(t).Visit(origin+"/table#token="+seat.Token, append(expected, overtaken...)...)
	v.Sees(".connection", "Live")
	return v
}

func want(t *testing.T, fight apptest.Fight, path, value string) {
	t.Helper()
	if got := fight.State().Get(path).String(); got != value {
		t.Errorf("the server has %s = %q, want %q", path, got, value)
	}
}

// uses presses the button that has this spoken name.
func uses(v visitor, label string) {
	v.Focuses(fmt.Sprintf("[aria-label=%q]", label), "")
	v.Types(enter)
}

func edits(gm visitor, name string) { uses(gm, "Edit "+name) }

func actsAs(gm visitor, name string) {
	gm.Focuses(".card h3 button", name)
	gm.Types(enter)
}

// finishes presses a dialog's button, which must close every dialog.
func finishes(v visitor, button string) {
	v.Focuses("dialog form button", button)
	v.Types(enter)
	v.SeesNo("dialog", "")
}

// holds waits for the field with this name to hold a value.
func holds(v visitor, name, value string) {
	v.Until(fmt.Sprintf(`document.getElementsByName(%q)[0]?.value === %q`, name, value))
}

// pastes puts text in the form's first large box, all at once.
func pastes(v visitor, text string) {
	v.Focuses("textarea", "")
	v.Runs(fmt.Sprintf(`document.execCommand("insertText", false, %q)`, text))
}

// readsAdvice keeps the chart in sight until its figures are in.
func readsAdvice(v visitor) {
	v.Until(`(document.getElementById("advice").scrollIntoView({block: "nearest"}), document.querySelector(".advice .best, .advice .no-odds"))`)
}

// newestFight is the last that was made, as the server has it.
func newestFight(server *apptest.Server) apptest.Fight {
	return server.Join(server.OK(http.MethodGet, "/v1/encounters", "").Get("items.0.id").String())
}

var axeCore = sync.OnceValues(func() ([]byte, error) {
	const path = "node_modules/axe-core/axe.min.js"
	if _, err := os.Stat(path); err != nil {
		if output, err := exec.Command("npm", "ci", "--no-audit", "--no-fund").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("npm ci: %w\n%s", err, output)
		}
	}
	return os.ReadFile(path)
})

// inspect fails the test if the screen scrolls sideways, or axe-core finds anything serious on it.
func inspect(t *testing.T, v visitor, screen string) {
	t.Helper()
	v.SeesNo("[aria-busy], .sending", "")
	if *shots != "" {
		v.Runs("scrollTo(0, 0)")
		v.Screenshot(filepath.Join(*shots, screen+".png"))
	}
	if v.Runs(`[...document.querySelectorAll("html, dialog")].some((e) => e.scrollWidth > e.clientWidth)`) == "true" {
		t.Errorf("%s scrolls sideways", screen)
	}
	if v.Runs(`"axe" in window`) != "true" {
		source, err := axeCore()
		if err != nil {
			t.Fatal(err)
		}
		v.Runs(string(source))
	}
	findings := v.Runs(`axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations
		.filter(({impact}) => ["serious", "critical"].includes(impact))
		.map(({id, nodes: [node]}) => [id, node.html, node.failureSummary].join("\n")).join("\n"))`)
	if findings != "" {
		t.Errorf("axe-core finds on %s:\n%s", screen, findings)
	}
}
