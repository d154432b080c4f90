package rules_test

import (
	"fmt"
	"math"
	"runtime"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

const (
	duelist = "ac: 14, attacks_per_action: 2, attacks: [{id: sword, to_hit: 5, damage: [{dice: 1d8+3, type: slashing}]}]"
	paladin = `hit_points: 44, ac: 18, strength: 16, athletics: 6, proficiency: 3, attacks_per_action: 2, attacks: [
		{id: sword, to_hit: 6, damage: [{dice: 1d8+3, type: slashing}]}, {id: hammer, to_hit: 6, damage: [{dice: 2d6+3, type: bludgeoning}]},
		{id: javelin, to_hit: 6, ranged: true, damage: [{dice: 1d6+3, type: piercing}]}]`
	grabber = `hit_points: 114, size: large, ac: 14, strength: 16, attacks_per_action: 3, attacks: [
		{id: bite, to_hit: 6, damage: [{dice: 2d8+3, type: piercing}]},
		{id: tentacle, to_hit: 6, reach: 10, damage: [{dice: 1d8+3, type: bludgeoning}, {dice: 1d8, type: piercing}],
		 hold: {escape_dc: 13, limbs: 2, max_size: medium, conditions: [restrained]}}]`
)

func member(team, id, sheet string, initiative int) rt.Setup {
	return rt.All(rt.Fighter(id, sheet), rt.Traits(id, fmt.Sprintf("choices: auto, team: %s, initiative: %d", team, initiative)))
}

func strikes(actor, target string, attacks ...string) (lines []string) {
	for _, attack := range attacks {
		lines = append(lines, fmt.Sprintf("strike %s %s {attack: %s}", actor, target, attack))
	}
	return lines
}

func duel(t rt.T, hitPoints, rounds int) (*rt.Table, odds.Plan) {
	sheet := fmt.Sprintf("hit_points: %d, %s", hitPoints, duelist)
	table := rt.New(t, dnd5e.Ruleset, member("red", "a", sheet, 2), member("blue", "b", sheet, 1))
	return table, table.Plan(rounds, slices.Concat(strikes("a", "b", "sword", "sword"), strikes("b", "a", "sword", "sword"))...)
}

func paladinAndGrabber(t rt.T, rounds int) (*rt.Table, odds.Plan) {
	table := rt.New(t, dnd5e.Ruleset, member("party", "hero", paladin, 2), member("foes", "beast", grabber, 1))
	return table, table.Plan(rounds, slices.Concat(strikes("hero", "beast", "sword", "sword"), strikes("beast", "hero", "bite", "tentacle", "tentacle"))...)
}

func party(t rt.T, size, rounds int) (*rt.Table, odds.Plan) {
	adventurer := func(hitPoints, ac, attacks int, dice string) string {
		return fmt.Sprintf("hit_points: %d, ac: %d, attacks_per_action: %d, attacks: [{id: weapon, to_hit: 7, damage: [{dice: %s, type: slashing}]}]", hitPoints, ac, attacks, dice)
	}
	members := []rt.Setup{
		member("party", "paladin", paladin, 15), member("party", "barbarian", adventurer(55, 15, 2, "1d12+4"), 11),
		member("party", "rogue", adventurer(38, 15, 1, "1d8+3d6+4"), 19), member("party", "ranger", adventurer(42, 16, 2, "1d8+4"), 17),
		member("party", "wizard", adventurer(27, 12, 1, "2d10"), 8),
	}
	table := rt.New(t, dnd5e.Ruleset, rt.All(members[:size]...), member("foes", "beast", grabber, 12), rt.Fighter("beast", "hit_points: 200"), rt.Settings("order: initiative"))
	return table, odds.Plan{Rounds: rounds, Others: odds.Routine}
}

// armies are two teams, each of so many.
func armies(t rt.T, size, rounds int) (*rt.Table, odds.Plan) {
	var soldiers []rt.Setup
	for i := range 2 * size {
		soldiers = append(soldiers, member([]string{"red", "blue"}[i%2], fmt.Sprint("soldier", i), "hit_points: 45, "+duelist, i*7%20))
	}
	return rt.New(t, dnd5e.Ruleset, soldiers...), odds.Plan{Rounds: rounds, Others: odds.Routine}
}

func vampires(t rt.T, rounds int) (*rt.Table, odds.Plan) {
	const sheet, spending = "strength: 4, brawl: 3, dexterity: 3, athletics: 2, stamina: 3, willpower: 6, hunger: 1", "defaults: {surge: 'yes', reroll: failures, escape: turn}"
	table := rt.New(t, vampire.Ruleset, member("red", "a", sheet, 2), member("blue", "b", sheet, 1), rt.Traits("a", spending), rt.Traits("b", spending))
	table.Do("set_hold {holder: a, held: b}")
	table.Do("next_round")
	return table, odds.Plan{Rounds: rounds, Others: odds.Routine}
}

func wrestlers(t rt.T, rounds int) (*rt.Table, odds.Plan) {
	const sheet = "ocv: 9, dcv: 5, hth: 6, damage_bonus: 2, hit_points: 30"
	table := rt.New(t, perils.Ruleset, member("red", "a", sheet, 2), member("blue", "b", sheet, 1), rt.Options("variant: alternative, figures: approximate"))
	return table, odds.Plan{Rounds: rounds, Others: odds.Routine}
}

func swallower(t rt.T, rounds int) (*rt.Table, odds.Plan) {
	const (
		hero = `hit_points: 45, ac: 16, strength: 16, base_attack: 6,
			attacks: [{id: knife, to_hit: 9, follow_ups: [4], grip: light, damage: [{dice: 1d4+3, type: slashing}]}]`
		beast = `hit_points: 40, size: large, ac: 14, cmb: 8, constrict: [{dice: 1d4, type: bludgeoning}],
			attacks: [{id: bite, to_hit: 8, damage: [{dice: 1d8+4, type: piercing}], hold: {}, swallow: {damage: [{dice: 1d6, type: acid}]}}]`
	)
	table := rt.New(t, pf1e.Ruleset, member("party", "hero", hero, 2), member("foes", "beast", beast, 1), rt.Settings("order: initiative"))
	return table, odds.Plan{Rounds: rounds, Others: odds.Routine}
}

// fights have routines, in each game.
var fights = map[string]func(t rt.T, rounds int) (*rt.Table, odds.Plan){
	"dnd5e":   func(t rt.T, rounds int) (*rt.Table, odds.Plan) { return party(t, 2, rounds) },
	"vampire": vampires,
	"perils":  wrestlers,
	"pf1e":    swallower,
}

func TestRoutinesAgreeWithSeededPlay(t *testing.T) {
	for name, start := range fights {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			table, plan := start(t, 4)
			plan.Sample = true
			table.ForecastAgreesWithPlay(plan, 200)
		})
	}
}

