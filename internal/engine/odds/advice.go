package odds

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Question asks what an actor should keep spending its action on.
type Question struct {
	// Target and Goal may be empty.
	Actor, Target string
	Goal          Goal
	Rounds        int
}

// Goal is what makes one option better than another.
type Goal string

// The goals.
const (
	GetFree Goal = "free"
	Win     Goal = "win"
	Survive Goal = "survive"
)

// Advice answers a [Question].
type Advice struct {
	Goal Goal     `json:"goal"`
	Foes []string `json:"foes"`
	// Options has the best first.
	Options []Option `json:"options"`
	// Warnings are those of the encounter's options.
	Warnings []engine.Warning `json:"warnings,omitempty"`
}

// Option is one thing to keep doing, and where it leads.
type Option struct {
	Label   string         `json:"label"`
	Command engine.Command `json:"command"`
	// Forecast is the plan that has these figures.
	Forecast Plan `json:"forecast"`
	Accuracy
	Rounds []Prospects `json:"rounds"`
}

// Prospects are the actor's chances by the end of a round.
type Prospects struct {
	Round    int     `json:"round"`
	Free     float64 `json:"free"`
	Down     float64 `json:"down"`
	FoesDown float64 `json:"foes_down"`
}

// Covers checks a question, and returns the ids of all whom its answer draws on.
func (q Question) Covers(s *engine.State) ([]string, error) {
	foes, err := q.foes(s)
	if err != nil {
		return nil, err
	}
	return Plan{Against: append(foes, q.Actor)}.covered(s), nil
}

// foes returns the target, or those in a hold with the actor, or else the only one
// who could be meant.
func (q Question) foes(s *engine.State) (ids []string, err error) {
	actor := s.Combatant(q.Actor)
	switch {
	case actor == nil:
		return nil, fault.InParameter("actor", "%v", s.UnknownCombatant("", q.Actor))
	case q.Target == q.Actor:
		return nil, fault.InParameter("target", "nobody targets itself; name a combatant other than %s", q.Actor)
	case q.Target != "" && s.Combatant(q.Target) == nil:
		return nil, fault.InParameter("target", "%v", s.UnknownCombatant("", q.Target))
	case q.Target != "":
		return []string{q.Target}, nil
	}
	var others []string
	for _, c := range s.Combatants {
		if s.HoldBetween(c, actor) != nil || s.HoldBetween(actor, c) != nil {
			ids = append(ids, c.ID)
		} else if !together(actor, c) {
			others = append(others, c.ID)
		}
	}
	switch {
	case ids != nil:
		return ids, nil
	case len(others) == 1:
		return others, nil
	case others == nil:
		return nil, fault.InParameter("target", "%s is in no hold, and has no foe here; add one, or name a target", q.Actor)
	}
	return nil, fault.InParameter("target", "%s is in no hold, so name a target: %s", q.Actor, strings.Join(others, ", "))
}

const (
	// stepsPerOption is for an exact answer. Past it, sampling is quicker.
	stepsPerOption = MaxSteps / 100
	// Once the options, times those who play in each, come to enoughTurns, the foes
	// that are yet to come get none.
	enoughTurns = 48
	// mostCommands is the contract's bound on a plan.
	mostCommands = 40
)

// Advice answers a question that [Question.Covers] has accepted for the same state.
func (q Question) Advice(ctx context.Context, referee engine.Referee, s *engine.State) (Advice, error) {
	foes, err := q.foes(s)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Goal: cmp.Or(q.Goal, Win), Foes: foes, Options: q.options(referee, s, foes), Warnings: s.Options.Warnings()}
	if q.Goal == "" && s.IsHeld(s.Combatant(q.Actor)) {
		advice.Goal = GetFree
	}
	for i := range advice.Options {
		if err := advice.Options[i].weigh(ctx, referee, s); err != nil {
			return Advice{}, err
		}
	}
	slices.SortStableFunc(advice.Options, func(a, b Option) int { return slices.Compare(b.worth(advice.Goal), a.worth(advice.Goal)) })
	return advice, nil
}

// options lists what the actor could do with a fresh action and the turn.
func (q Question) options(referee engine.Referee, s *engine.State, foes []string) []Option {
	actor, options := s.Combatant(q.Actor), []Option{}
	playing := len(s.Linked(append(slices.Clip(foes), q.Actor)...))
	for i, target := range slices.Concat([]string{""}, foes) {
		if i > 1 && len(options)*playing >= enoughTurns {
			break
		}
		filter := engine.ActionFilter{Actor: q.Actor, Target: target, Kind: engine.PlayKind, Forced: true}
		for action := range referee.Actions(engine.Position{State: s}, nil, filter) {
			cmd := action.Command
			if cmd.Force = false; cmd.Target != target || !slices.Contains(referee.Tactics.Advised, cmd.Type) {
				continue
			}
			plan := Plan{Rounds: q.Rounds, Others: Routine, Rest: Routine, Against: foes, Estimate: true, Commands: wholeTurn(referee, s, actor, cmd)}
			if plan.Commands != nil {
				options = append(options, Option{Label: action.Label, Command: cmd, Forecast: plan})
			}
		}
	}
	return options
}

// wholeTurn goes on to the actor's other holders, once it is rid of the one named.
func wholeTurn(referee engine.Referee, s *engine.State, actor *engine.Combatant, cmd engine.Command) []engine.Command {
	turn := []engine.Command{cmd}
	if referee.Tactics.WholeTurn != nil {
		if turn = referee.Tactics.WholeTurn(actor, cmd); turn == nil {
			return nil
		}
	}
	for _, hold := range s.HoldsOn(actor) {
		if other := cmd; cmd.From != "" && cmd.From != hold.Holder {
			other.From = hold.Holder
			turn = append(turn, other)
		}
	}
	return turn[:min(len(turn), mostCommands)]
}

// weigh fills in the option's figures, and how to have them again.
func (o *Option) weigh(ctx context.Context, referee engine.Referee, s *engine.State) error {
	budget, actor := NewBudget(ctx), o.Command.Actor
	budget.size = stepsPerOption
	f, err := o.Forecast.follow(budget, referee, s, survey{sides: [][]string{{actor}, o.Forecast.Against}})
	// A forecast has more steps, and might be exact where this was not.
	o.Accuracy, o.Forecast.Sample = f.Accuracy, f.Method == Sampled
	for _, round := range f.Rounds {
		own := round.Combatants[slices.IndexFunc(round.Combatants, func(c CombatantForecast) bool { return c.ID == actor })]
		o.Rounds = append(o.Rounds, Prospects{round.Round, own.Free, round.allDown[0], round.allDown[1]})
	}
	return err
}

// worth ranks an option by the goal in the last round. Ties go to the one that gets
// there sooner, and then to the other goals.
func (o *Option) worth(first Goal) (ranks []float64) {
	for _, goal := range []Goal{first, Survive, Win, GetFree} {
		for _, round := range slices.Backward(o.Rounds) {
			ranks = append(ranks, round.chanceTo(goal))
		}
	}
	return ranks
}

func (p Prospects) chanceTo(goal Goal) float64 {
	switch goal {
	case GetFree:
		return p.Free
	case Win:
		return p.FoesDown
	default:
		return 1 - p.Down
	}
}
