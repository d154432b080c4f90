// Package dnd5e is grappling in the fifth edition, by its 2014 and 2024 rules.
package dnd5e

import (
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Ruleset is the game, for the engine to referee.
var Ruleset = &engine.Ruleset{
	ID:   "dnd5e",
	Name: "Fifth edition",
	Description: "Grappling, shoving and swallowing in the fifth edition, by its 2024 or 2014 rules, with the turns and attacks around them. " +
		"It has no map or spell list. POST /v1/imports/character reads a monster's stat block.",
	Credit: "This work includes material from the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, " +
		"available at https://www.dndbeyond.com/srd and licensed under the Creative Commons Attribution 4.0 International License, " +
		"https://creativecommons.org/licenses/by/4.0/legalcode. Clinch restates the rules and adds rulings. It is unofficial.",

	Rules:   rules,
	Without: []string{engine.RuleOneRole, engine.RuleOrder},
	Moves: []engine.AnyMove{
		grapple, shove, pin, escape, rescue, strike, walk, stand, d20.Release, pass, turns.EndTurn(), save, deathSave, teleport,
		declare, turns.StartTurn(), turns.NextRound(), setHold,
	},
	RollNames:  rollNames,
	EntryForms: []string{"natural"},
	Choices: []engine.ChoiceName{
		{Name: abilityChoice, Options: []string{string(Strength), string(Dexterity), none}},
		{Name: grabChoice, Options: []string{engine.Yes, engine.No}},
		{Name: resistChoice, Options: []string{engine.Yes, engine.No}},
		{Name: edgeChoice, Options: []string{none, advantage, disadvantage}, Modifier: true},
	},
	Precedence: []fault.Code{
		d20.Incapacitated, engine.TargetDead, engine.NoWeapon, d20.LacksFeature, d20.OutOfReach,
		engine.AlreadyHolding, engine.NotHolding, engine.NotHeld, d20.TooLarge, d20.NoFreeLimb, d20.NotProne, notDown, d20.NoMovement,
	},
	UsualRoll: "1d20",

	Turns:   turns.ForEngine(hasAction, canAct, settlingRolls),
	Tactics: tactics,

	Holds: engine.Holds{Read: readHold, Check: checkHold, SecretFields: []string{"attack", "escape_dc", "limb"}, Ended: comeOut},

	Effects:  effects,
	Display:  display,
	Handover: d20.Handover(hitsLanded, dealtInside),

	Conditions:    allConditions,
	ConditionsOf:  conditionsOf,
	ConditionRule: ruleConditions,

	NewSheet:      readSheet,
	NewOptions:    readOptions,
	CheckSettings: d20.NoDeclarations("the fifth edition"),
	Closing:       endRages,
	AfterScene:    afterScene,

	DamageKinds: damageKinds,
	Hurt:        hurt,
	Heal:        heal,
	CanHeal:     d20.HealsTheLiving(ruleDamage),
	Altered:     altered,
}

// The names of the rolls.
const (
	attackRoll      = "attack"
	checkRoll       = "check"
	saveRoll        = "save"
	damageRoll      = "damage"
	ongoingRoll     = "ongoing"
	regurgitateRoll = "regurgitate"
)

var rollNames = []string{attackRoll, checkRoll, saveRoll, damageRoll, ongoingRoll, regurgitateRoll}

// The names of the choices, and their options.
const (
	abilityChoice = "ability"
	grabChoice    = "grab"
	resistChoice  = "resist"
	edgeChoice    = "edge"

	none         = "none"
	advantage    = "advantage"
	disadvantage = "disadvantage"
)

// The ways in which a command ends.
const (
	missed    engine.Outcome = "missed"
	resisted  engine.Outcome = "resisted"
	hit       engine.Outcome = "hit"
	held      engine.Outcome = "held"
	swallowed engine.Outcome = "swallowed"
	shoved    engine.Outcome = "shoved"
	pinned    engine.Outcome = "pinned"
	stillHeld engine.Outcome = "still_held"
	shed      engine.Outcome = "shed"
	escaped   engine.Outcome = "escaped"
	passed    engine.Outcome = "passed"
	failed    engine.Outcome = "failed"
)

var alwaysDone = []engine.Outcome{engine.Done}

// notDown is the game's own refusal.
const notDown fault.Code = "not_down"

type options struct {
	Edition string `json:"edition"`
}

func readOptions(doc json.RawMessage) (engine.Options, error) {
	o := &options{Edition: "2024"}
	if err := json.Unmarshal(doc, o); err != nil {
		return nil, fault.At("", "these are not fifth-edition options: %v", err)
	}
	return o, nil
}

// Warnings is empty: no figure here is a stand-in.
func (*options) Warnings() []engine.Warning { return []engine.Warning{} }

func in2014(s *engine.State) bool { return s.Options.(*options).Edition == "2014" }