func TestSampledChancesAreWithinTheirMarginAbout95TimesIn100(t *testing.T) {
	// Each of these has a chance near 1/2, whose margin is the widest.
	for _, s := range []struggle{
		{"dnd5e", dnd5e.Ruleset, both("hit_points: 9, strength: 12"), nil, []string{"grapple ogre hero"}},
		{"pf1e", pf1e.Ruleset, both("hit_points: 9"), nil, []string{"grapple ogre hero"}},
		{"vampire", vampire.Ruleset, both("strength: 2, brawl: 0, dexterity: 1, stamina: 1"), nil, []string{"grapple ogre hero"}},
		{"perils", perils.Ruleset, rt.All(both("ocv: 6, dcv: 6, hit_points: 9"), rt.Options("figures: approximate")), nil, []string{"grapple ogre hero"}},
	} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			table, plan := s.start(t, 1)
			exact, within := table.Forecast(plan).Rounds[0].Combatants[1].Free, 0
			plan.Sample = true
			for i := range 100 {
				table.Do(fmt.Sprintf("update_combatant hero {patch: {initiative: %d}}", i)) // for other dice
				if f := table.Forecast(plan); math.Abs(f.Rounds[0].Combatants[1].Free-exact) <= f.Margin {
					within++
				}
			}
			if within < 88 || within == 100 {
				t.Errorf("%d of 100 samples were within their margin of %v", within, exact)
			}
		})
	}
}

func TestADuelHasTheFractionThatIcepoolGives(t *testing.T) {
	const want = "22345675990164152748583949981259702061908593607734081705539151/139379657490816394634598239204052259412377600000000000000000000"
	table, plan := duel(t, 60, 5)
	conditions := table.Forecast(plan).Rounds[4].Combatants[0].Conditions
	if !slices.ContainsFunc(conditions, func(c odds.ConditionChance) bool { return c.Condition == "down" && c.Fraction == want }) {
		t.Errorf("got %v, want down %s", conditions, want)
	}
}

