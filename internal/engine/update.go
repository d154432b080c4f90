package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// UpdateCombatantCommand is the one command of the game master's that a player
// may send too, for its own combatants' [Preferences].
const UpdateCombatantCommand = "update_combatant"

// Preferences are the fields that say how a combatant makes its choices.
var Preferences = []string{"choices", "defaults"}

// PatchArgs are the fields of an update.
type PatchArgs struct {
	Patch json.RawMessage `json:"patch"`
}

var updateCombatant = Move[PatchArgs]{
	Type: UpdateCombatantCommand, Summary: "Change a combatant with a JSON merge patch.", Roles: Target, Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, args PatchArgs) {
		if jsondoc.HasOnly(args.Patch, Preferences...) {
			c.goesThrough()
		}
		patched, err := c.referee.PatchedCombatant(c.Target, args.Patch)
		if err == nil && patched.Hidden && c.HoldsOf(c.Target) != nil {
			err = fault.At("/hidden", "nobody in a hold can be hidden; send separate first")
		}
		c.Reject(fault.Under("/patch", err))
	},
	Do: func(p *Play, args PatchArgs) Outcome {
		c, old := p.Target, new(*p.Target)
		patched, _ := p.job.referee.PatchedCombatant(c, args.Patch)
		tell := func() {
			if old.Hidden && !c.Hidden {
				p.tellAppearance(c)
			}
			p.Emit(RuleGameMaster, func(v Sight) Story {
				return Tell(CombatantUpdated{c.ID}, "%s updates %s%s.", p.job.senderTitle(), c, combatantChanges(v, old, c))
			})
		}
		if jsondoc.HasOnly(args.Patch, Preferences...) {
			// Nothing else is touched, as a waiting command may have claimed it.
			c.Choices, c.Defaults = patched.Choices, patched.Defaults
			tell()
			return Done
		}
		p.Alter(c, func() {
			*c = *patched
			p.findNamesakes()
			tell()
		})
		return Done
	},
}

var updateEncounter = Move[PatchArgs]{
	Type: "update_encounter", Summary: "Change the encounter's setup with a JSON merge patch.", Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, args PatchArgs) {
		if jsondoc.Has(args.Patch, "options", "settings") {
			c.ClaimEveryone()
		} else {
			c.goesThrough()
		}
		_, err := c.referee.PatchedSetup(c.Setup, args.Patch)
		c.Reject(fault.Under("/patch", err))
	},
	Do: func(p *Play, args PatchArgs) Outcome {
		old := p.Setup
		p.Setup, _ = p.job.referee.PatchedSetup(old, args.Patch)
		p.Emit(RuleGameMaster, func(Sight) Story {
			return Tell(EncounterUpdated{}, "The game master updates the encounter%s.", listed(changes(jsondoc.MustEncode(old), jsondoc.MustEncode(p.Setup), "")))
		})
		return Done
	},
}

func (j *Job) senderTitle() string {
	if j.sender == nil {
		return "The game master"
	}
	return "A player"
}

// combatantChanges never tells a reader whether anything secret has changed.
func combatantChanges(v Sight, old, now *Combatant) string {
	before, after := *old, *now
	if v.Sees(old, now) {
		return listed(changes(before.OwnFields(), after.OwnFields(), ""))
	}
	if old.Hidden {
		return "" // nothing was known of it
	}
	before.Sheet, before.Defaults, before.Metadata = nil, nil, nil
	after.Sheet, after.Defaults, after.Metadata = nil, nil, nil
	if public := changes(before.OwnFields(), after.OwnFields(), ""); public != nil {
		return listed(public)
	}
	return ""
}

func listed(changes []string) string {
	if changes == nil {
		return ", but nothing changes"
	}
	return ": " + strings.Join(changes, "; ")
}

// changes words the differences between two objects.
func changes(before, after json.RawMessage, prefix string) (all []string) {
	was, is := jsondoc.AsObject(jsondoc.OrEmpty(before)), jsondoc.AsObject(jsondoc.OrEmpty(after))
	names := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		old, now, label := was[name], is[name], prefix+strings.ReplaceAll(name, "_", " ")
		from, to := valueWords(old, now), valueWords(now, old)
		if prefix != "" {
			// Within an object, such as a sheet's saves, what is left out is not zero.
			from, to = valueWords(old, nil), valueWords(now, nil)
		}
		switch {
		case bytes.Equal(old, now), from == to && from != "":
		case name == "sheet" || name == "options" || name == "settings":
			all = append(all, changes(old, now, "")...)
		case name != "metadata" && jsondoc.AsObject(jsondoc.OrEmpty(old)) != nil && jsondoc.AsObject(jsondoc.OrEmpty(now)) != nil:
			all = append(all, changes(old, now, label+" ")...)
		case name == "metadata" || from == "" || to == "":
			all = append(all, "new "+label)
		default:
			all = append(all, fmt.Sprintf("%s from %s to %s", label, from, to))
		}
	}
	return all
}

// valueWords returns "" for a value that is too long for a sentence. One that is
// left out is the zero of the other's kind.
func valueWords(value, other json.RawMessage) string {
	const longest = 110
	switch text := string(value); {
	case len(value) > longest || strings.Contains(text, "{") && value[0] != '"':
		return ""
	case text == "" && string(other) == "true":
		return "false"
	case text == "" && len(other) > 0 && strings.ContainsRune("-0123456789", rune(other[0])):
		return "0"
	case text == "" || text == "null" || text == "[]" || text == `""`:
		return "none"
	case value[0] == '[':
		return strings.NewReplacer(`"`, "", "[", "", "]", "", ",", ", ").Replace(text)
	case value[0] == '"':
		_ = json.Unmarshal(value, &text) // the engine has just encoded it
		return "“" + text + "”"
	default:
		return text
	}
}
