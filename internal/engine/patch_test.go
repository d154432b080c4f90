package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAPatchChangesOnlyWhatItNames(t *testing.T) {
	table := brawl(t, fighter("ann", "might: 3, shield: true"), traits("ann", "name: Ann, initiative: 4"), settings("declarations: true"))
	table.Do("declare ann bob")
	table.Do("update_combatant ann {patch: {name: null, sheet: {wounds: 2, shield: null}}}")
	table.HasSheet("ann", "might: 3, shield: false, wounds: 2").HasAction("ann", true)
	equal(t, "name", table.Combatant("ann").Name, "ann")
	equal(t, "initiative", table.Combatant("ann").Initiative, 4)
	table.Refuses(engine.OncePerRound, "declare ann bob")

	table.Do("update_encounter {patch: {name: Inn, external_id: x1, options: {sides: 4}, settings: {order: initiative}}}")
	equal(t, "setup", asJSON(t, table.State.Setup),
		`{"name":"Inn","external_id":"x1","options":{"sides":4},"settings":{"order":"initiative","declarations":true,"manual_dice":"gm","modifiers":"anyone","sheets":"gm","secret_odds":"gm","prompt_timeout_seconds":null}}`)
}

func TestAFetchedCombatantIsAPatchThatChangesNothing(t *testing.T) {
	table := brawl(t)
	table.Do("pass ann")
	table.Do("update_combatant ann {patch: {id: ann, sheet: {might: 1}, conditions: [held], has_action: true}}")
	table.HasAction("ann", false).HasConditions("ann")
}

func TestMetadataSurvivesPatches(t *testing.T) {
	for name, c := range map[string]struct{ before, patch, after string }{
		"untouched":     {`{"z":null,"a":1.50}`, `{"name":"x"}`, `{"z":null,"a":1.50}`},
		"a stored null": {`{"a":null}`, `{"metadata":{"b":1}}`, `{"a":null,"b":1}`},
		"cleared":       {`{"a":1}`, `{"metadata":null}`, ``},
	} {
		t.Run(name, func(t *testing.T) {
			table := brawl(t, traits("ann", `{"metadata":`+c.before+`}`))
			table.Do(`update_combatant ann {"patch":` + c.patch + `}`)
			equal(t, "metadata", string(table.Combatant("ann").Metadata), c.after)
		})
	}
}

func TestAPatchIsCheckedAsOnCreation(t *testing.T) {
	long := strings.Repeat("x", 600)
	for pointer, line := range map[string]string{
		"/patch/id":             "update_combatant ann {patch: {id: zed}}",
		"/patch/dice":           "update_combatant ann {patch: {dice: loaded}}",
		"/patch/marks":          "update_combatant ann {patch: {marks: {acted: 1}}}",
		"/patch/secrt":          "update_combatant ann {patch: {secrt: null}}",
		"/patch/sheet":          "update_combatant ann {patch: {sheet: {might: lots}}}",
		"/patch/sheet/sheild":   "update_combatant ann {patch: {sheet: {sheild: null}}}",
		"/patch/metadata":       "update_combatant ann {patch: {metadata: {b: " + long + "}}}",
		"/patch":                "update_combatant ann {patch: {name: " + strings.Repeat(long, 200) + "}}",
		"/patch/ruleset":        "update_encounter {patch: {ruleset: other}}",
		"/patch/settings/order": "update_encounter {patch: {settings: {order: random}}}",
		"/patch/settings/ordre": "update_encounter {patch: {settings: {ordre: null}}}",
		"/patch/options/siddes": "update_encounter {patch: {options: {siddes: null}}}",
	} {
		t.Run(pointer, func(t *testing.T) { brawl(t, traits("ann", "metadata: {a: "+long+"}")).Rejects(pointer, line) })
	}
}

func TestCopyFromPutsAnotherSetupUnderTheDrafts(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 4"), settings("order: initiative, declarations: true"))
	draft := engine.Draft{Settings: json.RawMessage(`{"order":"free"}`)}
	if err := draft.CopyFrom(table.State.Setup); err != nil {
		t.Fatal(err)
	}
	equal(t, "options", string(draft.Options), `{"sides":4}`)
	equal(t, "settings", string(draft.Settings), `{"declarations":true,"manual_dice":"gm","modifiers":"anyone","order":"free","prompt_timeout_seconds":null,"secret_odds":"gm","sheets":"gm"}`)
}

func TestAnEncounterHoldsAHundred(t *testing.T) {
	var crowd []rulestest.Setup
	for i := range engine.MaxCombatants - 3 {
		crowd = append(crowd, fighter(fmt.Sprint("extra", i)))
	}
	contains(t, brawl(t, crowd...).Rejects("/combatant", "add_combatant {combatant: {id: late, sheet: {}}}"), "100")
}
