package dnd5e

import "github.com/clinch-rpg/clinch/internal/engine"

const (
	ruleTurn       = "dnd5e.turn"
	ruleOrder      = "dnd5e.order"
	ruleCost       = "dnd5e.cost"
	ruleOngoing    = "dnd5e.ongoing"
	ruleD20        = "dnd5e.d20"
	ruleConditions = "dnd5e.conditions"
	ruleAttack     = "dnd5e.attack"
	ruleDamage     = "dnd5e.damage"
	ruleGrapple    = "dnd5e.grapple"
	ruleLimbs      = "dnd5e.limbs"
	ruleShove      = "dnd5e.shove"
	ruleEscape     = "dnd5e.escape"
	ruleStrike     = "dnd5e.strike"
	ruleSeize      = "dnd5e.seize"
	ruleSwallow    = "dnd5e.swallow"
	ruleGrappler   = "dnd5e.grappler"
	ruleMove       = "dnd5e.move"
	rulePlace      = "dnd5e.place"
)

var rules = []engine.Rule{
	{ID: engine.RuleRound, Origin: engine.Ruling,
		Text: "Play opens in round 1. A latecomer has a turn in the round that it joins, and has spent nothing."},
	{ID: engine.RuleAction, Origin: engine.Ruling,
		Text: "A command uses up its cost whether or not it succeeds. A combatant who is down can be the actor of no command."},
	{ID: engine.RuleDeclare, Origin: engine.Ruling,
		Text: "Nothing has to be declared, so declare is only a line in the log."},
	{ID: engine.RuleDown, Origin: engine.Ruling,
		Text: "Going down does not free the held. Death, removal and the end of the encounter each end holds on both sides. The dead cannot be targeted, and only a patch brings them back."},
	{ID: ruleTurn, Origin: engine.Ruling,
		Text: "Everyone alive has one turn in a round. It ends with end_turn, when the game master starts another, or by itself if its owner is incapacitated or gone. Before a new round opens, the turns that nobody started are run through, highest initiative first, so that nothing which happens on a turn is skipped."},
	{ID: ruleOrder, Origin: engine.Ruling,
		Text: "In free order anyone may act at any time, and turns only time the effects. In initiative order each turn starts as the one before ends, and others may only use a reaction, let go, declare or roll. The order is not fixed until someone first spends something, or a turn is ended or chosen."},
	{ID: ruleCost, Origin: engine.FromBase,
		Text: "A creature has an action, a bonus action, a reaction and its speed in feet. The action can be taken as attacks, as many as the sheet gives, and a grapple or a shove is one of them. Escaping and pinning take the whole action. The reaction comes back at the start of its owner's turn.",
		Rulings: []string{
			"Everything else comes back when a round opens, even for someone who is down.",
			"A grapple, shove or strike may be paid for with the bonus action or the reaction. Clinch takes the sender's word that some feature allows it.",
		}},
	{ID: ruleOngoing, Origin: engine.FromText,
		Text: "Some holds hurt their captive in every round, as the holder's turn starts or ends, or as the captive's starts. When several are due together, the oldest hold goes first."},
	{ID: ruleD20, Origin: engine.FromBase,
		Text:    "Attacks, checks and saving throws add a bonus to a d20, and succeed by reaching the Armor Class or DC. With Advantage the better of two dice counts, and with Disadvantage the worse; having both is like having neither. On an attack alone, a natural 20 is a critical hit and a natural 1 a miss.",
		Rulings: []string{"Advantage or Disadvantage that Clinch cannot know of is sent as the choice edge, and applies to all of that combatant's d20s in the command."}},
	{ID: ruleConditions, Origin: engine.FromBase,
		Text: "Someone at 0 hit points is unconscious, and so prone. The paralyzed, stunned and unconscious are incapacitated, and fail every Strength and Dexterity save. The incapacitated can do nothing. The poisoned make checks with Disadvantage, as the restrained do Dexterity saves. Rage gives Advantage on Strength checks and saves. No hold, shove or swallower gives a creature a condition to which it is immune."},
	{ID: ruleAttack, Origin: engine.FromBase,
		Text: "An attack has Advantage on the blinded, paralyzed, restrained, stunned or unconscious, and in melee on the prone. A Grappler has it on its captive, and so do some monsters. It has Disadvantage if the attacker is blinded, poisoned, prone or restrained, or shoots at someone prone; and in 2024, if a grappled attacker aims at anyone but its grappler. Every melee hit on the paralyzed or unconscious is critical.",
		Rulings: []string{
			"Every melee attack is taken to be made from within 5 feet.",
			"Someone on either side of a hold makes ranged attacks with Disadvantage.",
		}},
	{ID: ruleDamage, Origin: engine.FromBase,
		Text: "A critical hit doubles the damage dice. No part of the damage is below 0. Each type is halved by a save that allows it, and then meets immunity, resistance and vulnerability, in that order and rounding down. Temporary hit points are lost first. A creature brought to 0 hit points falls, and dies if its sheet says so or if the damage left over is as much as its maximum. Healing lets it act again at once, but does nothing for the dead."},
	{ID: ruleGrapple, Origin: engine.FromText,
		Text:    "A grapple takes a free hand, and a target no more than one size larger. The target picks Strength or Dexterity, or gives in. In 2024 it makes that saving throw against 8 plus the grappler's Strength modifier and proficiency bonus, and must later reach the same DC to escape. In 2014 it sets Athletics or Acrobatics against the grappler's Athletics, and wins a tie.",
		Rulings: []string{"In 2014 too a target may give in, and one that is incapacitated is held with no contest."}},
	{ID: ruleLimbs, Origin: engine.FromText,
		Text: "Each hand, claw or tentacle holds one creature, so a holder may have several captives, and may be held itself. Once all the limbs of an attack are full, it reaches only their captives. Fists need no free hand to strike. An incapacitated holder loses its grapples."},
	{ID: ruleShove, Origin: engine.FromText,
		Text:    "A shove is resisted as a grapple is, and needs no free hand. It knocks the target prone, or pushes it 5 feet.",
		Rulings: []string{"A push breaks every grapple that the target is in, as holder or captive, unless it was taken with a reach of more than 5 feet."}},
	{ID: ruleEscape, Origin: engine.FromText,
		Text: "A captive spends its action on an Athletics or Acrobatics check to leave one grapple. It must reach the escape DC or, where the hold has none, beat the holder's Athletics check. Powerful Build gives it Advantage, and some holds give Disadvantage."},
	{ID: ruleStrike, Origin: engine.FromBase,
		Text: "A strike is an attack roll, a saving throw by the target, or neither, as the attack on the sheet says. Fists attack with Strength and proficiency, and add Strength to their bludgeoning damage. With Martial Arts, Dexterity takes its place where that is better, in the 2024 grapple DC as well."},
	{ID: ruleSeize, Origin: engine.FromText,
		Text: "Many monsters grapple with an attack. After its damage, a target that is alive, small enough and not immune is held with no further roll. Some attacks hold in place of their damage, if the attacker wishes."},
	{ID: ruleSwallow, Origin: engine.FromText,
		Text: "A swallowing attack takes a grappled target inside, or one that fails a save, if it is small enough and there is room. All its other holds end. It can then strike only the swallower, and nobody can reach it. If it has dealt enough damage when its turn ends, the swallower must make a Constitution save or bring up everyone inside. Those who come out land prone.",
		Rulings: []string{
			"The damage counts from the captive's being swallowed, or from the end of its last turn. It is taken after resistances, and includes temporary hit points.",
			"An incapacitated swallower keeps its captives. They are out at once if it dies or lets them go, or if the game master separates them.",
		}},
	{ID: ruleGrappler, Origin: engine.FromText,
		Text: "In 2024, once a round, a Grappler whose fists hit with one of its attacks may try a grapple with the same blow. In 2014 it may spend its action on a second contest to pin its captive, which restrains them both until the hold ends."},
	{ID: ruleMove, Origin: engine.FromText,
		Text:    "Each foot of movement costs a foot more for crawling, and another for dragging a captive who is not at least two sizes smaller. In 2024 a Tiny captive costs nothing, and a Grappler drags anyone up to its own size freely. Standing up costs half the speed. The grappled, swallowed and restrained cannot move or stand.",
		Rulings: []string{"The halved speed of 2014 is counted as that extra foot."}},
	{ID: rulePlace, Origin: engine.Ruling,
		Text: "The game master may place a bare-handed grapple without regard to hands, size or immunity, and may correct the escape DC of any grapple. The holder must be able to act, and neither side swallowed."},
}
