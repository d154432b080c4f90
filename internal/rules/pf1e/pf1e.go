// Package pf1e is grappling in the first edition of Pathfinder.
package pf1e

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Ruleset is the game, for the engine to referee.
var Ruleset = &engine.Ruleset{
	ID:   "pf1e",
	Name: "Pathfinder, first edition",
	Description: "Grappling, pinning, tying, grabbing and swallowing in Pathfinder's first edition, with the turns and attacks around them. " +
		"It has no map, spell list or other maneuvers. POST /v1/imports/character reads a stat block.",
	Credit: "Clinch uses trademarks and/or copyrights owned by Paizo Inc., used under Paizo's Community Use Policy (paizo.com/licenses/communityuse). " +
		"We are expressly prohibited from charging you to use or access this content. " +
		"Clinch is not published, endorsed, or specifically approved by Paizo. " +
		"For more information about Paizo Inc. and Paizo products, visit paizo.com.",

	Rules:   rules,
	Without: []string{engine.RuleOneRole, engine.RuleOrder},
	Moves: []engine.AnyMove{
		grapple, maintain, pin, tie, swallow, escape, strike, aid, walk, stand, d20.Release, pass, turns.EndTurn(),
		d20.Declare(mustBeOutside), turns.StartTurn(), turns.NextRound(), setHold,
	},
	RollNames:  rollNames,
	EntryForms: []string{"natural"},
	Choices: []engine.ChoiceName{
		{Name: opportunityChoice, Options: []string{engine.Yes, engine.No}},
		{Name: grabChoice, Options: []string{engine.Yes, withLimb, engine.No}},
		{Name: skillChoice, Options: []string{byManeuver, byEscapeArtist}},
		{Name: reverseChoice, Options: []string{engine.No, engine.Yes}},
	},
	Values: map[string][]string{"using": {reaction}},
	Precedence: []fault.Code{
		d20.Incapacitated, engine.TargetDead, engine.NoWeapon, d20.LacksFeature, d20.OutOfReach,
		engine.ActorHeld, engine.AlreadyHolding, alreadyHeld, engine.NotHolding, engine.NotHeld,
		d20.TooLarge, d20.NoFreeLimb, d20.NotProne, d20.NoMovement,
	},
	UsualRoll: "1d20",

	Turns:   turns.ForEngine(hasAction, func(c *engine.Check) { mustBeAble(c, c.Actor) }, turnRolls),
	Holds:   engine.Holds{Read: readHold, Check: checkHold, SecretFields: []string{"attack", "cut"}, Tied: isBound, Untie: untie},
	Effects: effects,
	Tactics: tactics,
	Display: display,

	Handover: d20.Handover(aided),

	Conditions:     allConditions,
	ConditionsOf:   conditionsOf,
	ConditionWords: map[string]string{FlatFooted: "flat-footed"},
	ConditionRule:  ruleConditions,

	NewSheet:      readSheet,
	NewOptions:    func(json.RawMessage) (engine.Options, error) { return &options{}, nil },
	CheckSettings: d20.NoDeclarations("Pathfinder"),
	AfterScene:    afterScene,

	DamageKinds: slices.Concat(DamageTypes, []string{Nonlethal}),
	Hurt:        hurt,
	Heal:        heal,
	CanHeal:     d20.HealsTheLiving(ruleDamage),
	Altered:     altered,
}

// The names of the rolls.
const (
	attackRoll    = "attack"
	confirmRoll   = "confirm"
	checkRoll     = "check"
	damageRoll    = "damage"
	constrictRoll = "constrict"
	ongoingRoll   = "ongoing"
)

var rollNames = []string{attackRoll, confirmRoll, checkRoll, damageRoll, constrictRoll, ongoingRoll}

// The names of the choices.
const (
	opportunityChoice = "opportunity"
	grabChoice        = "grab"
	skillChoice       = "skill"
	reverseChoice     = "reverse"
)

// The ways in which a command ends, besides in the conditions pinned, bound and swallowed.
const (
	missed    engine.Outcome = "missed"
	hit       engine.Outcome = "hit"
	held      engine.Outcome = "held"
	resisted  engine.Outcome = "resisted"
	countered engine.Outcome = "countered"
	kept      engine.Outcome = "kept"
	lostGrip  engine.Outcome = "lost_grip"
	stillHeld engine.Outcome = "still_held"
	loosened  engine.Outcome = "loosened"
	escaped   engine.Outcome = "escaped"
	reversed  engine.Outcome = "reversed"
)

const bothSides = engine.Actor | engine.Target

var alwaysDone = []engine.Outcome{engine.Done}

// alreadyHeld is the game's own refusal.
const alreadyHeld fault.Code = "already_held"

// The game has no options.
type options struct{}

// Warnings is empty: no figure here is a stand-in.
func (*options) Warnings() []engine.Warning { return []engine.Warning{} }
