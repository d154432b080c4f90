// Package vampire is the revised grappling rules for Vampire: The Masquerade,
// 5th edition, with as much of the base game as a scene needs.
package vampire

import (
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// Ruleset is the game.
var Ruleset = &engine.Ruleset{ //nolint:gosec // Credit is an author's, not a credential
	ID:          "vampire",
	Name:        "Vampire: The Masquerade, 5th edition",
	Description: "Revised grappling: opposed pools of d10s start a hold, and a contest in each later round decides what comes of it.",
	Credit:      `"Revised Grappling Rules", by the contributors to the V5 Homebrew Wiki (v5homebrew.com). Clinch is unofficial.`,

	Rules: rulebook,
	Moves: []engine.AnyMove{grapple, strike, contest, act, activate, deactivate, check, rouseBlood, mend, move,
		basic.Release, basic.Declare, basic.Pass, basic.NextRound, setHold},
	RollNames:  []string{poolRoll, rerollRoll, rouseRoll},
	Unmodified: []string{rerollRoll, rouseRoll},
	EntryForms: []string{asSuccesses},
	Choices: []engine.ChoiceName{
		{Name: defenseChoice, Options: []string{dodge, brawl, withWeapon, noDefense}},
		{Name: disengageChoice, Options: yesOrNo},
		{Name: surgeChoice, Options: yesOrNo},
		{Name: rerollChoice, Options: []string{noReroll, rerollFailures, rerollForCriticals, rerollTens}},
		{Name: maneuverChoice, Options: []string{crush, withWeapon, withBite, feed, immobilize, keepHold, release}},
		{Name: escapeChoice, Options: []string{breakFree, turn}},
		{Name: lethalChoice, Options: yesOrNo},
		{Name: allowChoice, Options: yesOrNo, GameMaster: true},
	},
	Conditions:     []string{immobilized, impaired, down, torpor, staked},
	ConditionsOf:   conditionsOf,
	ConditionRule:  ruleTrack,
	DownWords:      downWords,
	ConditionWords: map[string]string{torpor: "in torpor"},
	Precedence: []fault.Code{
		engine.TargetDead, useContest, engine.ActorHeld, engine.AlreadyHolding, engine.NotHolding, engine.NotHeld,
		justEscaped, engine.NoWeapon, cannotBite, cannotActivate,
	},
	Turns:       basic.Turns,
	Display:     display,
	Tactics:     tactics,
	Holds:       holds,
	Effects:     effects,
	DamageKinds: []string{superficial, aggravated, willpowerSuperficial, willpowerAggravated},
	UsualRoll:   "1d10",

	NewSheet:         newSheet,
	CompletePatch:    completePatch,
	SheetPreferences: []string{"ask"},
	NewOptions:       newOptions,
	Hurt:             hurt,
	Heal:             heal,
	Altered:          basic.Altered,
	AfterScene:       afterScene,
}

var yesOrNo = []string{engine.Yes, engine.No}

// The game's own refusals.
const (
	useContest     fault.Code = "use_contest"
	justEscaped    fault.Code = "just_escaped"
	cannotBite     fault.Code = "cannot_bite"
	cannotActivate fault.Code = "cannot_activate"
)

// The game's outcomes.
const (
	outcomeHeld        engine.Outcome = "held"
	outcomeRepelled    engine.Outcome = "repelled"
	outcomeMissed      engine.Outcome = "missed"
	outcomeHit         engine.Outcome = "hit"
	outcomeCountered   engine.Outcome = "countered"
	outcomeTraded      engine.Outcome = "traded"
	outcomeTied        engine.Outcome = "tied"
	outcomeDamaged     engine.Outcome = "damaged"
	outcomeBitten      engine.Outcome = "bitten"
	outcomeFed         engine.Outcome = "fed"
	outcomeImmobilized engine.Outcome = "immobilized"
	outcomeKept        engine.Outcome = "kept"
	outcomeReleased    engine.Outcome = "released"
	outcomeBrokeFree   engine.Outcome = "broke_free"
	outcomeTurned      engine.Outcome = "turned"
	outcomePassed      engine.Outcome = "passed"
	outcomeFailed      engine.Outcome = "failed"
	outcomeDenied      engine.Outcome = "denied"
)

type options struct {
	Printing    string `json:"printing"`
	ClawsInHold string `json:"claws_in_hold"`
}

func newOptions(doc json.RawMessage) (engine.Options, error) {
	o := &options{Printing: "current", ClawsInHold: aggravated}
	if err := json.Unmarshal(doc, o); err != nil {
		return nil, fault.At("", "these are not Vampire options: %v", err)
	}
	return o, nil
}

func optionsOf(p *engine.Play) *options { return p.Options.(*options) }

func (*options) Warnings() []engine.Warning { return nil }

func (o *options) firstPrinting() bool { return o.Printing == "2018" }
