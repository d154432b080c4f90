package rulestest

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// RandomRehearsals plays random commands both as a sampled forecast does and for
// real, with the same luck, and expects the same state and damage after each.
func RandomRehearsals(t *testing.T, game Game) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		table := randomPosition(t, game)
		start, before := table.State, string(Encode(table.State))
		rehearsal := table.Referee.Rehearse()
		rehearsal.Begin(start)
		for range 8 {
			for _, cmd := range append(table.randomCommands(t), engine.Command{Type: engine.NextRoundCommand}) {
				table.rehearse(rehearsal, cmd, luck(Between(t, 0, 99)))
			}
		}
		table.require(string(Encode(start)) == before, "the rehearsal changed the state that it began from")
	})
}

func (tb *Table) rehearse(r *engine.Rehearsal, cmd engine.Command, l luck) {
	intent, err := tb.Referee.Intend(tb.State, nil, cmd)
	if err != nil {
		return
	}
	accepted := r.Try(intent)
	tb.require(accepted == tb.accepts(tb.State, cmd), "only one of play and a rehearsal accepts %s", Encode(cmd))
	if !accepted {
		return
	}
	played := tb.fateOf(tb.State, cmd, l.roll)
	tb.Position = engine.Position{State: played.State}
	for _, harm := range must(r.Play(l)) {
		played.Damage[harm.Combatant] -= harm.Amount
	}
	got, want := string(Encode(r.State)), string(Encode(played.State))
	tb.require(got == want, "a rehearsal of %s leads to\n%s\nand play to\n%s", Encode(cmd), got, want)
	for id, missed := range played.Damage {
		tb.require(missed == 0, "a rehearsal of %s misses %d damage to %s", Encode(cmd), missed, id)
	}
}

// luck is a percentile at which every die falls, so that their order does not matter.
type luck int

func (l luck) IntN(sides int) int { return sides * int(l) / 100 }

func (l luck) roll(hand dice.Hand) (faces []int, counter int) {
	for _, group := range hand {
		faces = append(faces, slices.Repeat([]int{l.IntN(group.Sides) + 1}, group.Count)...)
	}
	return faces, 0
}
