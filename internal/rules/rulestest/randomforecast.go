package rulestest

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
)

// RandomForecasts checks that a forecast's short cuts hold for a game: in random
// positions, random plans have the forecast that following every path of real turns
// gives, and a sampled one within chance of it.
func RandomForecasts(t *testing.T, game Game) {
	t.Helper()
	const mostRounds, mostPaths = 4, 400
	fights, deepest := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		fights++
		table := randomPosition(t, game)
		plan := odds.Plan{Rounds: mostRounds, Commands: table.randomCommands(t)}
		if plan.Commands == nil || !table.keepToTurns(&plan) {
			return
		}
		if rounds := table.follow(plan, table.everyReading, mostPaths); rounds != nil {
			plan.Rounds, deepest = len(rounds), max(deepest, len(rounds))
			table.compare(plan, rounds, 0)
			plan.Sample = true
			table.compare(plan, rounds, 0)
		}
	})
	if deepest < mostRounds && fights >= fewerFights {
		t.Errorf("no forecast was checked past round %d", deepest)
	}
}

// keepToTurns makes a plan one that can be played in real turns, if it can.
func (tb *Table) keepToTurns(plan *odds.Plan) bool {
	if tb.Referee.Turns.Stage == nil {
		return true
	}
	// The rest can be sent at any time, even once the actor's turn has ended by itself.
	plan.Commands = slices.DeleteFunc(plan.Commands, func(cmd engine.Command) bool { return !tb.Referee.Move(cmd.Type).About().Action })
	byTurn := func(first bool) func(a, b engine.Command) int {
		order := tb.turnOrder(*plan, first)
		return func(a, b engine.Command) int { return slices.Index(order, a.Actor) - slices.Index(order, b.Actor) }
	}
	slices.SortStableFunc(plan.Commands, byTurn(true))
	return len(plan.Commands) > 0 && slices.IsSortedFunc(plan.Commands, byTurn(false))
}

func randomPosition(t *rapid.T, game Game) *Table {
	table := randomStart(t, game)
	for range Between(t, 0, 12) {
		request := engine.Request{Command: game.Command(table.Position).Draw(t, "command"), Roll: table.roll}
		request.Command.Inputs = engine.Inputs{}
		if _, err := table.Referee.Prepare(table.Position, request); err == nil {
			last, _ := table.playOut(table.Position, request)
			table.Position = last.Position
		}
	}
	return table
}

// randomCommands picks from what could be done now if it were nobody's turn,
// evenly by type.
func (tb *Table) randomCommands(t *rapid.T) (commands []engine.Command) {
	listed := slices.Collect(tb.Referee.Actions(tb.Position, nil, engine.ActionFilter{Kind: engine.PlayKind, Forced: true}))
	var types []string
	for _, action := range listed {
		if !slices.Contains(types, action.Command.Type) {
			types = append(types, slices.Repeat([]string{action.Command.Type}, interest(tb.Referee.Move(action.Command.Type).About()))...)
		}
	}
	for range min(len(listed), Between(t, 1, 3)) {
		wanted := Pick(t, types...)
		cmd := Pick(t, slices.DeleteFunc(slices.Clone(listed), func(a engine.Action) bool { return a.Command.Type != wanted })...).Command
		cmd.Force = false
		commands = append(commands, cmd)
	}
	return commands
}

// everyReading stands in for everyFace where the dice are too many.
func (tb *Table) everyReading(s *engine.State, cmd engine.Command) iter.Seq[fate] {
	return func(yield func(fate) bool) {
		job := must(tb.Referee.Prepare(engine.Position{State: s}, engine.Request{Command: cmd, Lifted: outOfTurn}))
		enough := errors.New("enough")
		_, err := odds.Explore(odds.NewBudget(context.Background()), job, func(next odds.Next) error {
			damage := map[string]int{}
			for _, h := range next.Harms {
				damage[h.Combatant] += h.Amount
			}
			if !yield(fate{next.State, damage, new(big.Rat).SetFrac(next.Ways, next.OutOf)}) {
				return enough
			}
			return nil
		})
		tb.require(err == nil || errors.Is(err, enough), "%s has no odds: %v", line(cmd), err)
	}
}
