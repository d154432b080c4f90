package encounter

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// This file serves a tabletop that keeps its own state. Its encounter lasts for
// one call, and never reaches the store.

// Call is a kept fight, with a command and the answers to its prompts so far. For
// a list of actions it has Actor instead.
type Call struct {
	Ruleset string `json:"ruleset"`
	engine.Kept
	Seed    string           `json:"seed"`
	Command engine.Command   `json:"command"`
	Answers []engine.Command `json:"answers"`
	Actor   string           `json:"actor"`
}

// Resolution is all that a call's command has done, from its start.
type Resolution struct {
	Status     string               `json:"status"`
	Outcome    *engine.Outcome      `json:"outcome"`
	Events     []Event              `json:"events"`
	Rolls      []Roll               `json:"rolls"`
	Changes    []engine.ValueChange `json:"changes"`
	Prompts    []PromptView         `json:"prompts"`
	Warnings   []engine.Warning     `json:"warnings"`
	Seed       string               `json:"seed"`
	Round      int                  `json:"round"`
	Combatants []KeptCombatant      `json:"combatants"`
	Grapples   []jsondoc.Object     `json:"grapples"`
}

// KeptCombatant is a combatant for a tabletop to post back.
type KeptCombatant struct {
	CombatantView
	Memory *engine.Memory `json:"memory,omitempty"`
}

// keeper stands for whoever calls. It has sent every sheet, so none is secret from it.
var keeper = access.Caller{Seat: access.Seat{Role: access.GameMaster}}

// Resolve plays a call's command as far as its answers take it.
func (s *Service) Resolve(ctx context.Context, call Call) (Resolution, error) {
	r, err := s.replay(ctx, call, len(call.Answers)+1)
	if err != nil {
		return Resolution{}, err
	}
	reader, status, after := HistoryViewer{caller: keeper}, "resolved", r.State
	// The call will be sent again, so what it has done so far must not be kept twice.
	if r.outcome == "" {
		status, after = "waiting", r.prior.State
	}
	r.change.Events[len(r.change.Events)-1].Outcome = r.outcome
	resolution := Resolution{
		Status: status, Outcome: r.outcomeOrNil(), Events: visible(r.change.Events, reader.Event), Rolls: visible(r.change.Rolls, reader.roll),
		Changes: r.referee.Changes(nil, r.prior.State, after), Prompts: r.promptsFor(nil), Warnings: r.warnings(),
		Seed: r.seed, Round: after.Round, Combatants: make([]KeptCombatant, len(after.Combatants)), Grapples: r.referee.KeptHolds(after),
	}
	r.State = after
	for i, c := range after.Combatants {
		resolution.Combatants[i] = KeptCombatant{r.combatantFor(nil, c), r.referee.Remember(c)}
	}
	return resolution, nil
}

// ResolveOdds works out the chances of a call's command, or of its last answer.
func (s *Service) ResolveOdds(ctx context.Context, call Call) (Odds, error) {
	last := len(call.Answers)
	r, err := s.replay(ctx, call, last)
	if err != nil {
		return Odds{}, err
	}
	cmd, err := r.step(last)
	if err != nil {
		return Odds{}, err
	}
	all, err := s.oddsIn(ctx, r.Encounter, keeper, cmd)
	return all, fault.Under(pointerTo(last), err)
}

// ResolveActions returns a page of the commands that a call's actor could send.
func (s *Service) ResolveActions(ctx context.Context, call Call, withOdds bool, request paging.Request) (paging.Page[Action], error) {
	r, err := s.replay(ctx, call, 0)
	if err != nil {
		return paging.Page[Action]{}, err
	}
	if r.State.Combatant(call.Actor) == nil {
		return paging.Page[Action]{}, r.State.UnknownCombatant("/actor", call.Actor)
	}
	return s.actionsIn(ctx, r.Encounter, keeper, ActionQuery{engine.ActionFilter{Actor: call.Actor, Forced: true}, withOdds}, request)
}

// replay is a call as it is played: its command is step 0, and each answer another.
type replay struct {
	*successor
	call Call
	// seed is the call's, or a new one.
	seed string
}

// replay plays so many of a call's steps.
func (s *Service) replay(ctx context.Context, call Call, steps int) (r replay, err error) {
	seed := cmp.Or(call.Seed, rand.Text())
	e := &Encounter{Record: Record{Seed: dice.SeedFrom(seed)}}
	if e.referee, err = s.games.Referee(call.Ruleset); err != nil {
		return r, err
	}
	if e.State, err = e.referee.TakeOver(call.Kept, call.Command); err != nil {
		return r, err
	}
	r = replay{e.successor(senderOf(keeper)), call, seed}
	for i := range steps {
		if err := cmp.Or(ctx.Err(), r.play(i)); err != nil {
			return r, err
		}
	}
	return r, nil
}

func (r replay) play(i int) error {
	cmd, err := r.step(i)
	if err != nil {
		return err
	}
	step, err := r.referee.Apply(r.Position, engine.Request{Command: cmd, Number: i + 1, Roll: r.roll})
	if err != nil {
		return fault.Under(pointerTo(i), err)
	}
	r.Position, r.outcome, r.stamp.Version = step.Position, step.Outcome, i+1
	// Every call is forced, so that is no news.
	r.addEvents(slices.DeleteFunc(step.Events, func(e engine.Event) bool { return e.Type == engine.Forced{}.EventType() })...)
	r.addRolls(step.Rolls)
	return nil
}

// step returns the command for the next step, whose number is i.
func (r replay) step(i int) (engine.Command, error) {
	if i == 0 {
		cmd := r.call.Command
		cmd.Force = true
		if instead := needsStore[cmd.Type]; instead != "" {
			return cmd, fault.At("/command/type", "%s is only for a stored encounter; %s", cmd.Type, instead)
		}
		return cmd, nil
	}
	answer := r.call.Answers[i-1]
	switch {
	case r.outcome != "":
		return answer, fault.At(pointerTo(i), "the command has resolved, and nothing waits for this answer; leave it out")
	case r.DiceCounter > 0 && r.call.Seed == "":
		return answer, fault.At("/seed", "the server has rolled for this command, and would now roll otherwise; send the seed that it returned")
	}
	answer.Type, answer.Prompt = engine.AnswerCommand, cmp.Or(answer.Prompt, r.Prompts()[0].ID)
	return answer, nil
}

var needsStore = map[string]string{
	engine.AnswerCommand:       "send the waiting command again, with answers",
	engine.UndoCommand:         "go back to the combatants and grapples that you had",
	engine.AddCombatantCommand: "add to combatants",
	"update_encounter":         "change options",
}

func pointerTo(step int) string {
	if step == 0 {
		return "/command"
	}
	return "/answers/" + strconv.Itoa(step-1)
}
