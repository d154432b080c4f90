package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

// A struggle is a plan for an ogre and a hero, whom the ogre may already hold.
type struggle struct {
	name    string
	ruleset *engine.Ruleset
	setup   rt.Setup
	before  []string
	plan    []string
}

func (s struggle) start(t rt.T, rounds int) (*rt.Table, odds.Plan) {
	t.Helper()
	table := rt.New(t, s.ruleset, s.setup, rt.Traits("ogre", "choices: auto"), rt.Traits("hero", "choices: auto"))
	for _, line := range s.before {
		table.Do(line)
	}
	return table, table.Plan(rounds, s.plan...)
}

func both(sheet string) rt.Setup { return rt.All(rt.Fighter("ogre", sheet), rt.Fighter("hero", sheet)) }

var smallStruggles = []struggle{
	{
		"a squeeze that may fell, and an escape that may loosen", perils.Ruleset,
		rt.All(both("ocv: 6, dcv: 6, hit_points: 4"), rt.Options("variant: alternative, figures: approximate, damage: {hit: 1d2, severe: 1d2+1, deadly: 1d2+7}")),
		[]string{"set_hold {holder: ogre, held: hero, control: 4}"},
		[]string{"squeeze ogre", "escape hero {choices: {hero: {reverse: 'no'}}}"},
	},
	{
		"a grapple whose contest must wait a round", vampire.Ruleset,
		rt.All(both("strength: 1, dexterity: 1, stamina: 1, health: 1, hunger: 0"), rt.Settings("order: initiative")), nil,
		[]string{"contest hero", "grapple ogre hero", "contest ogre"},
	},
	{
		"a hold that hurts as turns start", dnd5e.Ruleset,
		rt.All(both("hit_points: 3"), rt.Settings("order: initiative"),
			rt.Fighter("ogre", "attacks: [{id: arm, to_hit: 2, hold: {escape_dc: 12, ongoing: {when: held_start, damage: [{dice: 1d2, type: acid}]}}}]")), nil,
		[]string{"strike ogre hero {attack: arm}", "end_turn ogre", "escape hero"},
	},
	{
		"a grab that must be maintained, and may stagger", pf1e.Ruleset,
		rt.All(both("hit_points: 3, immunities: [critical_hits]"), rt.Settings("order: initiative"),
			rt.Fighter("ogre", "attacks: [{id: arm, to_hit: 2, hold: {}, damage: [{dice: '1', type: acid}]}]")), nil,
		[]string{"maintain ogre hero", "strike ogre hero {attack: arm}", "escape hero"},
	},
}

func TestForecastsEqualACountOfEveryFace(t *testing.T) {
	for _, s := range smallStruggles {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			table, plan := s.start(t, 3)
			table.ForecastMatchesBruteForce(plan)
		})
	}
}

func TestANameThatNoPlayCouldMakeRightIsAMistakeInAPlan(t *testing.T) {
	const armed = "hit_points: 9, attacks: [{id: claw, to_hit: 2}]"
	wrestler := rt.All(both("ocv: 6, dcv: 6, hit_points: 9"), rt.Options("figures: approximate"))
	kindred := both("strength: 2, dexterity: 2, stamina: 2")
	for _, c := range []struct {
		ruleset           *engine.Ruleset
		setup             rt.Setup
		line, field, says string
	}{
		{dnd5e.Ruleset, both(armed), "strike ogre hero {attack: clow}", "attack", "send one of claw, fists"},
		{dnd5e.Ruleset, both(armed), "strike ogre hero {limb_holding: nobody}", "limb_holding", "the id of its captive"},
		{dnd5e.Ruleset, both(armed), "rescue ogre hero {holder: nobody}", "holder", "the id of its holder"},
		{pf1e.Ruleset, both(armed), "strike ogre hero {attack: clow}", "attack", "send one of claw, fists"},
		{pf1e.Ruleset, both(armed), "maintain ogre hero {effect: damage, attack: clow}", "attack", "send one of claw, fists"},
		{vampire.Ruleset, kindred, "strike ogre hero {with: weapon}", "with", "put one on the sheet"},
		{vampire.Ruleset, kindred, "activate ogre {power: prowess}", "power", "the powers on its sheet"},
		{perils.Ruleset, wrestler, "strike ogre hero {with: weapon}", "with", "add one to the sheet"},
	} {
		table := rt.New(t, c.ruleset, c.setup, rt.Traits("ogre", "secret: true"))
		for _, seat := range []string{"ogre", "hero"} {
			asker := func(id string) bool { return id == seat }
			_, err := table.Plan(2, "pass hero", c.line).Forecast(odds.NewBudget(t.Context()), table.Referee, table.State, asker)
			invalid, ok := errors.AsType[*fault.Invalid](err)
			if !ok || invalid.Fields[0].Pointer != "/plan/1/"+c.field || strings.Contains(err.Error(), c.says) != (seat == "ogre") {
				t.Errorf("%s, %s, for the seat of %s: got %v", c.ruleset.ID, c.line, seat, err)
			}
		}
	}
}

var largeStruggles = []struggle{
	{
		"perils", perils.Ruleset, rt.All(both("ocv: 6, dcv: 6, hit_points: 30"), rt.Options("variant: alternative, figures: approximate")),
		[]string{"set_hold {holder: ogre, held: hero, control: 20}"}, []string{"squeeze ogre", "escape hero"},
	},
	{
		"vampire", vampire.Ruleset, both("strength: 3, brawl: 3, dexterity: 2, stamina: 3"),
		[]string{"set_hold {holder: ogre, held: hero}", "next_round"}, []string{"contest ogre"},
	},
	{
		"dnd5e", dnd5e.Ruleset,
		rt.All(both("hit_points: 40, ac: 15, athletics: 5"), rt.Fighter("ogre", `size: huge, attacks: [{id: constrict, to_hit: 6,
			damage: [{dice: 2d8+4, type: bludgeoning}], hold: {escape_dc: 16, conditions: [restrained]}}]`)),
		nil, []string{"strike ogre hero {attack: constrict}", "escape hero"},
	},
	{
		"pf1e", pf1e.Ruleset,
		rt.All(both("hit_points: 40, base_attack: 5, escape_artist: 9"), rt.Fighter("ogre", `size: large, constrict: [{dice: 1d4+3, type: bludgeoning}],
			attacks: [{id: bite, to_hit: 6, hold: {}, damage: [{dice: 1d6+3, type: piercing}]}]`)),
		nil, []string{"maintain ogre hero", "strike ogre hero {attack: bite}", "escape hero"},
	},
}

func TestLargeForecastsAgreeWithSeededPlay(t *testing.T) {
	for _, s := range largeStruggles {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			table, plan := s.start(t, 5)
			table.ForecastAgreesWithPlay(plan, 400)
		})
	}
}

func BenchmarkForecastOfFiveRounds(b *testing.B) {
	for _, s := range largeStruggles {
		b.Run(s.name, func(b *testing.B) {
			table, plan := s.start(b, 5)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := table.RawForecast(b.Context(), plan); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
