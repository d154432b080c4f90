package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

const (
	ruleTurn        = "pf1e.turn"
	ruleCost        = "pf1e.cost"
	ruleOpportunity = "pf1e.opportunity"
	ruleLapse       = "pf1e.lapse"
	ruleD20         = "pf1e.d20"
	ruleGrappled    = "pf1e.grappled"
	rulePinned      = "pf1e.pinned"
	ruleConditions  = "pf1e.conditions"
	ruleDamage      = "pf1e.damage"
	ruleGrapple     = "pf1e.grapple"
	ruleMaintain    = "pf1e.maintain"
	ruleEffects     = "pf1e.effects" // those of maintaining a hold
	ruleTie         = "pf1e.tie"
	ruleEscape      = "pf1e.escape"
	ruleAid         = "pf1e.aid"
	ruleStrike      = "pf1e.strike"
	ruleGrab        = "pf1e.grab"
	ruleConstrict   = "pf1e.constrict"
	ruleRake        = "pf1e.rake"
	ruleSwallow     = "pf1e.swallow"
	rulePlace       = "pf1e.place"
)

var rules = slices.Concat(d20.CommonRules, []engine.Rule{
	{ID: ruleTurn, Origin: engine.Ruling,
		Text: "Everyone alive has one turn in a round, which ends with end_turn, when the game master starts another, or by itself if its owner cannot act. A new round first runs through the turns that nobody started. In free order anyone may act at any time; in initiative order, only an attack of opportunity or a release comes out of turn. A creature is flat-footed only until it spends an action, or its turn ends."},
	{ID: ruleCost, Origin: engine.FromBase,
		Text: "A round gives a standard action and a move action, and the standard one can buy a second move. The staggered get one or the other. Walking and standing up are moves, letting go is free, and the rest are standard. A full attack takes both actions, and has every swing of its attacks. The prone crawl 5 feet.",
		Rulings: []string{
			"A full attack is paid for as it goes: the standard action with its first strike, and the move with its second. Any weapons may be mixed in it.",
			"Actions, swings and attacks of opportunity come back as each round opens.",
			"A forced command pays if it can, and with no swing left repeats the last.",
		}},
	{ID: ruleOpportunity, Origin: engine.FromBase,
		Text: "Someone with a melee weapon, or with Improved Unarmed Strike, has one attack of opportunity a round, and Combat Reflexes adds the Dexterity bonus to that. The grappled, the pinned and those who cannot act have none, nor the flat-footed without Combat Reflexes. It comes before what provoked it, at the attack's full bonus, and is no part of a full attack.",
		Rulings: []string{
			"One that Clinch offers is made with the first melee attack on the sheet that is no rake, or else with fists, and does not grab.",
			"For any other opening, the table sends a strike as a reaction.",
		}},
	{ID: ruleLapse, Origin: engine.FromText,
		Text: "A grapple ends unless its holder maintains it in each turn after the one in which it began.",
		Rulings: []string{
			"A hold that is taken or maintained in its holder's turn lasts to the end of the next. One that comes at any other time must be maintained in the turn that follows.",
			"It counts as the holder's turn once the holder has spent an action in the round, until that turn ends. A hold taken then is fresh for as long.",
		}},
	{ID: ruleD20, Origin: engine.FromBase,
		Text:    "A d20 and its bonuses must reach the AC, CMD or DC. A natural 20 succeeds and a natural 1 fails, but not for Escape Artist, and a 20 does not get anyone out of ropes by itself. A hit in the weapon's threat range is critical if a second roll would hit too, unless the target is immune. A grapple check has -4 without two free hands and +4 on the stunned, and cannot fail on the helpless.",
		Rulings: []string{"A total that is entered without its natural die is never a 20, a 1 or a threat."}},
	{ID: ruleGrappled, Origin: engine.FromText,
		Text: "Holder and captive are both grappled. That costs 4 Dexterity, which is 2 off AC, CMD, Escape Artist and whatever else rests on it, and 2 more off every attack roll. Neither can walk, or use a two-handed weapon. They may attack anyone with anything else."},
	{ID: rulePinned, Origin: engine.FromText,
		Text: "The pinned lose their Dexterity and dodge bonuses, and 4 more, from AC and CMD, in place of the penalty for being grappled. They can only try to escape. Whoever pins loses those bonuses too.",
		Rulings: []string{
			"The -4 counts against ranged attacks as well.",
			"On a check that rests on Dexterity, the pinned lose their bonus or 2, whichever is more.",
			"The pinned are not helpless, but they lose their own grapples.",
		}},
	{ID: ruleConditions, Origin: engine.FromBase,
		Text: "The unconscious and the paralyzed are helpless, and neither they nor the stunned can act. The flat-footed and the stunned lose their Dexterity and dodge bonuses, and the stunned 2 more. The prone have -4 on melee attacks, combat maneuvers, CMD and AC, but +4 AC against ranged attacks. Rage ends with consciousness.",
		Rulings: []string{
			"The helpless have their flat-footed AC less 5, and less 9 in melee, and nothing else counts.",
			"Dexterity and dodge bonuses are lost only once, and from CMD too. The grappled lose those or their 2, whichever is more.",
			"The grappled may stand up.",
		}},
	{ID: ruleDamage, Origin: engine.FromBase,
		Text: "A critical hit rolls the weapon's own damage and bonuses again, up to its multiplier, but not extra dice. Damage that comes to nothing is 1 nonlethal. Physical damage is added up and meets damage reduction, and each energy meets immunity or resistance. Nonlethal damage is counted apart, and is lethal once it has reached the maximum hit points. A creature is staggered when that count equals the hit points left, and down when it is higher. It dies at minus its Constitution, or at 0 if its sheet says so. Healing takes as much off both counts.",
		Rulings: []string{
			"Temporary hit points take only lethal damage.",
			"Nonlethal damage to someone who is immune is not dealt at all, so it spoils no grapple and cuts no way out.",
			"Whoever is down after a wound falls prone. Only the game master harms the dead, and acting at 0 hit points costs none.",
		}},
	{ID: ruleGrapple, Origin: engine.FromText,
		Text: "A grapple is a check against the CMD of a target of any size. Without Improved Grapple or a grab it provokes an attack of opportunity, whose damage comes off the check. A creature has only one holder; others can aid.",
		Rulings: []string{
			"The immune resist with no check.",
			"The held take no hold. Bare hands hold one creature, and each limb of a grab one.",
			"A holder who is seized keeps its own grip, but one who cannot act does not.",
		}},
	{ID: ruleMaintain, Origin: engine.FromText,
		Text: "To hurt, move, pin, tie or swallow a captive is the one check that maintains the hold, and a failure ends the hold. It has +5 after the turn in which the hold began. With Greater Grapple it is a move action, and one success in the turn is enough.",
		Rulings: []string{
			"Any success keeps up a pin, and has its effect before its damage.",
			"A failed swallow lets go, like any other failure.",
		}},
	{ID: ruleEffects, Origin: engine.FromText,
		Text: "A holder who maintains may deal the damage of fists or of a light or one-handed melee attack, lethal or not, with no attack roll. Or it may pin, or move both at half its speed. A captive who is moved into danger has a free try to escape, at +4, whose success spares it all damage."},
	{ID: ruleTie, Origin: engine.FromText,
		Text: "A holder may tie up a captive, at -10 unless it is pinned or helpless. The ropes keep it pinned with nobody holding on. Their DC is 20 plus the CMB of whoever tied them.",
		Rulings: []string{
			"The bound are not helpless. Once nobody holds them, they escape with a combat maneuver.",
			"The game master unties with separate, or with a patch.",
			"A secret combatant's ropes are the effect ropes in place of bonds, so that their DC stays secret.",
		}},
	{ID: ruleEscape, Origin: engine.FromText,
		Text: "A captive sets a combat maneuver or Escape Artist against its holder's CMD. With a success it is free, or may become the holder.",
		Rulings: []string{
			"The maneuver gains from the grapple feats but not from grab, and needs no free hands.",
			"One success frees even the pinned, and Escape Artist too may reverse.",
			"A reversal is offered only if the captive, once free, could grapple its holder.",
		}},
	{ID: ruleAid, Origin: engine.FromText,
		Text: "Another creature can help either side of a grapple by hitting AC 10. Each that does adds 2 to that side's next check.",
		Rulings: []string{
			"It rolls with the attack that it would use for an opportunity, and never confirms a threat.",
			"The bonus goes once the one aided is in no hold.",
		}},
	{ID: ruleStrike, Origin: engine.FromBase,
		Text: "A strike is an attack roll against AC. To deal nonlethal damage with a lethal weapon, or the other way about, is at -4. Fists are nonlethal, and provoke an attack of opportunity. Improved Unarmed Strike lifts that, and their -4."},
	{ID: ruleGrab, Origin: engine.FromText,
		Text: "A hit with a grab gives a free grapple check on a creature up to the attacker's size, unless the attack names another. At -20 on that check and all that maintain it, the attacker may hold with the limb alone, and is then not grappled itself. In later turns, each success deals the attack's damage.",
		Rulings: []string{
			"Choosing to deal damage replaces that, and does not add to it.",
			"Not even a holder with one limb can walk.",
			"A monster may grab, let go and grab again in one full attack.",
		}},
	{ID: ruleConstrict, Origin: engine.FromText,
		Text: "A creature that constricts deals that damage with every grapple check that succeeds, including the one that takes hold.",
		Rulings: []string{
			"It comes after any other damage, and meets damage reduction by itself.",
			"An escape or a reversal deals none.",
		}},
	{ID: ruleRake, Origin: engine.FromText,
		Text:    "Rakes are further attacks that take no action, on a creature that the attacker has held since before its turn.",
		Rulings: []string{"It need not maintain the hold first."}},
	{ID: ruleSwallow, Origin: engine.FromText,
		Text: "A creature that has held a smaller one in its mouth since before its turn may swallow it as it maintains, and deals its bite's damage. The one inside is grappled and the swallower is not. It takes damage in every round. It can cut a way out with a light weapon that pierces or slashes, after which the swallower cannot swallow until healed; or it can escape, back into the mouth.",
		Rulings: []string{
			"The damage comes as the swallower's later turns start. Cuts wound the swallower too, and any healing closes them.",
			"The swallowed lose their own holds, and are out of everyone else's reach. Any number fit, and nobody comes out prone.",
			"An escape goes all the way out of a swallower who is pinned. Out of one who cannot act it needs no check, but is not automatic.",
		}},
	{ID: rulePlace, Origin: engine.Ruling,
		Text: "The game master may place a grapple or a pin, bare-handed or with a grab, whatever the limbs, sizes and immunities, or correct one. The holder must be able to act and not be pinned, the captive must have no other holder, and neither may be swallowed."},
})
