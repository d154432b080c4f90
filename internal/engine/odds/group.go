package odds

import (
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// A group is combatants whom nothing joins to the rest of those that a plan covers.
// Worked out together, the positions of two groups would multiply.
type group struct {
	// State has only the group, and after it those whom its effects depend on.
	*engine.State
	// size counts the group itself.
	size int
}

func (p Plan) groups(s *engine.State) []group {
	covered := p.covered(s)
	if p.Others == Routine || p.Rest == Routine {
		return []group{alone(s, covered)}
	}
	var parts [][]string
	join := func(ids []string) {
		joined := s.Linked(ids...)
		parts = slices.DeleteFunc(parts, func(part []string) bool {
			overlaps := slices.ContainsFunc(part, func(id string) bool { return slices.Contains(joined, id) })
			if overlaps {
				joined = append(joined, part...)
			}
			return overlaps
		})
		parts = append(parts, joined)
	}
	for _, cmd := range p.Commands {
		join(slices.Collect(maps.Values(namedBy(cmd))))
	}
	for _, id := range covered {
		others := slices.DeleteFunc(keepers(s.Combatant(id)), func(id string) bool { return !slices.Contains(covered, id) })
		join(append(others, id))
	}
	groups := make([]group, len(parts))
	for i, ids := range parts {
		groups[i] = alone(s, ids)
	}
	return groups
}

// keepers lists those whose fall or turn would end one of c's effects.
func keepers(c *engine.Combatant) (ids []string) {
	for _, e := range c.Effects {
		if e.Source != "" {
			ids = append(ids, e.Source)
		}
		if e.Until != nil {
			ids = append(ids, e.Until.Of)
		}
	}
	return ids
}

// alone returns these combatants as a group, without what no rule reads.
func alone(s *engine.State, ids []string) group {
	few := *s
	few.Combatants, few.Holds, few.Metadata = nil, nil, nil
	var extras []string
	for _, c := range s.Combatants {
		if slices.Contains(ids, c.ID) {
			lean := *c
			lean.Metadata, lean.Hidden, lean.Effects = nil, false, withoutStrangers(s, c.Effects)
			few.Combatants, extras = append(few.Combatants, &lean), append(extras, keepers(&lean)...)
		}
	}
	g := group{&few, len(few.Combatants)}
	for _, c := range s.Combatants {
		if slices.Contains(extras, c.ID) && !slices.Contains(ids, c.ID) {
			few.Combatants = append(few.Combatants, &engine.Combatant{ID: c.ID, Sheet: c.Sheet, Initiative: c.Initiative, Marks: c.Marks})
		}
	}
	for _, hold := range s.Holds {
		if slices.Contains(ids, hold.Holder) {
			few.Holds = append(few.Holds, hold)
		}
	}
	return g
}

// withoutStrangers drops the endings that depend on someone whom s leaves out, as it
// does those hidden from the asker.
func withoutStrangers(s *engine.State, effects []engine.Effect) []engine.Effect {
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		if s.Combatant(e.Source) == nil {
			e.Source = ""
		}
		if e.Until != nil && s.Combatant(e.Until.Of) == nil {
			e.Until = nil
		}
	}
	return effects
}

func (g group) members() []*engine.Combatant { return g.Combatants[:g.size] }

func (g group) indexOf(id string) int {
	return slices.IndexFunc(g.Combatants, func(c *engine.Combatant) bool { return c.ID == id })
}

// foesOf returns the places of those whom c's routine may attack: every other team,
// and whoever is in a quarrel with c or, from outside, with its team.
func (g group) foesOf(c *engine.Combatant, quarrels [][2]string) (foes []int) {
	for i, other := range g.members() {
		opposed := c.Team != nil && other.Team != nil && !c.SidesWith(other)
		for _, q := range quarrels {
			a, b := g.Combatant(q[0]), g.Combatant(q[1])
			if a == nil || b == nil {
				continue
			}
			personal := a == c && b == other || a == other && b == c
			shared := a.SidesWith(c) && b.SidesWith(other) || a.SidesWith(other) && b.SidesWith(c)
			opposed = opposed || personal || shared && !c.SidesWith(other)
		}
		if opposed && other != c {
			foes = append(foes, i)
		}
	}
	return foes
}

// quarrels lists the pairs that a hold, or the plan, sets against each other.
func (p Plan) quarrels(ruleset *engine.Ruleset, s *engine.State) (pairs [][2]string) {
	add := func(a, b string) {
		if pair := [2]string{a, b}; !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	for _, hold := range s.Holds {
		add(hold.Holder, hold.Held)
	}
	for _, cmd := range p.Commands {
		if ruleset.Move(cmd.Type).About().Hostile {
			add(cmd.Actor, cmd.Target)
		}
		for _, id := range p.Against {
			add(cmd.Actor, id)
		}
	}
	return pairs
}
