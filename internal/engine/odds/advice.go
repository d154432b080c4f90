package odds

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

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

	// dealt is the mean damage to the foes by the last round.
	dealt float64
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
		} else if !actor.SidesWith(c) {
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
	if err := weighAll(ctx, referee, s, advice.Options); err != nil {
		return Advice{}, err
	}
	slices.SortStableFunc(advice.Options, func(a, b Option) int { return slices.Compare(b.worth(advice.Goal), a.worth(advice.Goal)) })
	return advice, nil
}

// options lists what the actor could do with a fresh action and the turn.
func (q Question) options(referee engine.Referee, s *engine.State, foes []string) []Option {
	options := []Option{}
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
			plan := Plan{
				Rounds: q.Rounds, Commands: wholeTurn(referee, s, cmd, foes), Others: Routine, Rest: Routine, Against: foes,
				ByInitiative: s.Settings.Order == engine.InitiativeOrder, Estimate: true,
			}
			if plan.Commands != nil {
				options = append(options, Option{Label: action.Label, Command: cmd, Forecast: plan})
			}
		}
	}
	return options
}

// wholeTurn names the holder that a command struggles against, as more may take hold.
// Once the actor is rid of that one, it goes on to the others.
func wholeTurn(referee engine.Referee, s *engine.State, cmd engine.Command, foes []string) []engine.Command {
	actor := s.Combatant(cmd.Actor)
	var holders []string
	if referee.Move(cmd.Type).About().Roles.Has(engine.FromHolder) && s.IsHeld(actor) {
		for _, hold := range s.HoldsOn(actor) {
			holders = append(holders, hold.Holder)
		}
		cmd.From = cmp.Or(cmd.From, holders[0])
		holders = append(holders, foes...)
	}
	turn := []engine.Command{cmd}
	if referee.Tactics.WholeTurn != nil {
		if turn = referee.Tactics.WholeTurn(actor, cmd); turn == nil {
			return nil
		}
	}
	for _, cmd.From = range holders {
		if !slices.ContainsFunc(turn, func(planned engine.Command) bool { return planned.From == cmd.From }) {
			turn = append(turn, cmd)
		}
	}
	return turn[:min(len(turn), mostCommands)]
}

// weighAll takes two options at a time, since a player is waiting. More would
// crowd out other owners' work.
func weighAll(ctx context.Context, referee engine.Referee, s *engine.State, options []Option) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2)
	for i := range options {
		group.Go(func() (err error) {
			// A rule's bug must fail one request, and not end the server.
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("weighing an option: %v\n%s", cause, debug.Stack())
				}
			}()
			return options[i].weigh(ctx, referee, s)
		})
	}
	return group.Wait()
}

// weigh fills in the option's figures, and how to have them again.
func (o *Option) weigh(ctx context.Context, referee engine.Referee, s *engine.State) error {
	budget, actor := NewBudget(ctx), o.Command.Actor
	budget.size = stepsPerOption
	f, err := o.Forecast.follow(budget, referee, s, nil, survey{sides: [][]string{{actor}, o.Forecast.Against}})
	// A forecast has more steps, and might be exact where this was not.
	o.Accuracy, o.Forecast.Sample = f.Accuracy, f.Method == Sampled
	for _, round := range f.Rounds {
		o.dealt = 0
		for _, c := range round.Combatants {
			if c.ID == actor {
				o.Rounds = append(o.Rounds, Prospects{round.Round, c.Free, round.allDown[0], round.allDown[1]})
			} else if slices.Contains(o.Forecast.Against, c.ID) {
				o.dealt += c.MeanDamage
			}
		}
	}
	return err
}

// worth ranks an option by the goal in the last round. Ties go to the one that gets
// there sooner, then to the other goals, and then to the one that hurts the foes most.
func (o *Option) worth(first Goal) (ranks []float64) {
	for _, goal := range []Goal{first, Survive, Win, GetFree} {
		for _, round := range slices.Backward(o.Rounds) {
			ranks = append(ranks, round.chanceTo(goal))
		}
	}
	return append(ranks, o.dealt)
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