func TestCommonFightsAreExact(t *testing.T) {
	for name, start := range map[string]func() (*rt.Table, odds.Plan){
		"full attacks":          func() (*rt.Table, odds.Plan) { return paladinAndGrabber(t, 2) },
		"two against the beast": func() (*rt.Table, odds.Plan) { return party(t, 2, 1) },
	} {
		table, plan := start()
		if f := table.Forecast(plan); f.Method != odds.Exact {
			t.Errorf("%s is %s", name, f.Method)
		}
	}
}

func BenchmarkForecast(b *testing.B) {
	for _, bench := range []struct {
		name, want string
		start      func(rt.T) (*rt.Table, odds.Plan)
	}{
		{"duel", odds.Exact, func(t rt.T) (*rt.Table, odds.Plan) { return duel(t, 60, 5) }},
		{"full_attacks", odds.Exact, func(t rt.T) (*rt.Table, odds.Plan) { return paladinAndGrabber(t, 2) }},
		{"party", odds.Sampled, func(t rt.T) (*rt.Table, odds.Plan) { return party(t, 5, 5) }},
		{"armies_of_20", odds.Sampled, func(t rt.T) (*rt.Table, odds.Plan) { return armies(t, 20, 10) }},
		{"armies_of_50", odds.Sampled, func(t rt.T) (*rt.Table, odds.Plan) { return armies(t, 50, 10) }},
		{"vampires", odds.Sampled, func(t rt.T) (*rt.Table, odds.Plan) { return vampires(t, 10) }},
		{"wrestlers", odds.Sampled, func(t rt.T) (*rt.Table, odds.Plan) { return wrestlers(t, 10) }},
	} {
		b.Run(bench.name, func(b *testing.B) {
			table, plan := bench.start(b)
			plan.Estimate = true
			measure(b, func() {
				f, err := table.RawForecast(b.Context(), plan)
				if f.Method != bench.want {
					b.Fatalf("the forecast is %s: %v", f.Method, err)
				}
				b.ReportMetric(f.Margin, "margin")
			})
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for name, start := range map[string]func(rt.T) (*rt.Table, odds.Plan){
		"long_duel":    func(t rt.T) (*rt.Table, odds.Plan) { return duel(t, 300, 10) },
		"full_attacks": func(t rt.T) (*rt.Table, odds.Plan) { return paladinAndGrabber(t, 10) },
		"party":        func(t rt.T) (*rt.Table, odds.Plan) { return party(t, 5, 5) },
		"pair":         func(t rt.T) (*rt.Table, odds.Plan) { return party(t, 2, 3) },
		"vampires":     func(t rt.T) (*rt.Table, odds.Plan) { return vampires(t, 10) },
		"wrestlers":    func(t rt.T) (*rt.Table, odds.Plan) { return wrestlers(t, 10) },
	} {
		b.Run(name, func(b *testing.B) {
			table, plan := start(b)
			measure(b, func() {
				if _, err := table.RawForecast(b.Context(), plan); fault.CodeOf(err) != odds.TooLarge {
					b.Fatalf("got %v, want a refusal", err)
				}
			})
		})
	}
}

func BenchmarkAdvice(b *testing.B) {
	table, _ := paladinAndGrabber(b, 1)
	table.Do("set_hold {holder: beast, held: hero, attack: tentacle}")
	question := odds.Question{Actor: "hero", Rounds: 5}
	measure(b, func() {
		advice, err := question.Advice(b.Context(), table.Referee, table.State)
		if err != nil || !slices.ContainsFunc(advice.Options, func(o odds.Option) bool { return o.Command.Type == "escape" }) {
			b.Fatalf("got %s: %v", rt.Encode(advice), err)
		}
		b.ReportMetric(float64(len(advice.Options)), "options")
	})
}

// measure times some work, and reports the most memory that the heap came to hold.
func measure(b *testing.B, work func()) {
	runtime.GC()
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		heap, most := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
		for tick := time.Tick(5 * time.Millisecond); ; {
			select {
			case <-tick:
				metrics.Read(heap)
				most = max(most, heap[0].Value.Uint64())
			case <-done:
				peak <- most
				return
			}
		}
	}()
	b.ReportAllocs()
	for b.Loop() {
		work()
	}
	close(done)
	b.ReportMetric(float64(<-peak)/(1<<20), "peak-MiB")
}
