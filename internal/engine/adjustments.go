package engine

import "slices"

// Adjuster is a modifier, or a choice that is not prompted for, which a client
// should offer beside any command whose move declares it.
type Adjuster struct {
	Name, Label string
	// Options are those of a choice. Without them it is a modifier on a roll.
	Options []Option
	// Suits, if set, leaves it out where c has no use for it. For an answer cmd is
	// zero, since the waiting command may be another's secret.
	Suits func(s *State, cmd Command, c *Combatant) bool
}

// Adjustment is an [Adjuster] on offer to one combatant.
type Adjustment struct {
	// Field, Combatant and Name are the path to its value in a command.
	Field     string   `json:"field"`
	Combatant string   `json:"combatant"`
	Name      string   `json:"name"`
	Label     string   `json:"label"`
	Options   []Option `json:"options,omitempty"`
	// Bonus is set for one that [Settings.Modifiers] can keep from players.
	Bonus bool `json:"bonus"`
}

// Annotate adds to a listed action what only a client needs.
func (r Referee) Annotate(at Position, sender Controls, action *Action) {
	action.Adjustments = r.Adjustments(at, sender, action.Command)
	if r.Display.Fold != nil {
		action.Fold = r.Display.Fold(at.State, action.Command)
	}
	if r.Display.Extras != nil {
		action.Extras = r.Display.Extras(at.State, action.Command)
	}
}

// Adjustments lists what a sender could add to a command, or to its answer to a
// choice. It tells only of the combatants that the sender controls.
func (r Referee) Adjustments(at Position, sender Controls, cmd Command) []Adjustment {
	var offered []Adjustment
	if prompt, w := at.Prompt(sender, cmd.Prompt); prompt == nil {
		offered = r.adjustments(at.State, cmd, cmd, sender)
	} else if prompt.Kind == ChoicePrompt && sender.Has(prompt.Combatant) {
		offered = r.adjustments(at.State, w.Command, Command{}, only(prompt.Combatant))
		offered = slices.DeleteFunc(offered, w.isPast)
	}
	return slices.DeleteFunc(offered, func(a Adjustment) bool { return a.Bonus && sender != nil && at.State.Settings.Modifiers != Anyone })
}

func (r Referee) adjustments(s *State, cmd, shown Command, wanted Controls) (offered []Adjustment) {
	move := r.Move(cmd.Type)
	if move == nil {
		return nil
	}
	about := move.About()
	cast, err := s.cast(about, &cmd)
	if err != nil || cast.Actor == nil {
		return nil
	}
	rolls, choices := gather(s, about.Rolls), gather(s, about.Asks)
	for _, side := range s.sidesOf(about.Roles, cast) {
		for _, a := range r.Display.Adjusters {
			field, roles, bonus := "modifiers", rolls[a.Name], true
			if a.Options != nil {
				field, roles, bonus = "choices", choices[a.Name], r.Choice(a.Name).Modifier
			}
			if roles.Has(side.role) && wanted.Has(side.ID) && (a.Suits == nil || a.Suits(s, shown, side.Combatant)) {
				offered = append(offered, Adjustment{field, side.ID, a.Name, a.Label, a.Options, bonus})
			}
		}
	}
	return offered
}

type side struct {
	*Combatant
	role Roles
}

// sidesOf returns the actor, and whoever it is up against.
func (s *State) sidesOf(roles Roles, cast Cast) []side {
	actor := side{cast.Actor, Actor}
	switch holds := s.HoldsBy(cast.Actor); {
	case cast.Target != nil:
		return []side{actor, {cast.Target, Target}}
	case cast.From != nil:
		return []side{actor, {cast.From, FromHolder}}
	case roles.Has(FromHolder) && len(holds) == 1:
		return []side{actor, {s.Combatant(holds[0].Held), FromHolder}}
	}
	return []side{actor}
}

// isPast reports whether an answer would bring the adjustment too late, or in
// place of one that the command has.
func (w *Waiting) isPast(a Adjustment) bool {
	key := Key{a.Combatant, a.Name}
	kind, settled := DicePrompt, w.Command.Modifiers.Has(key) || w.Ledger.Thrown.Has(key) || w.Ledger.Thrown.Has(key.diceless())
	if a.Options != nil {
		kind, settled = ChoicePrompt, w.Command.Choices.Has(key) || w.Ledger.Chosen.Has(key)
	}
	return settled || slices.ContainsFunc(w.Prompts, func(pr Prompt) bool { return pr.asksFor(kind, key) })
}
