package pf1e_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestOddsWorkedOutByHand(t *testing.T) {
	fight(t).HasOdds("held: 4/5, resisted: 1/5", "grapple Ann Bo")
	// The bite needs a 7, and then the grab a 9.
	fight(t).HasOdds("missed: 3/10, hit: 7/25, held: 21/50", "strike Mo Ann {attack: bite}")
}

func TestOddsEqualACountOfEveryFace(t *testing.T) {
	const thorn = `attacks: [{id: thorn, to_hit: 3, damage: [{dice: 1d2-1, type: piercing}, {dice: 1d3-2, type: fire}, {dice: 1d2-1, type: slashing}]}]`
	table := fight(t, sheet("Bo", thorn), sheet("Cy", "hit_points: 2, nonlethal_taken: 2, attacks: [{id: a, damage: [{dice: 1d2, type: cold}]}]"),
		sheet("Ann", "damage_reduction: {amount: 1}, immunities: [critical_hits]"), sheet("Mo", "constrict: [{dice: 1d3, type: acid}]"))
	table.OddsMatchBruteForce("strike Bo Ann {attack: thorn}")
	table.OddsMatchBruteForce("strike Bo Cy {attack: thorn}")
	table.OddsMatchBruteForce("grapple Bo Cy")
	table.OddsMatchBruteForce("grapple Cy Bo", attack("Bo", 15))
	table.OddsMatchBruteForce("strike Mo Bo {attack: bite}")
	grabbed(table, "bite", "Bo").OddsMatchBruteForce("maintain Mo Bo {effect: hazard}")
}

func TestAForecastCountsBlankDamageAsNonlethal(t *testing.T) {
	table := fight(t, sheet("Bo", "attacks: [{id: a, to_hit: 9, damage: [{dice: 1d2-1, type: fire}]}]"), sheet("Cy", "hit_points: 1, immunities: [critical_hits]"))
	plan := table.Plan(2, "strike Bo Cy {attack: a}")
	table.ForecastMatchesBruteForce(plan)
	plan.Sample = true
	table.ForecastAgreesWithPlay(plan, 200)
}

func TestTheRoutine(t *testing.T) {
	sides := rulestest.All(traits("Bo", "team: party"), traits("Mo", "team: foes, initiative: 9"))
	next := func(table *rulestest.Table, actor, foe int) string {
		rehearsal := table.Referee.Rehearse()
		if rehearsal.Begin(table.State); !rehearsal.TryRoutine(actor, []int{foe}) {
			return "nothing"
		}
		cmd := rehearsal.Command()
		var args struct{ Attack string }
		_ = json.Unmarshal(cmd.Args, &args)
		if cmd.Type == "strike" {
			attack(cmd.Actor, 1)(&cmd)
		} else if cmd.Type != "stand" && cmd.Type != "release" {
			check(cmd.Actor, 2)(&cmd)
		}
		if _, err := table.Send(cmd); err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(cmd.Type + " " + args.Attack)
	}
	const bo, mo = 1, 3
	for want, c := range map[string]struct {
		table      *rulestest.Table
		actor, foe int
	}{
		"strike arms, strike arms, strike arms, strike bite": {fight(t, sides), mo, bo},
		"strike rake, strike rake, swallow":                  {grabbed(fight(t, sides), "bite", "Bo"), mo, bo},
		"strike rake, strike rake, maintain bite":            {grabbed(fight(t, sides), "arms", "Bo"), mo, bo},
		"stand, strike dirk":                                 {fight(t, sides, sheet("Bo", "conditions: [prone]")), bo, mo},
		"strike dirk, strike dirk":                           {swallowed(t, sides), bo, mo},
		"escape":                                             {pin(fight(t, sides), "Mo", "Bo"), bo, mo},
	} {
		var turn []string
		for step := next(c.table, c.actor, c.foe); step != "nothing"; step = next(c.table, c.actor, c.foe) {
			turn = append(turn, step)
		}
		if got := strings.Join(turn, ", "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestARoutineAddsNoOtherWeaponToAPlannedFullAttack(t *testing.T) {
	table := fight(t, sheet("Ann", `attacks: [{id: sword, to_hit: 9, damage: [{dice: '5', type: slashing}]},
		{id: bow, to_hit: 9, ranged: true, damage: [{dice: '2', type: piercing}]},
		{id: claw, to_hit: 9, grip: light, damage: [{dice: '1', type: slashing}]},
		{id: bite, to_hit: 9, grip: light, damage: [{dice: '3', type: piercing}]}]`))
	dealt := func(rest string, attacks ...string) float64 {
		plan := odds.Plan{Rounds: 1, Rest: rest}
		for _, id := range attacks {
			plan.Commands = append(plan.Commands, table.Command("strike Ann Mo {attack: "+id+"}"))
		}
		return table.Forecast(plan).Rounds[0].Combatants[1].MeanDamage
	}
	for _, turn := range [][]string{{"sword"}, {"bow"}, {"claw", "bite"}, {"bite", "claw"}} {
		if got, want := dealt(odds.Routine, turn[0]), dealt("", turn...); got != want || got == 0 {
			t.Errorf("%s and then the routine deal %v, want %v as for %v", turn[0], got, want, turn)
		}
	}
}

func TestAdviceComparesTheWaysToWin(t *testing.T) {
	table := place(fight(t, sheet("Ann", greater)), "Ann", "Bo")
	advice, err := odds.Question{Actor: "Ann", Rounds: 2}.Advice(t.Context(), table.Referee, table.State)
	if err != nil {
		t.Fatal(err)
	}
	var labels []string
	for _, option := range advice.Options {
		labels = append(labels, option.Label)
	}
	slices.Sort(labels)
	if got, want := strings.Join(labels, "; "), "Hold Bo, and deal damage with fists; Pin Bo; Strike Bo with fists; Tie up Bo"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkOddsOfAGrabWithConstrict(b *testing.B) {
	for _, bench := range []struct{ name, bite, constrict string }{
		{"one type", "[{dice: 2d8+9, type: piercing}]", "[{dice: 2d6+9, type: bludgeoning}]"},
		{"with acid", "[{dice: 2d6+4, type: bludgeoning}, {dice: 2d6, type: acid}]", "[{dice: 2d6+4, type: bludgeoning}, {dice: 2d6, type: acid}]"},
		{"colossal", "[{dice: 4d8+12, type: piercing}]", "[{dice: 4d6+12, type: bludgeoning}]"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			table := fight(b, sheet("Ann", "hit_points: 150"),
				sheet("Mo", "constrict: "+bench.constrict, "attacks: [{id: bite, to_hit: 12, hold: {}, damage: "+bench.bite+"}]"))
			cmd := table.Command("strike Mo Ann {attack: bite}")
			b.ReportAllocs()
			for b.Loop() {
				if _, err := table.RawOdds(b.Context(), cmd, func(*engine.Combatant) error { return nil }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
