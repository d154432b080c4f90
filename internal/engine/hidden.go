package engine

import (
	"encoding/json"
	"slices"
)

// Rules know nothing of hiding. A command that brings a hidden combatant
// together with another reveals it first, and whatever else is written about
// one is withheld here, once the rule has run.

// KnownTo returns the state without the combatants hidden from a reader. They
// are in no hold.
func (s *State) KnownTo(reader Controls) *State {
	unknown := func(c *Combatant) bool { return !reader.Knows(c) }
	if !slices.ContainsFunc(s.Combatants, unknown) {
		return s
	}
	known := *s
	known.Combatants = slices.DeleteFunc(slices.Clone(s.Combatants), unknown)
	return &known
}

// PromptsKnownTo returns a waiting command's prompts, less those of combatants
// who are now hidden from a reader.
func (w *Waiting) PromptsKnownTo(reader Controls, s *State) []Prompt {
	return slices.DeleteFunc(slices.Clone(w.Prompts), func(pr Prompt) bool { return !reader.Knows(s.Combatant(pr.Combatant)) })
}

func (p *Play) revealNamed() {
	if named := p.job.claim.Named; len(named) > 1 {
		for _, id := range named {
			p.Reveal(id)
		}
	}
}

// Reveal brings a combatant out of hiding, if it is hidden. A rule calls it before
// it brings a bystander together with anyone else.
func (p *Play) Reveal(id string) {
	if c := p.State.Combatant(id); c != nil && c.Hidden {
		c = p.Combatant(id)
		c.Hidden = false
		p.findNamesakes()
		p.tellAppearance(c)
	}
}

func (p *Play) tellAppearance(c *Combatant) {
	p.Emit(RuleHidden, func(Sight) Story { return Tell(CombatantRevealed{c.ID}, "%s appears.", c) })
}

// findNamesakes keeps the combatants that the rule has in their places.
func (p *Play) findNamesakes() {
	p.State.findNamesakes()
	for _, c := range p.owned {
		if i := p.indexOf(c.ID); i >= 0 {
			c.hasNamesake, p.Combatants[i] = p.Combatants[i].hasNamesake, c
		}
	}
}

// withhold keeps what is about a hidden combatant from those who do not control
// it. An event is about those whose ids are in its data; one with no ids is
// about those that the command names.
func (step *Step) withhold(job *Job) {
	var hidden []string
	for _, c := range slices.Concat(step.State.Combatants, job.start.Combatants) {
		if c.Hidden && !slices.Contains(hidden, c.ID) {
			if now := step.State.Combatant(c.ID); now == nil || now.Hidden {
				hidden = append(hidden, c.ID)
			}
		}
	}
	if hidden == nil {
		return
	}
	among := func(ids ...string) []string { return without(ids, without(ids, hidden)) }
	if named := slices.Concat(job.claim.Named, step.Diff.Joined); len(named) > 0 && len(among(named...)) == len(named) {
		step.Hidden = named
	}
	for i, event := range step.Events {
		if about := event.subjects(); about != nil {
			step.Events[i] = event.HiddenWith(among(about...))
		} else {
			step.Events[i] = event.HiddenWith(step.Hidden)
		}
	}
	for i, roll := range step.Rolls {
		step.Rolls[i].Secrecy = roll.Secrecy.hiding(among(roll.Combatant))
	}
	// Such a command may yet touch others, as by passing the turn on.
	noticedBefore := job.resumed != nil && job.resumed.KnownOnlyWith() == nil
	step.Noticed = step.Hidden != nil && (noticedBefore || slices.ContainsFunc(step.Events, Event.reachesAll))
}

func (e Event) reachesAll() bool { return !e.Secrecy.withholds() }

func (e Event) subjects() []string {
	var data struct{ Combatant, Actor, Target, Holder, Held string }
	_ = json.Unmarshal(e.Data, &data) // the engine has just encoded it
	if ids := without([]string{data.Combatant, data.Actor, data.Target, data.Holder, data.Held}, []string{""}); len(ids) > 0 {
		return ids
	}
	return nil
}

// IfHidden returns the combatant's id alone if it is hidden, and otherwise none.
func (c *Combatant) IfHidden() []string {
	if c.Hidden {
		return []string{c.ID}
	}
	return nil
}

// HiddenWith returns the event for those alone who control all these combatants.
func (e Event) HiddenWith(ids []string) Event {
	e.Secrecy = e.Secrecy.hiding(ids)
	return e
}

func (s *Secrecy[T]) hiding(ids []string) *Secrecy[T] {
	if len(ids) == 0 {
		return s
	}
	return &Secrecy[T]{Secret: union(ids, s.owners()), Redactions: []Redaction[T]{{}}}
}
