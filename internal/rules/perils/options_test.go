package perils_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// shownOptions is the part of the options that these tests read, as a client does.
type shownOptions struct {
	Figures     string     `json:"figures"`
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

func TestNothingIsInventedByDefault(t *testing.T) {
	got := string(encode(t, bare(t).State.Options))
	want := `{"variant":"standard","improve":"action","figures":"book","combat_table":[],"damage":{"hit":"","severe":"","deadly":""},"stand_in_dice":[]}`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// released are options as they were written before there was figures.
var released = rulestest.All(entered, options("stand_in_dice: [hit, severe, deadly]"))

func TestWhatCountsAsApproximate(t *testing.T) {
	const both = "stand_in_table stand_in_damage"
	var whole []tableRow
	for line := -20; line <= 20; line++ {
		whole = append(whole, tableRow{line, 2, 10, 25, 50})
	}
	for name, c := range map[string]struct {
		setup             rulestest.Setup
		figures, warnings string
	}{
		"nothing entered":             {approximately, "approximate", both},
		"everything entered":          {rulestest.All(approximately, entered, withTable(whole...)), "approximate", ""},
		"some lines left":             {rulestest.All(approximately, entered), "approximate", "stand_in_table"},
		"entered, equal to stand-ins": {entered, "book", ""},
		"released":                    {released, "approximate", both},
		"released, with own dice":     {rulestest.All(entered, options("stand_in_dice: []")), "approximate", "stand_in_table"},
		"released, with own table":    {rulestest.All(released, withTable(whole...)), "approximate", "stand_in_damage"},
		"released, all its own":       {rulestest.All(entered, withTable(whole...), options("stand_in_dice: []")), "book", ""},
	} {
		table := bare(t, c.setup)
		var codes []string
		for _, w := range table.State.Options.Warnings() {
			codes = append(codes, w.Code)
		}
		if figures, warnings := shown(t, table).Figures, strings.Join(codes, " "); figures != c.figures || warnings != c.warnings {
			t.Errorf("%s: figures is %s, with the warnings %q; want %s and %q", name, figures, warnings, c.figures, c.warnings)
		}
	}
}

func TestReleasedOptionsKeepTheirFiguresAndSaySo(t *testing.T) {
	table := bare(t, released)
	if got := shown(t, table); !slices.Equal(got.Table, madeUpTable()) || len(got.StandInDice) != 3 {
		t.Errorf("the options have become %v", got)
	}
	table.Fork(t).Do("grapple Ann Bo", faces("Ann", "attack", 40)).Is("held").
		Rolled("Ann", "attack", "label: approximate").Rolled("Ann", "damage", "label: approximate")

	table.Do("update_encounter {patch: {options: {damage: {severe: 1d12}}}}")
	mustHave(t, warning(table, "stand_in_damage"), ": hit 1d6, deadly 2d10.", "options.stand_in_dice")
	mustHave(t, warning(table, "stand_in_table"), "not the book's figures", "options.combat_table")

	table.Do("update_encounter {patch: {options: {figures: book}}}")
	mustHave(t, string(encode(t, table.State.Options)), `"combat_table":[],"damage":{"hit":"","severe":"1d12","deadly":""},"stand_in_dice":[]`)
}

func TestEnteredDiceThatEqualTheApproximationAreTheGroupsOwn(t *testing.T) {
	table := bare(t, approximately)
	table.Do("update_encounter {patch: {options: {damage: {hit: 1d6}}}}")
	mustHave(t, warning(table, "stand_in_damage"), ": severe 1d10, deadly 2d10.")
	table.Do("grapple Ann Bo", scores("Ann", "hit")).Rolled("Ann", "damage", "expression: 1d6, label: null")
}

func TestMistakesPointAtTheirCell(t *testing.T) {
	const figures = "deadly: 4, severe: 13, hit: 40, shield: 55}"
	for _, c := range []struct {
		setup         rulestest.Setup
		pointer, says string
	}{
		{options("combat_table: [{line: 1, " + figures + ", {line: 1, " + figures + "]"), "/options/combat_table/1/line", "line 1 has two rows"},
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
