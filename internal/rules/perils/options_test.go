package perils_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// shownOptions is the part of the options that these tests read, as a client does.
type shownOptions struct {
	Table       []tableRow `json:"combat_table"`
	StandInDice []string   `json:"stand_in_dice"`
}

type tableRow struct {
	Line   int `json:"line"`
	Deadly int `json:"deadly"`
	Severe int `json:"severe"`
	Hit    int `json:"hit"`
	Shield int `json:"shield"`
}

func shown(t *testing.T, table *rulestest.Table) (o shownOptions) {
	t.Helper()
	if err := json.Unmarshal(encode(t, table.State.Options), &o); err != nil {
		t.Fatal(err)
	}
	return o
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	doc, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func warning(table *rulestest.Table, code string) string {
	warnings := table.State.Options.Warnings()
	if i := slices.IndexFunc(warnings, func(w engine.Warning) bool { return w.Code == code }); i >= 0 {
		return warnings[i].Text
	}
	return ""
}

func TestASheetIsStoredWithEveryDefault(t *testing.T) {
	got := string(encode(t, fight(t).Combatant("Ann").Sheet))
	want := `{"ocv":6,"dcv":6,"hit_points":30,"hth":0,"damage_bonus":0,"damage":null,"av":0,"size":2,"guard":"none",` +
		`"weapon":null,"cestus":false,"gauntlet_av":0,"dtv":null,"real_damage":0,"subdual_damage":0,"guard_lost":false}`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	fight(t, sheet("Ann", "size: 0, weapon: {}, damage: {severe: D8 + 1}")).
		HasSheet("Ann", "size: 0, weapon: {name: weapon, skill: 0, damage_bonus: 0}, damage: {hit: null, severe: 1d8+1}")
}

func TestTheStandInTable(t *testing.T) {
	rows := shown(t, fight(t)).Table
	got, want := []tableRow{rows[0], rows[15], rows[len(rows)-1]}, []tableRow{{-15, 1, 3, 10, 25}, {0, 4, 13, 40, 55}, {20, 8, 26, 80, 95}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStandInsSayWhatTheyAreAndHowToReplaceThem(t *testing.T) {
	const disclaimer = "not the book's figures"
	table := fight(t)
	mustHave(t, warning(table, "stand_in_table"), disclaimer, "options.combat_table")
	mustHave(t, warning(table, "stand_in_damage"), disclaimer, "options.damage", "hit 1d6, severe 1d10, deadly 2d10")
	mustHave(t, perils.Ruleset.Description, disclaimer, "options.combat_table", "options.damage")
}

func TestTheStandInTableIsKnownByItsFiguresInAnyOrder(t *testing.T) {
	rows := shown(t, fight(t)).Table
	slices.Reverse(rows)
	warned := func() bool {
		return warning(fight(t, options(`{"combat_table":`+string(encode(t, rows))+`}`)), "stand_in_table") != ""
	}
	if !warned() {
		t.Error("a copy of the stand-in passes for a real table")
	}
	if rows[3].Shield++; warned() {
		t.Error("a table that differs is called a stand-in")
	}
}

func TestWhichDiceAreStandIns(t *testing.T) {
	for brief, want := range map[string][]string{
		"damage: {}": {"hit", "severe", "deadly"},
		"damage: {hit: d6, severe: 1d10, deadly: 2D10}":                    {"hit", "severe", "deadly"},
		"damage: {hit: d6, severe: 1d10, deadly: 2D10}, stand_in_dice: []": {},
		"damage: {hit: 1d8}":                                                     {"severe", "deadly"},
		"damage: {hit: 1d6, severe: 1d8, deadly: 2d8}":                           {},
		"damage: {hit: 1d6, severe: 1d8, deadly: 2d10}, stand_in_dice: [deadly]": {"deadly"},
		"damage: {hit: 1d4, severe: 1d8, deadly: 2d8}, stand_in_dice: [hit]":     {},
	} {
		table := fight(t, options(brief))
		got, warned := shown(t, table).StandInDice, warning(table, "stand_in_damage") != ""
		if !slices.Equal(got, want) || warned != (len(want) > 0) {
			t.Errorf("%s: stand-ins are %v, with a warning: %t; want %v", brief, got, warned, want)
		}
	}
}

func TestPatchingOneDieLeavesTheOthersStandIns(t *testing.T) {
	table := fight(t)
	table.Do("update_encounter {patch: {options: {damage: {severe: 1d12}}}}")
	mustHave(t, warning(table, "stand_in_damage"), ": hit 1d6, deadly 2d10.")
}

func TestMistakesPointAtTheirCell(t *testing.T) {
	const figures = "deadly: 4, severe: 13, hit: 40, shield: 55}"
	for _, c := range []struct {
		setup         rulestest.Setup
		pointer, says string
	}{
		{options("combat_table: [{line: 1, " + figures + ", {line: 1, " + figures + "]"), "/options/combat_table/1/line", "line 1 has two rows"},
		{options("combat_table: [{line: 4, " + figures + ", {line: 1, " + figures + "]"), "/options/combat_table/0/line", "from line 1 to line 4"},
		{options("combat_table: [{line: 0, deadly: 4, severe: 13, hit: 12, shield: 55}]"), "/options/combat_table/0/hit", "below the 13 for severe"},
		{options("damage: {severe: lots}"), "/options/damage/severe", "write it like 1d6"},
		{sheet("Ann", average, "damage: {deadly: 101d6}"), "/combatants/0/sheet/damage/deadly", "1 to 100"},
	} {
		_, err := rulestest.Start(t, perils.Ruleset, c.setup)
		invalid, ok := errors.AsType[*fault.Invalid](err)
		if !ok || invalid.Fields[0].Pointer != c.pointer {
			t.Fatalf("got %v, want a mistake at %s", err, c.pointer)
		}
		mustHave(t, invalid.Fields[0].Detail, c.says)
	}
}
