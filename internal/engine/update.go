package engine

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// UpdateCombatantCommand is the one command of the game master's that a player
// may send too, for its own combatants' [Preferences].
const UpdateCombatantCommand = "update_combatant"

// Preferences are the fields that say how a combatant makes its choices.
var Preferences = []string{"choices", "defaults"}

// OpenToPlayers lists what a player may patch of its own combatants, and reports
// whether a patch keeps to that.
func (r *Ruleset) OpenToPlayers(settings Settings, patch json.RawMessage) (fields []string, keeps bool) {
	keeps = jsondoc.HasOnly(patch, append(slices.Clip(Preferences), "sheet")...)
	if settings.Sheets == Anyone {
		return append(slices.Clip(Preferences), "sheet"), keeps
	}
	if sheet := jsondoc.AsObject(patch)["sheet"]; sheet != nil {
		keeps = keeps && len(jsondoc.AsObject(sheet)) > 0 && jsondoc.HasOnly(sheet, r.SheetPreferences...)
	}
	return slices.Concat(Preferences, pluck(r.SheetPreferences, func(name string) string { return "sheet." + name })), keeps
}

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
		patched, err := c.referee.PatchedSetup(c.Setup, args.Patch)
		c.Reject(fault.Under("/patch", err))
		if jsondoc.Has(args.Patch, "settings") || jsondoc.Has(args.Patch, "options") && (err != nil || !fillsIn(patched.Options, c.Options)) {
			c.ClaimEveryone()
		} else {
			c.goesThrough()
		}
	},
	Do: func(p *Play, args PatchArgs) Outcome {
		old := p.Setup
		p.Setup, _ = p.job.referee.PatchedSetup(old, args.Patch)
		p.Emit(RuleGameMaster, func(Sight) Story {
			return Tell(EncounterUpdated{}, "The game master updates the encounter%s.", listed(changes(jsondoc.MustEncode(old), jsondoc.MustEncode(p.Setup))))
		})
		return Done
	},
}

func (j *Job) senderTitle() string {
	if !j.ledger.ByPlayer {
		return "The game master"
	}
	return "A player"
}
