package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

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
	ruleExhaustion = "dnd5e.exhaustion"
	ruleSave       = "dnd5e.save"
	ruleDeath      = "dnd5e.death"
	ruleLegendary  = "dnd5e.legendary"
	ruleRider      = "dnd5e.rider"
	ruleSever      = "dnd5e.sever"
	ruleRescue     = "dnd5e.rescue"
	ruleTeleport   = "dnd5e.teleport"
)

var rules = slices.Concat(d20.CommonRules, []engine.Rule{
	{ID: ruleTurn, Origin: engine.Ruling,
		Text: "Everyone alive has one turn in a round. It ends with end_turn, when the game master starts another, or by itself if its owner is incapacitated or gone. Before a new round opens, the turns that nobody started are run through, highest initiative first, so that nothing which happens on a turn is skipped."},
	{ID: ruleOrder, Origin: engine.Ruling,
		Text: "In free order anyone may act at any time, and turns only time the effects. In initiative order each turn starts as the one before ends, and others may only use a reaction or a legendary action, or do what costs nothing. The order is not fixed until someone first spends something, a turn is ended or chosen, or an effect is set to end by the turn that is shown."},
	{ID: ruleCost, Origin: engine.FromBase,
		Text: "A creature has an action, a bonus action, a reaction and its speed in feet. The action can be taken as attacks, as many as the sheet gives, and a grapple or a shove is one of them. Escaping, rescuing and pinning take the whole action. The reaction comes back at the start of its owner's turn.",
		Rulings: []string{
			"Everything else comes back when a round opens, even for someone who is down.",
			"A grapple, shove or strike may be paid for with the bonus action, the reaction or a legendary action. Clinch takes the sender's word that some feature allows it.",
		}},
	{ID: ruleOngoing, Origin: engine.FromText,
		Text: "Some holds hurt their captive in every round, as the holder's turn starts or ends, or as the captive's starts. When several are due together, the oldest hold goes first."},
	{ID: ruleD20, Origin: engine.FromBase,
		Text:    "Attacks, checks and saving throws add a bonus to a d20, and succeed by reaching the Armor Class or DC. With Advantage the better of two dice counts, and with Disadvantage the worse; having both is like having neither. On an attack, a natural 20 is a critical hit and a natural 1 a miss. Someone with a choice of two abilities takes, by default, the one whose roll is higher on average.",
		Rulings: []string{"Advantage or Disadvantage that Clinch cannot know of is sent as the choice edge, and applies to all of that combatant's d20s in the command."}},
	{ID: ruleConditions, Origin: engine.FromBase,
		Text: "Someone at 0 hit points is unconscious, and so prone. The paralyzed, petrified, stunned and unconscious are incapacitated, and fail every Strength and Dexterity save. The incapacitated take no action of any kind. The poisoned and the frightened make checks with Disadvantage, as the restrained do Dexterity saves. The petrified resist all damage and cannot be poisoned, and in 2014 take no poison damage. Rage gives Advantage on Strength checks and saves, and resistance to bludgeoning, piercing and slashing; it ends when its owner is unconscious or, in 2024, incapacitated. No hold, shove, swallower or effect gives a creature a condition to which it is immune.",
		Rulings: []string{
			"The frightened are taken to have what they fear in sight, and the invisible to be unseen by all. Charmed and deafened are only labels.",
			"A rage ends with the encounter. Whether it lapses sooner, for want of a foe, is left to the table.",
		}},
	{ID: ruleExhaustion, Origin: engine.FromBase,
		Text: "In 2024 each level of exhaustion takes 2 off every d20, and 5 feet off speed. In 2014 the levels bring, in turn, Disadvantage on checks, half speed, Disadvantage on attacks and saves, half the hit point maximum, and no speed. In both the sixth is death."},
	{ID: ruleSave, Origin: engine.FromBase,
		Text: "A saving throw against something from outside costs nothing, and may be made at any time by anyone alive. Some effects allow their bearer one as each of its turns ends, and a success ends them."},
	{ID: ruleDeath, Origin: engine.FromBase,
		Text:    "A death save is a d20 with no ability, which passes on 10. A natural 1 is two failures, and a natural 20 gives back 1 hit point. Damage to someone at 0 is a failure too, or two if it is critical. Three failures kill. Three successes, or any healing, clear both counts.",
		Rulings: []string{"Clinch rolls one only when it is sent, and does not remember who is stable."}},
	{ID: ruleLegendary, Origin: engine.FromBase,
		Text: "A legendary creature spends its legendary actions outside its own turn, and has them all again when that starts. When it fails a saving throw it may use a legendary resistance, if it has one left, to succeed instead.",
		Rulings: []string{
			"Clinch takes the sender's word that another's turn is just ending.",
			"Legendary resistances come back between a campaign's encounters.",
		}},
	{ID: ruleAttack, Origin: engine.FromBase,
		Text: "An attack has Advantage on the blinded, paralyzed, petrified, restrained, stunned or unconscious, and from the invisible. A Grappler has it on its captive, and so do some monsters. It has Disadvantage if the attacker is blinded, frightened, poisoned, prone or restrained, or the target invisible; and in 2024, if a grappled attacker aims at anyone but its grappler. Within 5 feet it has Advantage on the prone, and a hit on the paralyzed or unconscious is critical; from farther it has Disadvantage on the prone. A ranged attack has Disadvantage within 5 feet of a foe who sees the attacker and is not incapacitated. A melee attack goes no farther than its reach.",
		Rulings: []string{
			"Unless a strike gives its distance, melee is within 5 feet, and a ranged attack is from farther unless a hold keeps the two together. Every hold does, but for a grapple with a reach of more than 5 feet.",
			"The foes that Clinch knows to be near a shooter are its target and those in such holds with it. The swallowed always shoot with Disadvantage.",
		}},
	{ID: ruleDamage, Origin: engine.FromBase,
		Text: "A critical hit doubles the damage dice, and those that effects add. No part of the damage is below 0. Each type is halved by a save that allows it, and then meets immunity, resistance and vulnerability, in that order and rounding down. Temporary hit points are lost first. A creature brought to 0 hit points falls, and dies if its sheet says so or if the damage left over is as much as its maximum. Healing lets it act again at once, but does nothing for the dead. Some resistances and immunities hold only against attacks that are not magical, or not silvered or adamantine.",
		Rulings: []string{
			"Those meet the damage of every strike, even one that is decided by a save, and no other.",
			"Rage, Enlarge and Reduce change the damage of any attack that is not decided by a save. Melee stands for an attack that uses Strength, there and for Reckless Attack.",
		}},
	{ID: ruleGrapple, Origin: engine.FromText,
		Text:    "A grapple takes a free hand, and a target no more than one size larger. The target picks Strength or Dexterity, or gives in. In 2024 it makes that saving throw against 8 plus the grappler's Strength modifier and proficiency bonus, and must later reach the same DC to escape. In 2014 it sets Athletics or Acrobatics against the grappler's Athletics, and wins a tie.",
		Rulings: []string{"In 2014 too a target may give in, and one that is incapacitated is held with no contest."}},
	{ID: ruleLimbs, Origin: engine.FromText,
		Text:    "Each hand, claw or tentacle holds one creature, so a holder may have several captives, and may be held itself. Once all the limbs of an attack are full, it reaches only their captives. Fists need no free hand to strike, but a weapon may need one or two. An incapacitated holder loses its grapples.",
		Rulings: []string{"A hold or a swallow ends if the attack that took it goes with an effect, or is covered by one, as in a change of shape."}},
	{ID: ruleShove, Origin: engine.FromText,
		Text:    "A shove is resisted as a grapple is, and needs no free hand. It knocks the target prone, or pushes it 5 feet.",
		Rulings: []string{"A push breaks every grapple that the target is in, as holder or captive, unless it was taken with a reach of more than 5 feet."}},
	{ID: ruleEscape, Origin: engine.FromText,
		Text: "A captive spends its action on an Athletics or Acrobatics check to leave one grapple. It must reach the escape DC or, where the hold has none, beat the holder's Athletics check. In 2024 Powerful Build gives it Advantage, and some holds give Disadvantage. To pull off what is attached, or get out of a web or of what engulfs, takes a Strength check, in which Athletics counts only in 2024."},
	{ID: ruleRescue, Origin: engine.FromText,
		Text: "From some holds and effects, such as an ooze or a net, another creature may free the captive. That takes its action, and usually a Strength check. Some holders hurt whoever tries."},
	{ID: ruleSever, Origin: engine.FromText,
		Text: "Some limbs have an Armor Class and hit points of their own. Destroying one ends its hold, and does not wound its owner.",
		Rulings: []string{
			"A limb shares its owner's conditions, saves and defenses, and is within 5 feet of its captive.",
			"A new limb is ready as soon as its owner next attacks.",
		}},
	{ID: ruleTeleport, Origin: engine.Ruling,
		Text: "Someone who teleports leaves every hold, on either side, and whatever else it could have struggled out of, and arrives on its feet if it was on them. Clinch charges nothing for that; the table knows what the spell costs."},
	{ID: ruleStrike, Origin: engine.FromBase,
		Text: "A strike is an attack roll, a saving throw by the target, or neither, as the attack on the sheet says. Fists attack with Strength and proficiency, and add Strength to their bludgeoning damage. With Martial Arts, Dexterity takes its place where that is better, in the 2024 grapple DC as well. An attack may take only targets up to some size, deal more to a captive, or strike every captive at once, with one roll of damage for all who save against it."},
	{ID: ruleSeize, Origin: engine.FromText,
		Text:    "Many monsters grapple with an attack. After its damage, a target that is alive, small enough and not immune is held with no further roll. Some attacks hold in place of their damage, if the attacker wishes. Some first take a failed save, or several hits in one turn. And some attach: the attacker rides on its target, which is not grappled.",
		Rulings: []string{"What is attached drops off if it is incapacitated or pushed."}},
	{ID: ruleRider, Origin: engine.FromText,
		Text:    "An attack that lands may also give conditions, sometimes only after a further failed save. They end with a turn or a hold, after some rounds, by a save as each of the target's turns ends, or by an escape. Prone lasts until the target stands.",
		Rulings: []string{"If someone has acted in a turn that nobody started, any effect that lasts until the end of its next turn lasts through the next round."}},
	{ID: ruleSwallow, Origin: engine.FromText,
		Text: "A swallowing attack takes a grappled target inside, or one that fails a save, if it is small enough and there is room. All its other holds end. It can then strike only the swallower, and nobody can reach it. If it has dealt enough damage when its turn ends, the swallower must make a Constitution save or bring up everyone inside. Those who come out land prone. What engulfs needs no grapple first, and some swallows can be escaped; nobody comes out of those prone.",
		Rulings: []string{
			"The damage counts from the captive's being swallowed, or from the end of its last turn. It is taken after resistances, and includes temporary hit points.",
			"An incapacitated swallower keeps its captives. They are out at once if it dies or lets them go, or if the game master separates them.",
		}},
	{ID: ruleGrappler, Origin: engine.FromText,
		Text: "In 2024, once a round, a Grappler whose fists hit with one of its attacks may try a grapple with the same blow. In 2014 it may spend its action on a second contest to pin its captive, which restrains them both until the hold ends."},
	{ID: ruleMove, Origin: engine.FromText,
		Text: "Each foot of movement costs a foot more for crawling, and another for dragging a captive who is not at least two sizes smaller. In 2024 a Tiny captive costs nothing, and a Grappler drags anyone up to its own size freely. Standing up costs half the speed. The grappled, swallowed, restrained, paralyzed, petrified and unconscious cannot move or stand, nor in 2014 the stunned.",
		Rulings: []string{
			"The halved speed of 2014 is counted as that extra foot.",
			"Others who are incapacitated may move out of turn, since their own turn ends by itself.",
		}},
	{ID: rulePlace, Origin: engine.Ruling,
		Text: "The game master may place a bare-handed grapple, or the hold or else the swallow of an attack, without regard to hands, size or immunity, and may correct the escape DC of any grapple. The holder must be able to act, and neither side swallowed."},
})
