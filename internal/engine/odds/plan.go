package odds

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Plan is commands to try in each of several rounds.
type Plan struct {
	Rounds   int              `json:"rounds"`
	Commands []engine.Command `json:"plan"`
}

// Covers checks a plan, and returns the ids of those that it names and of
// everyone linked to them by holds.
func (p Plan) Covers(ruleset *engine.Ruleset, s *engine.State) ([]string, error) {
	var ids []string
	for i, cmd := range p.Commands {
		if err := checkPlanned(ruleset, s, cmd); err != nil {
			return nil, fault.Under(pointerTo(i), err)
		}
		ids = slices.AppendSeq(ids, maps.Values(namedBy(cmd)))
	}
	linked := s.Linked(ids...)
	return slices.DeleteFunc(s.IDs(), func(id string) bool { return !slices.Contains(linked, id) }), nil
}

func pointerTo(command int) string { return fault.Pointer("plan", strconv.Itoa(command)) }

func checkPlanned(ruleset *engine.Ruleset, s *engine.State, cmd engine.Command) error {
	var types []string
	for _, move := range ruleset.AllMoves() {
		if about := move.About(); about.Kind == engine.PlayKind {
			types = append(types, about.Type)
		}
	}
	switch {
	case !slices.Contains(types, cmd.Type):
		return fault.At("/type", "a plan in the %s ruleset cannot have %q; use one of %s", ruleset.ID, cmd.Type, strings.Join(types, ", "))
	case cmd.Force:
		return fault.At("/force", "a plan skips whatever the rules refuse; leave force out")
	case len(cmd.Dice.Keys()) > 0:
		return fault.At("/dice", "a forecast counts every way that the dice can fall; leave dice out")
	}
	named := namedBy(cmd)
	for _, pointer := range slices.Sorted(maps.Keys(named)) {
		if s.Combatant(named[pointer]) == nil {
			return s.UnknownCombatant(pointer, named[pointer])
		}
	}
	return nil
}

// namedBy returns the ids in a command, by where they stand in it.
func namedBy(cmd engine.Command) map[string]string {
	named := map[string]string{"/actor": cmd.Actor}
	for pointer, id := range map[string]string{"/target": cmd.Target, "/from": cmd.From} {
		if id != "" {
			named[pointer] = id
		}
	}
	for id := range cmd.Choices {
		named[fault.Pointer("choices", id)] = id
	}
	for id := range cmd.Modifiers {
		named[fault.Pointer("modifiers", id)] = id
	}
	return named
}

// groups parts the combatants that a plan covers, so that no hold and no command
// joins two parts. Worked out together, their positions would multiply.
func (p Plan) groups(s *engine.State) (groups [][]string) {
	for _, cmd := range p.Commands {
		joined := s.Linked(slices.Collect(maps.Values(namedBy(cmd)))...)
		groups = slices.DeleteFunc(groups, func(group []string) bool {
			overlaps := slices.ContainsFunc(group, func(id string) bool { return slices.Contains(joined, id) })
			if overlaps {
				joined = append(joined, group...)
			}
			return overlaps
		})
		groups = append(groups, joined)
	}
	return groups
}

// alone returns the state with only these combatants, and without what no rule reads.
func alone(s *engine.State, ids []string) *engine.State {
	few := *s
	few.Combatants, few.Holds = nil, nil
	for _, c := range s.Combatants {
		if slices.Contains(ids, c.ID) {
			lean := *c
			lean.Metadata = nil
			few.Combatants = append(few.Combatants, &lean)
		}
	}
	for _, hold := range s.Holds {
		if slices.Contains(ids, hold.Holder) {
			few.Holds = append(few.Holds, hold)
		}
	}
	return &few
}
