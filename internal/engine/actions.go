package engine

import (
	"fmt"
	"iter"
	"slices"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Action is a command that would be accepted now, with the words for its button.
type Action struct {
	Label   string  `json:"label"`
	Kind    Kind    `json:"kind"`
	Command Command `json:"command"`
	// Placeholders names the fields whose values are only examples.
	Placeholders []string `json:"placeholders"`
	Note         string   `json:"note,omitempty"`
	// These are set by [Referee.Annotate].
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	Extras      []Field      `json:"extras,omitempty"`
	Fold        string       `json:"fold,omitempty"`
}

// NewAction returns an action whose command can be sent as it is.
func NewAction(label string, kind Kind, cmd Command) Action {
	return Action{Label: label, Kind: kind, Command: cmd, Placeholders: []string{}}
}

// ActionFilter picks actions. A zero field matches all.
type ActionFilter struct {
	Actor, Target, Type string
	Kind                Kind
	// Forced lists what force would allow, and puts it in each move.
	Forced bool
}

// Admits reports whether the filter lets through a command of this type and kind.
func (f ActionFilter) Admits(commandType string, kind Kind) bool {
	return (f.Type == "" || f.Type == commandType) && (f.Kind == "" || f.Kind == kind)
}

// Actions lists the commands that Apply would accept: the answers and moves of
// the combatants that the sender controls, and then the game master's commands.
func (r Referee) Actions(at Position, sender Controls, filter ActionFilter) iter.Seq[Action] {
	wanted := func(id string) bool { return sender.Has(id) && (filter.Actor == "" || filter.Actor == id) }
	return func(yield func(Action) bool) {
		list := actionList{Check{State: at.State, referee: r, waiting: at.Waiting, sender: sender}, filter, yield}
		if filter.Forced {
			list.blank.lifted = forceableRefusals
		}
		for _, prompt := range at.Prompts() {
			if wanted(prompt.Combatant) && !list.answers(prompt) {
				return
			}
		}
		for _, actor := range at.State.Combatants {
			if wanted(actor.ID) && !list.moves(actor) {
				return
			}
		}
		if filter.Actor == "" {
			list.moves(nil)
		}
	}
}

// The methods of an actionList report whether its reader wants more.
type actionList struct {
	blank  Check
	filter ActionFilter
	yield  func(Action) bool
}

// answers lists the ways to answer a prompt, without entering dice where the
// server can roll them.
func (l actionList) answers(prompt Prompt) bool {
	if l.filter.Target != "" || !l.filter.Admits(AnswerCommand, AnswerKind) {
		return true
	}
	if prompt.Kind == DicePrompt && !slices.Contains(prompt.Accepts, AsFaces) {
		total := Command{Type: AnswerCommand, Prompt: prompt.ID, Roll: &Entry{Form: AsTotal, Number: 1}}
		return l.yield(Action{
			Label: fmt.Sprintf("Enter the total for %s", l.blank.Combatant(prompt.Combatant)), Kind: AnswerKind, Command: total, Placeholders: []string{"roll"},
		})
	}
	options := prompt.Options
	if prompt.Kind == DicePrompt {
		options = []Option{{Label: fmt.Sprintf("Let the server roll for %s", l.blank.Combatant(prompt.Combatant))}}
	}
	for _, option := range options {
		if !l.yield(NewAction(option.Label, AnswerKind, Command{Type: AnswerCommand, Prompt: prompt.ID, Choice: option.ID})) {
			return false
		}
	}
	return true
}

// moves lists an actor's commands, or the game master's if it is nil.
func (l actionList) moves(actor *Combatant) bool {
	for _, move := range l.blank.referee.AllMoves() {
		about := move.About()
		if about.Roles.Has(Actor) != (actor != nil) || !l.filter.Admits(about.Type, about.Kind) {
			continue
		}
		for cmd := range l.castings(about, actor) {
			if l.isOpenToSender(cmd) && !l.forms(move, cmd) {
				return false
			}
		}
	}
	return true
}

// isOpenToSender leaves a player none of the game master's commands but ending
// the effects on its own combatants.
func (l actionList) isOpenToSender(cmd Command) bool {
	sender := l.blank.sender
	return cmd.Actor != "" || sender == nil || cmd.Type == EndEffectCommand && sender(cmd.Target)
}

func (l actionList) forms(move AnyMove, cmd Command) bool {
	about, offering := move.About(), l.blank
	var err error
	if offering.Cast, err = offering.cast(about, &cmd); err != nil {
		return true
	}
	for _, form := range move.offers(&offering) {
		if check := offering; check.run(form.Args) {
			cmd.Args = jsondoc.MustEncode(form.Args.args())
			if !l.yield(Action{Label: form.Label, Kind: about.Kind, Command: cmd, Placeholders: append([]string{}, form.Placeholders...), Note: form.Note}) {
				return false
			}
		}
	}
	return true
}

// castings lists the ways to fill a command's roles; some may be invalid.
func (l actionList) castings(about About, actor *Combatant) iter.Seq[Command] {
	s, base, wanted := l.blank.State, Command{Type: about.Type, Force: l.filter.Forced}, l.filter.Target
	if actor != nil {
		base.Actor = actor.ID
	}
	return func(yield func(Command) bool) {
		if !about.Roles.Has(Target) && wanted == "" && !yield(base) {
			return
		}
		for _, other := range s.Combatants {
			cmd := base
			switch {
			case other == actor, wanted != "" && wanted != other.ID, !l.blank.sender.Knows(other):
				continue
			case about.Hostile && wanted == "" && actor.SidesWith(other):
				continue
			case about.Roles.Has(Target | OptionalTarget):
				cmd.Target = other.ID
			case about.Roles.Has(FromHolder) && s.HoldBetween(other, actor) != nil && len(s.HoldsOn(actor)) > 1:
				cmd.From = other.ID
			default:
				continue
			}
			if !yield(cmd) {
				return
			}
			if about.Roles.Has(OptionalFrom) && len(s.partners(other)) > 1 {
				for _, cmd.From = range s.partners(other) {
					if !yield(cmd) {
						return
					}
				}
			}
		}
	}
}
