package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Intent is a command that is read once, to be tried in many states.
type Intent struct {
	command Command
	roles   Roles
	move    boundMove
}

// Intend reads a command, and tells its planner what is wrong with it in any state.
func (r Referee) Intend(s *State, planner Controls, cmd Command) (*Intent, error) {
	job, err := r.bind(s, cmd)
	if err != nil {
		return nil, err
	}
	return &Intent{cmd, r.Move(cmd.Type).About().Roles, job.move}, cmp.Or(cmd.checkIDs(s), job.checkUse(cmd.Inputs), job.misnamed(planner))
}

// misnamed reports a name that the actor lacks now, and would still lack once its
// effects had ended.
func (j *Job) misnamed(planner Controls) error {
	actor := j.cast.Actor
	if actor == nil {
		return nil
	}
	now := Check{State: j.start, Cast: j.cast, referee: j.referee}
	later := now
	later.Actor = actor.WithSheetOf(&Combatant{Sheet: actor.Sheet})
	now.run(j.move)
	later.run(j.move)
	switch wrong := now.misnamed; {
	case wrong == nil || later.misnamed == nil:
		return nil
	case !planner.Sees(actor): // the refusal may list what the sheet has
		return fault.At(fault.Pointer(wrong.field), "%s could never use what this names; check its spelling, or ask someone who sees the sheet", actor)
	default:
		return fault.At(fault.Pointer(wrong.field), "%s", strings.TrimSuffix(fmt.Sprintf(wrong.format, wrong.args...), "."))
	}
}

// IntendTurn returns the intents to start and to end a combatant's turn, in a game
// that has [Turns.Stage]. Each is refused unless it is due.
func (r Referee) IntendTurn(id string) (start, end *Intent) {
	edge := func(from TurnStage, cross func(*Play, *Combatant)) *Intent {
		move := Move[NoArgs]{
			Check: func(c *Check, _ NoArgs) {
				if who := c.Combatant(id); r.Turns.Stage(who) != from || from == TurnDue && who.Sheet.Dead() {
					c.Refuse(OncePerRound, RuleRound, "That turn is not due.")
				}
			},
			Do: func(p *Play, _ NoArgs) Outcome {
				cross(p, p.State.Combatant(id))
				return Done
			},
		}
		return &Intent{move: move.with(NoArgs{})}
	}
	return edge(TurnDue, r.Turns.Start), edge(TurnOpen, r.Turns.End)
}
