// Package perils is Burton Choinski's grappling house rules for Powers & Perils,
// in both of their wordings.
package perils

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// Ruleset is the game, for the engine to referee.
var Ruleset = &engine.Ruleset{
	ID:   "perils",
	Name: "Powers & Perils",
	Description: "Grappling for Powers & Perils: a damage roll becomes control over the target, who must beat it or wear it down to get free. " +
		"The game master is asked for whatever of Book II is not in options.combat_table and options.damage. " +
		"To play without the book, set options.figures to approximate.",
	Credit: "House rules and approximate combat table by Burton Choinski (powersandperils.org). Clinch is unofficial.",

	Rules:      rules,
	Moves:      []engine.AnyMove{grapple, improve, squeeze, escape, act, strike, recoverGuard, basic.Release, basic.Declare, basic.Pass, basic.NextRound, setHold},
	RollNames:  []string{attackRoll, damageRoll, reversalAttackRoll, reversalDamageRoll},
	EntryForms: []string{resultFromOwnTable.Form},
	Values:     map[string][]string{"with": {withFists, withWeapon}},
	Choices: []engine.ChoiceName{
		{Name: acceptHitChoice, Options: []string{engine.Yes, engine.No}},
		{Name: reverseChoice, Options: []string{engine.Yes, engine.No}},
		{Name: secondHolderChoice, Options: []string{}},
		{Name: resultChoice, Options: resultIDs, GameMaster: true},
	},
	Conditions:    []string{string(basic.MayAct), down, dead},
	ConditionsOf:  conditionsOf,
	ConditionRule: ruleDown,
	Precedence: []fault.Code{
		engine.TargetDead, engine.ActorHeld, engine.AlreadyHolding, engine.NotHolding, engine.NotHeld, engine.NoWeapon, nothingToRecover,
	},
	Turns:       basic.Turns,
	Display:     display,
	Handover:    engine.Handover{Marks: []engine.Mark{basic.MayAct}},
	Tactics:     tactics,
	Holds:       holds,
	Effects:     effects,
	DamageKinds: []string{realDamage, subdualDamage},
	UsualRoll:   "1d100",

	NewSheet:   newSheet,
	NewOptions: newOptions,
	Hurt:       hurt,
	Heal:       heal,
	Altered:    basic.Altered,
	AfterScene: afterScene,
}

// The names of the rolls.
const (
	attackRoll         = "attack"
	damageRoll         = "damage"
	reversalAttackRoll = "reversal_attack"
	reversalDamageRoll = "reversal_damage"
)

// The names of the choices.
const (
	acceptHitChoice    = "accept_hit"
	reverseChoice      = "reverse"
	secondHolderChoice = "second_holder"
	resultChoice       = "result"
)

// The ways in which a command ends.
const (
	missed    engine.Outcome = "missed"
	held      engine.Outcome = "held"
	warded    engine.Outcome = "warded"
	felled    engine.Outcome = "felled"
	noControl engine.Outcome = "no_control"
	regripped engine.Outcome = "regripped"
	lostGrip  engine.Outcome = "lost_grip"
	squeezed  engine.Outcome = "squeezed"
	stillHeld engine.Outcome = "still_held"
	loosened  engine.Outcome = "loosened"
	shed      engine.Outcome = "shed"
	escaped   engine.Outcome = "escaped"
	reversed  engine.Outcome = "reversed"
	mayAct    engine.Outcome = "may_act"
	struck    engine.Outcome = "hit"
	blocked   engine.Outcome = "blocked"
)
