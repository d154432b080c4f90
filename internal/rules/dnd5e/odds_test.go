package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestOddsWorkedOutByHand(t *testing.T) {
	fight(t).HasOdds("held: 9/20, resisted: 11/20", "grapple Ann Bo")
	fight(t, in2014).HasOdds("held: 19/40, resisted: 21/40", "grapple Ann Bo")
	// Fists need a 10, which two dice both miss 81 times in 400.
	fight(t, sheet("Bo", "conditions: [prone]")).HasOdds("hit: 319/400, missed: 81/400", "strike Ann Bo")
}

func TestOddsEqualACountOfEveryFace(t *testing.T) {
	const (
		bite = `id: bite, to_hit: 4, hold: {}, swallow: {save: {ability: dexterity, dc: 12}},
			damage: [{dice: 1d2, type: acid}, {dice: 1d2-1, type: fire}]`
		spit = `id: spit, save: {ability: dexterity, dc: 12, half: true},
			damage: [{dice: 1d4, type: acid}, {dice: 1d3-2, type: fire}, {dice: 2d3kh1, type: cold}, {dice: '1', type: acid}]`
		arm = "id: arm, hold: {ongoing: {when: held_start, damage: [{dice: 1d3, type: acid}, {dice: 1d3, type: fire}]}}"
	)
	table := fight(t, monster(bite, spit, arm), sheet("Ann", "features: [grappler], attacks: [{"+arm+"}]"),
		sheet("Bo", "hit_points: 4, dies_at_zero: true, resistances: [acid], vulnerabilities: [fire]"))
	for _, line := range []string{strike("bite", "Bo"), strike("spit", "Bo"), "strike Ann Cy", "shove Ann Cy"} {
		table.OddsMatchBruteForce(line)
	}
	table.Do(strike("arm", "Bo"))
	table.Do("strike Ann Bo {attack: arm}")
	table.OddsMatchBruteForce("next_round")
	table.OddsMatchBruteForce("escape Bo Mo", choose("Bo", "edge", "advantage"))
	fight(t, in2014).OddsMatchBruteForce("grapple Ann Bo", modifier("Bo", "check", 3))
}

func BenchmarkOddsOfAnAttack(b *testing.B) {
	const swallowing = ", hold: {}, swallow: {save: {ability: dexterity, dc: 19}}"
	for _, bench := range []struct{ name, damage string }{
		{"one type", "[{dice: 4d12+10, type: piercing}]"},
		{"two types", "[{dice: 6d10+7, type: piercing}, {dice: 8d8, type: fire}]"},
		{"three types", "[{dice: 4d10+7, type: piercing}, {dice: 4d8, type: fire}, {dice: 7d6, type: poison}]"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			table := fight(b, monster("id: bite, to_hit: 11, damage: "+bench.damage+swallowing), sheet("Bo", "hit_points: 300, conditions: [restrained]"))
			benchmarkOdds(b, table, strike("bite", "Bo"))
		})
	}
}

func BenchmarkOddsWithBlessAndRage(b *testing.B) {
	plain := func(b *testing.B) *rulestest.Table {
		return fight(b, monster("id: axe, to_hit: 7, damage: [{dice: 1d12+4, type: slashing}]"))
	}
	b.Run("without", func(b *testing.B) { benchmarkOdds(b, plain(b), strike("axe", "Bo")) })
	b.Run("with", func(b *testing.B) {
		benchmarkOdds(b, apply(apply(plain(b), "Mo", "preset: bless"), "Mo", "preset: rage"), strike("axe", "Bo"))
	})
}

func benchmarkOdds(b *testing.B, table *rulestest.Table, line string) {
	request := engine.Request{Command: table.Command(line)}
	b.ReportAllocs()
	for b.Loop() {
		job, err := table.Referee.Prepare(table.Position, request)
		if err == nil {
			_, err = odds.Of(odds.NewBudget(b.Context()), job, func(*engine.Combatant) error { return nil })
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
