package pf1e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestFiguresFollowTheirFormulas(t *testing.T) {
	for brief, want := range map[string]string{
		"":                                       "Medium · AC 10 · Grapple +0 · CMD 10",
		"damage_taken: 15":                       "Medium · AC 10 · Grapple +0 · CMD 10 · Hit points -6",
		"strength: 9, dexterity: 15":             "Medium · AC 12 · Grapple -1 · CMD 11",
		"size: colossal, base_attack: 3":         "Colossal · AC 2 · Grapple +11 · CMD 21",
		"size: tiny, strength: 4, dexterity: 18": "Tiny · AC 16 · Grapple +2 · CMD 9",
		"features: [agile_maneuvers], dexterity: 14":                     "Medium · AC 12 · Grapple +2 · CMD 12",
		"features: [improved_grapple, greater_grapple], cmb: 5, cmd: 20": "Medium · AC 10 · Grapple +9 · CMD 22",
		"attacks: [{id: a, hold: {}}, {id: b, hold: {}}]":                "Medium · AC 10 · Grapple +4 · CMD 10",
		"features: [improved_grapple], grapple_cmb: 1, grapple_cmd: 0":   "Medium · AC 10 · Grapple +1 · CMD 0",
		"attacks: [{id: a, hold: {}}], grapple_cmb: 7, ac: 0, bonds: 25": "Medium · AC 0 · Grapple +7 · CMD 10 · Ropes DC 25",
	} {
		table := rulestest.New(t, pf1e.Ruleset, sheet("Ann", "hit_points: 9", brief))
		if got := pf1e.Ruleset.Display.Vitals(table.Combatant("Ann").Sheet).Stats; got != want {
			t.Errorf("%s: got %s, want %s", brief, got, want)
		}
	}
}

func TestASheetsMistakesArePointedOut(t *testing.T) {
	for pointer, brief := range map[string]string{
		"/nonlethal_taken":                 "nonlethal_taken: 41",
		"/attacks/0/id":                    "attacks: [{id: fists}]",
		"/attacks/1/id":                    "attacks: [{id: a}, {id: a}]",
		"/attacks/2/id":                    "attacks: [{id: a}, {id: b}, {id: " + strings.Repeat("é", 51) + "}]",
		"/attacks/0/swallow":               "attacks: [{id: a, swallow: {}}]",
		"/attacks/0/multiplier":            "attacks: [{id: a, multiplier: 4, damage: [{dice: 30d6, type: fire}]}]",
		"/attacks/0/damage/0/dice":         "attacks: [{id: a, damage: [{dice: lots, type: fire}]}]",
		"/attacks/0/swallow/damage/0/dice": "attacks: [{id: a, hold: {}, swallow: {damage: [{dice: lots, type: fire}]}}]",
		"/constrict/0/dice":                "constrict: [{dice: lots, type: fire}]",
		"/unarmed_damage":                  "unarmed_damage: 60d2",
	} {
		fight(t).Rejects("/patch/sheet"+pointer, "update_combatant Ann {patch: {sheet: {"+brief+"}}}")
	}
}

func TestTheGameHasNoDeclarations(t *testing.T) {
	table := fight(t)
	table.Rejects("/patch/settings/declarations", "update_encounter {patch: {settings: {declarations: true}}}")
	table.Do("declare Ann Bo").Cites("common.declare")
	table.Do("add_combatant {combatant: {id: Di, sheet: {hit_points: 5}}}").Cites("common.round")
}

func TestAFightLeavesWoundsButNotRopes(t *testing.T) {
	table := fight(t, sheet("Ann", "damage_taken: 3, cut_open: true, bonds: 20, conditions: [prone, flat_footed, paralyzed]"))
	after := pf1e.Ruleset.AfterScene(table.Combatant("Ann").Sheet).(*pf1e.Sheet)
	if got := fmt.Sprint(after.DamageTaken, after.CutOpen, after.Conditions()); got != "3 true [paralyzed helpless]" {
		t.Errorf("got %s", got)
	}
}
