package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// By gives, for each name of a roll or a choice, the roles that may make it.
// FromHolder stands for whoever shares a hold with the actor.
type By map[string]Roles

// Names returns every roll, or every choice, that a type of command can make in
// an encounter. Refusals list them, so they must depend on nothing secret.
type Names func(s *State) By

// Always is the Names of a command that has the same ones in every encounter.
func Always(by By) Names { return func(*State) By { return by } }

// Takes is what one command can use of the inputs that come with it.
type Takes struct {
	Rolls, Choices By

	commandType string
	state       *State
	cast        Cast
}

// Takes returns what a command can use, or for an answer what its waiting command
// can. That is nothing, if the command is wrong in itself.
func (r Referee) Takes(at Position, cmd Command) Takes {
	job, err := r.bind(at.State, cmd)
	if _, w := at.Prompt(nil, cmd.Prompt); w != nil {
		job, err = r.resume(at, w)
	}
	if err != nil {
		return Takes{}
	}
	return job.takes()
}

func (j *Job) takes() Takes {
	about := j.referee.Move(j.command.Type).About()
	return Takes{
		Rolls: gather(j.start, about.Rolls, j.referee.Turns.Rolls), Choices: gather(j.start, about.Asks),
		commandType: about.Type, state: j.start, cast: j.cast,
	}
}

func gather(s *State, lists ...Names) By {
	all := By{}
	for _, names := range lists {
		if names != nil {
			for name, roles := range names(s) {
				all[name] |= roles
			}
		}
	}
	return all
}

// Admits reports whether a combatant has one of these roles in the command.
func (t Takes) Admits(roles Roles, id string) bool {
	is := func(c *Combatant) bool { return c != nil && c.ID == id }
	if roles.Has(FromHolder) && !is(t.cast.Actor) {
		// With no hold, the move's own refusal says more.
		holds := t.state.HoldsOf(t.cast.Actor)
		if holds == nil && !roles.Has(Target) || slices.ContainsFunc(holds, func(h *Hold) bool { return h.Holder == id || h.Held == id }) {
			return true
		}
	}
	return roles.Has(Anybody) || roles.Has(Actor) && is(t.cast.Actor) || roles.Has(Target) && is(t.cast.Target)
}

// checkUse refuses what the command could never use. Its sender expects it to
// count, and would not notice the server rolling in its place.
func (j *Job) checkUse(in Inputs) error {
	if in.Dice == nil && in.Modifiers == nil && in.Choices == nil {
		return nil
	}
	if err := j.takes().checkNames(in); err != nil {
		return err
	}
	for _, key := range in.Modifiers.Keys() {
		if slices.Contains(j.referee.Unmodified, key.Name) {
			return fault.At(fault.Pointer("modifiers", key.Combatant, key.Name), "the roll %s takes no modifier; leave this out", key.Name)
		}
	}
	return j.referee.checkValues(j.start.KnownTo(j.sender), in)
}

func (t Takes) checkNames(in Inputs) error {
	return cmp.Or(
		t.check("dice", "roll", in.Dice.Keys(), t.Rolls),
		t.check("modifiers", "roll", in.Modifiers.Keys(), t.Rolls),
		t.check("choices", "choice", in.Choices.Keys(), t.Choices),
	)
}

func (t Takes) check(field, noun string, keys []Key, by By) error {
	for _, key := range keys {
		if t.Admits(by[key.Name], key.Combatant) {
			continue
		}
		pointer := fault.Pointer(field, key.Combatant, key.Name)
		if len(by) == 0 {
			return fault.At(pointer, "%s has no %ss; leave %s out", t.commandType, noun, field)
		}
		has := pluck(slices.Sorted(maps.Keys(by)), func(name string) string { return fmt.Sprintf("%s (%s)", name, by[name].whose()) })
		return fault.At(pointer, "in this encounter %s has no %s %q for %s; use %s", t.commandType, noun, key.Name, key.Combatant, either(has))
	}
	return nil
}

func (r Roles) whose() string {
	switch {
	case r.Has(Anybody):
		return "anybody's"
	case r.Has(Actor) && r.Has(Target|FromHolder):
		return "either side's"
	case r.Has(Actor):
		return "the actor's"
	case r.Has(Target):
		return "the target's"
	}
	return "the other side's"
}

// checkIDs refuses inputs for anyone who is not in the fight.
func (in Inputs) checkIDs(s *State) error {
	for _, list := range []struct {
		field string
		ids   []string
	}{{"dice", in.Dice.ids()}, {"modifiers", in.Modifiers.ids()}, {"choices", in.Choices.ids()}} {
		for _, id := range list.ids {
			if s.Combatant(id) == nil {
				return s.UnknownCombatant(fault.Pointer(list.field, id), id)
			}
		}
	}
	return nil
}

// checkValues refuses an entry or an option that could fit nothing.
func (r *Ruleset) checkValues(s *State, in Inputs) error {
	for _, key := range in.Dice.Keys() {
		if entry, _ := in.Dice.Get(key); entry.form() == "" {
			return oneFormOnly(fault.Pointer("dice", key.Combatant, key.Name))
		}
	}
	for _, key := range in.Choices.Keys() {
		value, _ := in.Choices.Get(key)
		options := r.Choice(key.Name).Options
		if len(options) == 0 {
			options = s.IDs()
		}
		if !slices.Contains(options, value) {
			return fault.At(fault.Pointer("choices", key.Combatant, key.Name), "%q is not an option for %s; send %s", value, key.Name, either(options))
		}
	}
	return nil
}
