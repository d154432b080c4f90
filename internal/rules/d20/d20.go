// Package d20 has what the games of the d20 family share: turns, a roll against a
// DC, damage, hit points, sizes, and the commands that are the same in each. Its
// part of the contract is api/spec/games/d20.yaml.
package d20

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// The family's refusals.
const (
	Incapacitated fault.Code = "incapacitated"
	LacksFeature  fault.Code = "lacks_feature"
	OutOfReach    fault.Code = "out_of_reach"
	TooLarge      fault.Code = "too_large"
	NoFreeLimb    fault.Code = "no_free_limb"
	NotProne      fault.Code = "not_prone"
	NoMovement    fault.Code = "no_movement"
)

// CommonRules take the place of the engine's, in a game that has [Turns].
var CommonRules = []engine.Rule{
	{ID: engine.RuleRound, Origin: engine.Ruling,
		Text: "Play opens in round 1. A latecomer has a turn in the round that it joins, and has spent nothing."},
	{ID: engine.RuleAction, Origin: engine.Ruling,
		Text: "A command uses up its cost whether or not it succeeds. A combatant who is down can be the actor of no command."},
	{ID: engine.RuleDeclare, Origin: engine.Ruling,
		Text: "Nothing has to be declared, so declare is only a line in the log."},
	{ID: engine.RuleDown, Origin: engine.Ruling,
		Text: "Going down does not free the held. Death, removal and the end of the encounter each end holds on both sides. The dead cannot be targeted, and only a patch brings them back."},
}

// NoDeclarations returns a [engine.Ruleset.CheckSettings] for a game, which it names.
func NoDeclarations(game string) func(engine.Settings) error {
	return func(settings engine.Settings) error {
		if settings.Declarations {
			return fault.At("/declarations", "%s has no declarations; leave this out, or send false", game)
		}
		return nil
	}
}

// Declare only ever writes to the log. It is given the game's check that neither side is out of reach.
func Declare(mustReach func(c *engine.Check, sides ...*engine.Combatant)) engine.Move[engine.NoArgs] {
	move := basic.Declare
	move.Check = func(c *engine.Check, _ engine.NoArgs) { mustReach(c, c.Actor, c.Target) }
	return move
}

var alwaysDone = []engine.Outcome{engine.Done}
