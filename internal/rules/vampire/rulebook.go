package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

const (
	rulePool         = "vampire.pool"
	ruleResult       = "vampire.result"
	ruleSurge        = "vampire.surge"
	ruleReroll       = "vampire.reroll"
	ruleActivate     = "vampire.activate"
	ruleDeactivate   = "vampire.deactivate"
	ruleCheck        = "vampire.check"
	ruleRouse        = "vampire.rouse"
	ruleDefense      = "vampire.defense"
	ruleGrapple      = "vampire.grapple"
	ruleStrike       = "vampire.strike"
	ruleBite         = "vampire.bite"
	ruleStake        = "vampire.stake"
	ruleContest      = "vampire.contest"
	ruleProwess      = "vampire.prowess"
	ruleManeuver     = "vampire.maneuver"
	ruleCrush        = "vampire.crush"
	ruleFeed         = "vampire.feed"
	ruleImmobilize   = "vampire.immobilize"
	ruleDefenseless  = "vampire.defenseless"
	ruleEscape       = "vampire.escape"
	ruleRelinquish   = "vampire.relinquish"
	ruleAct          = "vampire.act"
	ruleMany         = "vampire.many"
	ruleAttackDamage = "vampire.attack-damage"
	ruleDamageType   = "vampire.damage-type"
	ruleArmor        = "vampire.armor"
	ruleSuperficial  = "vampire.superficial"
	ruleTrack        = "vampire.track"
)

