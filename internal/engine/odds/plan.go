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
	// Others is [Routine] if those with no command play theirs, and Rest if those
	// with commands finish their turns by it.
	Others string `json:"others,omitempty"`
	Rest   string `json:"rest,omitempty"`
	// Against are foes of the commands' actors, covered in place of everyone with a team.
	Against []string `json:"against,omitempty"`
	// ByInitiative has the commands' actors wait for their turns, and not go first.
	ByInitiative bool `json:"by_initiative,omitempty"`
	// Estimate samples what is too large to be exact, and Sample anything.
	Estimate bool `json:"estimate,omitempty"`
	Sample   bool `json:"sample,omitempty"`
}

// Routine is the value of [Plan.Others] and [Plan.Rest].
const Routine = "routine"

// Covers checks a plan, and returns the ids of those that it is about and of
// everyone linked to them by holds.
func (p Plan) Covers(ruleset *engine.Ruleset, s *engine.State) ([]string, error) {
	for i, cmd := range p.Commands {
		if err := checkPlanned(ruleset, s, cmd); err != nil {
			return nil, fault.Under(pointerTo(i), err)
		}
	}
	for i, id := range p.Against {
		if s.Combatant(id) == nil {
			return nil, s.UnknownCombatant(fault.Pointer("against", strconv.Itoa(i)), id)
		}
	}
	covered := p.covered(s)
	switch {
	case len(p.Commands) == 0 && p.Others != Routine:
		return nil, fault.At("/plan", `a plan needs at least 1 command, unless others is "routine"`)
	case len(covered) == 0:
		return nil, fault.At("/plan", "nobody here has a team, so an empty plan covers nobody; give the combatants teams, or plan a command")
	}
	return covered, nil
}

func (p Plan) covered(s *engine.State) []string {
	ids := slices.Clone(p.Against)
	for _, cmd := range p.Commands {
		ids = slices.AppendSeq(ids, maps.Values(namedBy(cmd)))
	}
	for _, c := range s.Combatants {
		if c.Team != nil && p.Others == Routine && len(p.Against) == 0 {
			ids = append(ids, c.ID)
		}
	}
	linked := s.Linked(ids...)
	return slices.DeleteFunc(s.IDs(), func(id string) bool { return !slices.Contains(linked, id) })
}

func (p Plan) hasCommandBy(id string) bool {
	return slices.ContainsFunc(p.Commands, func(cmd engine.Command) bool { return cmd.Actor == id })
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
