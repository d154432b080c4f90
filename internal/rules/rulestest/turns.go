package rulestest

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
)

// A cue returns the command that a table would send at one point of a round, if any.
type cue func(s *engine.State) (cmd engine.Command, due bool)

func always(cmd engine.Command) cue {
	return func(*engine.State) (engine.Command, bool) { return cmd, true }
}

// cues returns a round as people would play it, with the game's own commands to
// start and end turns. So a plan must keep each actor's commands together, and in
// initiative order it must be in that order.
func (tb *Table) cues(plan odds.Plan, first bool) (cues []cue) {
	if !first {
		cues = append(cues, always(engine.Command{Type: engine.NextRoundCommand}))
	}
	turns := tb.Referee.Turns
	if turns.Stage == nil && plan.Others == "" {
		for _, cmd := range plan.Commands {
			cues = append(cues, always(cmd))
		}
		return cues
	}
	for _, id := range tb.turnOrder(plan, first) {
		var own []cue
		for _, cmd := range plan.Commands {
			if cmd.Actor == id {
				own = append(own, always(cmd))
			}
		}
		if own == nil && plan.Others == odds.Routine || own != nil && plan.Rest == odds.Routine {
			const longestTurn = 8
			own = append(own, slices.Repeat([]cue{tb.routineOf(id)}, longestTurn)...)
		}
		if turns.Stage != nil {
			own = tb.inTurn(id, own)
		}
		cues = append(cues, own...)
	}
	return cues
}

func (tb *Table) inTurn(id string, own []cue) []cue {
	stage := func(s *engine.State) engine.TurnStage { return tb.Referee.Turns.Stage(s.Combatant(id)) }
	cues := []cue{func(s *engine.State) (engine.Command, bool) {
		return engine.Command{Type: "start_turn", Target: id}, stage(s) == engine.TurnDue
	}}
	for _, inner := range own {
		cues = append(cues, func(s *engine.State) (engine.Command, bool) {
			cmd, due := inner(s)
			return cmd, due && (s.Settings.Order == engine.FreeOrder || stage(s) == engine.TurnOpen)
		})
	}
	return append(cues, func(s *engine.State) (engine.Command, bool) {
		return engine.Command{Type: "end_turn", Actor: id}, stage(s) == engine.TurnOpen
	})
}

// turnOrder has an open turn first. Then in free order the plan's actors lead.
func (tb *Table) turnOrder(plan odds.Plan, first bool) (ids []string) {
	stage, s := tb.Referee.Turns.Stage, tb.State
	place := func(c *engine.Combatant) int {
		i := slices.IndexFunc(plan.Commands, func(cmd engine.Command) bool { return cmd.Actor == c.ID })
		switch {
		case stage != nil && first && stage(c) == engine.TurnOpen:
			return -1
		case i < 0 || stage != nil && s.Settings.Order == engine.InitiativeOrder:
			return len(plan.Commands)
		}
		return i
	}
	for _, c := range slices.SortedStableFunc(slices.Values(s.Combatants), func(a, b *engine.Combatant) int {
		return cmp.Or(place(a)-place(b), cmp.Compare(b.Initiative, a.Initiative))
	}) {
		ids = append(ids, c.ID)
	}
	return ids
}

// routineOf plays against every other team.
func (tb *Table) routineOf(id string) cue {
	return func(s *engine.State) (engine.Command, bool) {
		actor := slices.Index(s.IDs(), id)
		var foes []int
		for i, c := range s.Combatants {
			if *c.Team != *s.Combatants[actor].Team {
				foes = append(foes, i)
			}
		}
		rehearsal := tb.Referee.Rehearse()
		if rehearsal.Begin(s); !rehearsal.TryRoutine(actor, foes) {
			return engine.Command{}, false
		}
		return rehearsal.Command(), true
	}
}
