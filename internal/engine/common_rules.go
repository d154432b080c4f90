package engine

// Origin says where a rule comes from.
type Origin string

// The origins of a rule.
const (
	FromText Origin = "text"   // the grappling rules themselves
	FromBase Origin = "base"   // the base game, which they assume
	Ruling   Origin = "ruling" // this project's decision
)

// Rule describes a rule to readers. What this project decided, and what comes
// from the base game, stand apart from Text so that neither passes for the
// author's.
type Rule struct {
	ID      string   `json:"id"`
	Origin  Origin   `json:"mark"`
	Text    string   `json:"text"`
	Rulings []string `json:"rulings"`
	Base    []string `json:"base"`
}

// The ids of the rules that every ruleset shares.
const (
	RuleRound      = "common.round"
	RuleAction     = "common.action"
	RuleOrder      = "common.order"
	RuleDeclare    = "common.declare"
	RuleForce      = "common.force"
	RuleOneRole    = "common.one-role"
	RuleRelease    = "common.release"
	RuleSeparate   = "common.separate"
	RuleDown       = "common.down"
	RuleGameMaster = "common.table"
	RuleHidden     = "common.hidden"
	RuleEffect     = "common.effect"
)

var commonRules = []Rule{
	{ID: RuleRound, Origin: Ruling,
		Text: "Play opens in round 1. Each next_round hands one action to every combatant who is not down, and resets whatever is counted by the round. A latecomer arrives with an action."},
	{ID: RuleAction, Origin: Ruling,
		Text: "A command that costs an action uses it up whether or not it succeeds, unless its own rule makes an exception; pass uses it on nothing. A combatant who is down has no action and can be the actor of no command."},
	{ID: RuleOrder, Origin: Ruling,
		Text: "In free order, anyone who has an action may take it. In initiative order, the turn belongs to the highest initiative that still has an action, the earlier arrival winning a tie, and the others must wait for it."},
	{ID: RuleDeclare, Origin: FromText,
		Text: "An attacker says that it means to grapple before dice are rolled.",
		Rulings: []string{
			"Normally the grapple command counts as the declaration, and declare is only a line in the log.",
			"With the declarations setting on, each combatant may declare once a round, before the first action is spent. It can then grapple only the target that it named, and cannot strike. A forced declaration replaces the earlier one.",
		}},
	{ID: RuleForce, Origin: Ruling,
		Text: "For one command, a game master may set aside no_action, not_your_turn, not_declared, too_late, too_soon and once_per_round, and no other refusal. The log records it."},
	{ID: RuleOneRole, Origin: Ruling,
		Text: "Nobody holds two others, or holds while being held. So the held cannot grapple, a holder lets go before going for someone new, and a holder who is seized loses its own grip. Nobody can be its own target."},
	{ID: RuleRelease, Origin: FromText,
		Text: "A holder can let go whenever it likes, at no cost."},
	{ID: RuleSeparate, Origin: FromText,
		Text: "Interference from outside can break up a grapple: separate ends each hold that its target is part of, or only those that it shares with the one named in from."},
	{ID: RuleDown, Origin: Ruling,
		Text: "Going down costs a holder its hold, but does not free the held. Death, removal and the end of the encounter each end holds on both sides, and the dead cannot be targeted. Healing lifts down and dead; the action comes back with the next round."},
	{ID: RuleHidden, Origin: Ruling,
		Text: "A hidden combatant is unknown to the other players, and so is whatever it does alone. It appears as soon as a command brings it together with anyone else, and its sheet stays secret. Nobody in a hold can hide."},
	{ID: RuleEffect, Origin: Ruling,
		Text: "An effect adds to its bearer's rolls, or lies over its sheet, until its rounds run out, its source goes down or leaves, it is ended, or the encounter is. It never changes wounds or maximum health. One with the same id replaces it, and of several with the same preset only the latest adds to a roll."},
	{ID: RuleGameMaster, Origin: Ruling,
		Text: "The game master runs the table: it starts and ends the encounter, adds, changes and removes combatants, places holds, deals and heals damage from outside, and takes commands back. Anyone may roll dice for the record."},
}