var rulebook = []engine.Rule{
	{ID: rulePool, Origin: engine.FromBase,
		Text: "A pool has one d10 for each dot of an Attribute and a Skill, with bonuses and modifiers, and never fewer than 1 or more than 100. Hunger dice stand in for as many of them as the roller has Hunger. A die succeeds on 6 and up, and two 10s together are worth 4. A Grappling specialty is an extra die for starting a grapple and in contests; being impaired costs 2 dice, except in a frenzy."},
	{ID: ruleResult, Origin: engine.FromBase,
		Text: "To win is to beat the opponent's successes or reach the Difficulty, and the margin is the difference. A win with two 10s is a critical, and a messy one if a Hunger die shows a 10. Short of a win, a 1 on a Hunger die is a bestial failure, and otherwise no successes is a total failure. What these mean is left to the Storyteller."},
	{ID: ruleSurge, Origin: engine.FromBase,
		Text: "A vampire whose Hunger is under 5 can add a Blood Surge to a pool: 1 die at Blood Potency 0, and 1 more at each odd level from there. The 2018 printing gives a die less, and a surge of no dice cannot be made. Once the pools are final it makes a Rouse check, and gains 1 Hunger unless the die shows 6 or more."},
	{ID: ruleReroll, Origin: engine.FromBase,
		Text: "For 1 Superficial Willpower, a side rolls up to three of its regular dice again, once, the actor deciding first. It picks its failures, or anything but 10s (failures first), or its 10s. Hunger dice always stand. It takes a Willpower box that is not Aggravated, and a pool whose faces are known."},
	{ID: ruleActivate, Origin: engine.FromBase,
		Text: "A vampire under Hunger 5 turns on a power that it knows for the rest of the encounter. That takes a Rouse check and no action. The check is the better of two dice when the power's level is no more than half the Blood Potency, rounded up."},
	{ID: ruleDeactivate, Origin: engine.FromBase,
		Text: "An active power can be let go at any time, with no action and no roll."},
	{ID: ruleCheck, Origin: engine.FromBase,
		Text: "Any other roll is a check: a pool that the sender has counted, impairment and all, against a Difficulty of 1 unless another is given. It takes no action, and allows a Blood Surge and a re-roll. One made without Hunger, as for frenzy, has neither Hunger dice nor a surge."},
	{ID: ruleRouse, Origin: engine.FromBase,
		Text: "A vampire under Hunger 5 can make a Rouse check of one die at any time, gaining 1 Hunger unless it shows 6 or more. Once a round, such a check can mend Superficial Health: 1 box at Blood Potency 0 or 1, 2 at 2 or 3, 3 from 4 to 7, 4 at 8 or 9, and 5 at 10."},
	{ID: ruleDefense, Origin: engine.FromText,
		Text: "Whoever is attacked picks a pool to answer with: a dodge (Dexterity + Athletics), fists (Strength + Brawl) or a weapon (Dexterity + Melee). For any other pool that suits, add a modifier to one of these.",
		Base: []string{
			"Two-handed weapons use Strength + Melee, and firearms at close quarters Strength + Firearms.",
			"Against someone who is down, or who offers no defense, the attack has Difficulty 1.",
			"Fists and weapons fight back, which uses the defender's action. Nobody fights back while held, or against a shot from a distance.",
			"A defense is one die smaller for every defense or contest that the defender has already rolled this round.",
		}},
	{ID: ruleGrapple, Origin: engine.FromText,
		Text: "The grappler rolls Strength + Brawl against the defense. Winning gives a hold and deals no damage. A defender who fights back and wins hurts the grappler as in any other attack.",
		Rulings: []string{
			"Whoever is taken in a hold loses its action.",
			"A tie is no hold. A defender who fought back to a tie, with at least one success, lands a blow at margin 1.",
		}},
	{ID: ruleStrike, Origin: engine.FromBase,
		Text: "An ordinary attack uses Strength + Brawl for fists or fangs, or the weapon's pool. Whichever side wins deals damage, unless it only dodged; when both were fighting and they tie, each lands a blow at margin 1. Someone held can strike at its holders alone, never from a distance, and at nobody while immobilized.",
		Rulings: []string{
			"A tie at no successes is a miss. Any other tie against a dodge hits, at margin 0.",
			"A shot from a distance uses Dexterity + Firearms.",
			"A holder cannot strike the one it holds, and calls a contest instead. It may fight back when that one strikes, and keeps the hold.",
		}},
	{ID: ruleBite, Origin: engine.FromBase,
		Text: "A vampire's bite always deals exactly 2 Aggravated, through any armor. Aiming one as a strike loses a success, or 2 dice in the 2018 printing, except with Feral Weapons active."},
	{ID: ruleStake, Origin: engine.FromBase,
		Text: "A stake is aimed at the heart with Dexterity + Melee, at a cost of 2 successes, and wounds as a sharp weapon of rating 0. Damage of 5 or more leaves a vampire staked: it cannot act, defend itself or hold anyone until a patch takes the stake out.",
		Rulings: []string{
			"The 5 are counted after Toughness and before halving.",
			"Anyone can have a stake to hand; it need not be on the sheet.",
			"The staked keep up no effect, and count as down in a forecast.",
		}},
	{ID: ruleContest, Origin: engine.FromText,
		Text: "In each round after the one in which a hold began, either side can call for one contest of Strength + Brawl.",
		Rulings: []string{
			"Calling it takes neither an action nor the turn, but both sides have no action afterwards.",
			"After a tie, all is as it was.",
			"A side that has already acted or fought back this round gains nothing by winning, unless the game master forced the contest.",
			"Someone held who is down does not roll, and counts as having no successes.",
		}},
	{ID: ruleProwess, Origin: engine.FromText,
		Text: "Knowing Prowess, even without activating it, adds a die to a contest for every two full dots of Potence.",
		Base: []string{"With Relentless Grasp active, a holder has its Potence in extra successes."}},
	{ID: ruleManeuver, Origin: engine.FromText,
		Text: "A holder who wins a contest does one thing: deals damage, with or without its weapon, bites, feeds, immobilizes, simply holds on, or lets go."},
	{ID: ruleCrush, Origin: engine.FromText,
		Text: "Damage in a hold is the contest's margin, and Potence on top with Prowess active. Weapons and powers can change its type but add no rating, so Feral Weapons deal the bare margin as Aggravated. A bite in a hold has no penalty."},
	{ID: ruleFeed, Origin: engine.FromBase,
		Text:    "A holder who has bitten can go on to drink. That deals a mortal 1 Aggravated, or gives a vampire 1 Hunger, and slakes 1 of the holder's own, down to Hunger 1 (2 from Blood Potency 5, and 3 from 8).",
		Rulings: []string{"There is nothing to drink from a mortal who is down, or from a vampire at Hunger 5."}},
	{ID: ruleImmobilize, Origin: engine.FromText,
		Text: "Someone immobilized stays that way without further rolls, though it can still call a contest. It can move again when the hold ends, or when the holder deals damage, bites, feeds or acts; the holder then needs another win to pin it."},
	{ID: ruleDefenseless, Origin: engine.FromText,
		Text:    "Neither the immobilized nor the holder who pins it can defend, and others attack them at Difficulty 2. The holder may react by letting go, and then defends normally. Against someone who is down the Difficulty is still 1.",
		Rulings: []string{"Of several holders, only one whose own hold immobilizes is without a defense."}},
	{ID: ruleEscape, Origin: engine.FromText,
		Text: "When the held side wins, it either breaks free or turns the grapple. Breaking free returns its action, to use even out of turn, though not against that holder this round. Turning it starts a new hold the other way round, with its first contest next round."},
	{ID: ruleRelinquish, Origin: engine.FromText,
		Text: "A holder gives up its hold by turning on anyone else, before any dice, or by moving more than a meter in all during a round. Moving is no action, and the held cannot do it."},
	{ID: ruleAct, Origin: engine.FromText,
		Text: "Anything else, Dominate for one, is an act, and takes an action. Whether someone immobilized can act or activate a power is up to the Storyteller, and a refusal costs nothing."},
	{ID: ruleMany, Origin: engine.Ruling,
		Text: "Several can hold one combatant, each with its own hold and its own contest. Each defense or contest that a side has already rolled this round costs it a die in the next contest. A holder can undo only its own immobilizing. Until it is down to one holder, the held cannot turn a grapple, and gets no action for breaking free."},
	{ID: ruleAttackDamage, Origin: engine.FromBase,
		Text: "An ordinary attack deals its margin plus the weapon's rating, which is 2 for Feral Weapons. Active Prowess adds Potence to an unarmed blow, and half of it, rounded up, to any weapon but a firearm."},
	{ID: ruleDamageType, Origin: engine.FromBase,
		Text:    "Damage is Superficial unless something makes it Aggravated. Fist of Caine does so against anyone; sharp weapons, Feral Weapons and Lethal Body do so against mortals. An unarmed attacker can hold these powers back with the choice lethal: no.",
		Rulings: []string{"Claws that are held back add no rating, and the blow is halved like any other."}},
	{ID: ruleArmor, Origin: engine.FromBase,
		Text:    "A mortal's armor makes that Aggravated damage Superficial, point for point, in a hold or out of one. It is no help against Fist of Caine, and Lethal Body gets past as much of it as the attacker has Potence.",
		Rulings: []string{"What armor turns Superficial is not halved if claws dealt it."}},
	{ID: ruleSuperficial, Origin: engine.FromBase,
		Text: "Active Toughness lowers Superficial damage by Fortitude, though never to nothing. Vampires and mortals alike then take half, rounded up, or all of it from Feral Weapons."},
	{ID: ruleTrack, Origin: engine.FromBase,
		Text: "Damage marks empty boxes, the Aggravated before the Superficial. With none left, every point makes a Superficial box Aggravated. A combatant is impaired when its Health is full of marks, and down when they are all Aggravated, which for a vampire is torpor. Damage to Willpower is marked in the same way, and is not halved."},
}
