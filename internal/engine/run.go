package engine

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Position is where a fight stands between commands.
type Position struct {
	State *State `json:"state"`
	// Waiting starts with the command that was sent or answered last.
	Waiting []*Waiting `json:"waiting,omitempty"`
}

// Request is a command, and what its caller knows about it.
type Request struct {
	Command Command
	// Sender is nil for a game master.
	Sender Controls
	// Lifted are refusals that do not count, as some do not with force.
	Lifted []fault.Code
	// Lapsed is set for the answer to a prompt whose time has run out.
	Lapsed bool

	// Number identifies the step, and must never be used twice.
	Number int
	Roll   Roller
}

// Step is what one accepted command or answer did.
type Step struct {
	Position
	// Outcome is empty while the command waits.
	Outcome Outcome
	// Events and Rolls hold only what is new.
	Events []Event
	Rolls  []RollRecord
	// Ended are the holds that the command has ended so far.
	Ended []HoldRecord
	// Ledger and Trace cover the command's earlier steps too.
	Ledger Ledger
	Trace
}

// Trace is all that is needed to take a command back.
type Trace struct {
	Type string `json:"type"`
	// Steps are the numbers of the command and of its answers.
	Steps []int `json:"steps"`
	Diff  Diff  `json:"diff"`
	// Holds are the ids of the holds that it started.
	Holds []int `json:"holds,omitempty"`
	// Hidden lists the hidden combatants that it was about, if it was about no others.
	Hidden []string `json:"hidden,omitempty"`
	// Noticed is set if those from whom they are hidden have read of it even so.
	Noticed bool `json:"noticed,omitempty"`
	// Private is the id of the secret actor of a private move.
	Private string `json:"private,omitempty"`
}

func (p *Play) trace(steps ...int) Trace {
	trace := Trace{Type: p.job.command.Type, Steps: steps, Diff: p.DiffFrom(p.job.start), Holds: p.ledger.Holds}
	if actor := p.job.privateActor(); actor != nil && actor.Secret {
		trace.Private = actor.ID
	}
	return trace
}

// TypeFor returns the command's type, as far as a reader may know it.
func (t *Trace) TypeFor(v Sight) string {
	for _, id := range append([]string{t.Private}, t.Hidden...) {
		if !v.Sees(&Combatant{ID: id, Secret: id != ""}) {
			return secretName
		}
	}
	return t.Type
}

// KnownOnlyWith returns the combatants that a reader must control to be told how
// the command ends, or that it is undone.
func (t *Trace) KnownOnlyWith() []string {
	if t.Noticed {
		return nil
	}
	return t.Hidden
}

// ID returns the number of the step that sent the command.
func (t *Trace) ID() int { return t.Steps[0] }

// Apply runs a command, or carries on a waiting one. On an error nothing has
// changed, and no server die has been revealed.
func (r Referee) Apply(at Position, req Request) (Step, error) {
	job, err := r.Prepare(at, req)
	if err != nil {
		return Step{}, err
	}
	p := job.newPlay(&live{roller: req.Roll}, &log{})
	outcome, err := p.run()
	if err != nil {
		return Step{}, err
	}
	step := Step{
		Position: Position{p.job.withLatecomers(p.State), job.others}, Outcome: outcome,
		Events: p.log.events, Rolls: p.log.rolls, Ended: p.log.ended, Ledger: p.ledger, Trace: p.trace(req.Number),
	}
	if job.resumed != nil {
		step.Steps = slices.Concat(job.resumed.Steps, step.Steps)
		if err := job.resumed.dropPublished(&step); err != nil {
			return Step{}, err
		}
	}
	step.Events = slices.Insert(step.Events, 0, job.opening...)
	step.updatePrompts(job.stillOpen, p.log.prompts, req.Number)
	step.withhold(job)
	if outcome == "" {
		step.Waiting = slices.Insert(slices.Clip(step.Waiting), 0, p.waiting(step.Trace))
	}
	step.close(job.resumed != nil)
	if err := step.checkSize(at, r.Move(step.Type).About().Kind); err != nil {
		return Step{}, err
	}
	return step, nil
}

// promptID is made of a step's number, and the prompt's place in that step.
const promptID = "p%d-%d"

// updatePrompts keeps the ids of prompts that stay open, and reports the rest.
func (step *Step) updatePrompts(open, awaited []Prompt, number int) {
	for _, old := range open {
		i := slices.IndexFunc(awaited, func(pr Prompt) bool { return pr.asksFor(old.Kind, old.key()) })
		if i < 0 {
			step.Events = slices.Insert(step.Events, 0, old.withdrawn(step.State))
		} else {
			awaited[i].ID = old.ID
		}
	}
	for i := range awaited {
		if prompt := &awaited[i]; prompt.ID == "" {
			prompt.ID = fmt.Sprintf(promptID, number, i+1)
			step.Events = append(step.Events, prompt.opened(step.State))
		}
	}
}

// CheckOutside applies the checks common to all commands to one that the caller
// carries out itself, as it does undo.
func (r Referee) CheckOutside(s *State, cmd Command) error {
	check := Check{State: s, referee: r}
	check.Reject(cmd.checkIDs(s))
	if cmd.Type != AnswerCommand {
		check.Reject(Takes{commandType: cmd.Type}.checkNames(cmd.Inputs))
	}
	check.whileOpen()
	return check.err()
}

// TakeBack returns the position without what a command did, and the events that
// close its prompts. The command must be waiting, or the last to have run.
func (at Position) TakeBack(trace *Trace) (Position, []Event, error) {
	w := at.Command(trace.ID())
	others := at.besides(w)
	for _, id := range trace.Diff.Joined {
		if slices.ContainsFunc(others, func(other *Waiting) bool { return slices.Contains(other.Claim.roots(), id) }) {
			return at, nil, &fault.Refusal{Code: PromptPending, Rule: RuleAction, Detail: "A later command waits for a combatant that this one added; undo that first."}
		}
	}
	state, err := at.State.Revert(trace.Diff)
	return Position{state, others}, w.withdraw(at.State), err
}
