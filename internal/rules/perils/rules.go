package perils

import "github.com/clinch-rpg/clinch/internal/engine"

const (
	ruleRoll      = "perils.roll"
	ruleTableEnds = "perils.table-ends"
	ruleFigures   = "perils.figures"
	ruleDamage    = "perils.damage"
	ruleShieldHit = "perils.shield-hit"
	ruleControl   = "perils.control"
	ruleSize      = "perils.size"
	ruleGuard     = "perils.guard"
	ruleImprove   = "perils.improve"
	ruleSqueeze   = "perils.squeeze"
	ruleEscape    = "perils.escape"
	ruleReverse   = "perils.reverse"
	ruleMany      = "perils.many"
	ruleAct       = "perils.act"
	ruleStrike    = "perils.strike"
	ruleHardened  = "perils.hardened"
	ruleDown      = "perils.down"
)

var rules = []engine.Rule{
	{ID: ruleRoll, Origin: engine.FromText,
		Text: "To make a hand-to-hand (HTH) roll, throw d100, take off your own HTH skill and add your opponent's. Look the number up in the combat table, on the line for your OCV less the opponent's DCV. From lowest to highest, it is a deadly hit, a severe hit, a normal hit, a shield hit or a miss."},
	{ID: ruleTableEnds, Origin: engine.Ruling,
		Text: "A line below -20 or above +20 counts as that end of the table, unless it has a row of its own. An adjusted roll under 1 counts as 1, and one over 100 as 100."},
	{ID: ruleFigures, Origin: engine.Ruling,
		Text: "The rows and damage dice that the group has entered come first. For any other, the game master reads the result or gives the total from the book; or, if the option figures is approximate, an approximation is used and named as one."},
	{ID: ruleDamage, Origin: engine.FromBase,
		Text: "Each kind of hit has its own damage dice, to which the roller adds its damage bonus. A total under 0 counts as 0."},
	{ID: ruleShieldHit, Origin: engine.FromText,
		Text:    "A shield stops a grapple that scores only a shield hit. So does a parrying weapon, unless the attacker agrees to be struck on the way in: the target then rolls normal-hit damage with its weapon's bonus, the attacker takes what gets through its armor as real damage, and the grapple continues as a normal hit. A target with neither suffers a normal hit.",
		Rulings: []string{"An attacker who goes down under that blow does not get the hold."}},
	{ID: ruleControl, Origin: engine.FromText,
		Text: "A grapple that hits rolls damage, but the number hurts nobody and ignores armor: it is the attacker's control over the target. A hold needs at least 1 control."},
	{ID: ruleSize, Origin: engine.FromText,
		Text: "Whoever takes hold of someone larger starts with less control, by the difference in their sizes. When the larger one hits on an escape, it gains that difference in escape points.",
		Rulings: []string{
			"Being the smaller one in a hold costs no escape points.",
			"With several holders, the largest of them sets the difference.",
		}},
	{ID: ruleGuard, Origin: engine.FromText,
		Text: "Being taken in a hold costs a combatant its shield, and getting free does not bring it back: that takes time. A shield hit is a normal hit when improving a hold, escaping, acting while held and reversing.",
		Rulings: []string{
			"A parrying weapon is lost in the same way as a shield.",
			"Neither protects a combatant who is holding someone, or who is down.",
			"Getting either back takes an action, recover_guard, by a combatant who is in no hold on either side.",
		}},
	{ID: ruleImprove, Origin: engine.FromText,
		Text: "A holder may try for a better grip with an HTH roll. If it hits, the new damage roll becomes the control, for better or worse, and size takes nothing off it. If it misses, the hold is gone.",
		Rulings: []string{
			"A damage roll of 0 ends the hold too.",
			"The attempt costs the holder's action, but need not wait for its turn.",
			"With the option improve set to free it costs nothing, and may be made once in each round, the hold's first included.",
		}},
	{ID: ruleSqueeze, Origin: engine.FromText,
		Text: "Each holder may deal subdual damage to its captive once a round, without rolling to hit. Armor stops half its value, rounded down. The standard wording rolls 1d6 and adds a tenth of the control, but no damage bonus; the alternative wording rolls the holder's damage for a normal hit.",
		Rulings: []string{
			"A squeeze costs no action, and may come in the same round as the grapple.",
			"The tenth is of that holder's control alone, and is rounded down.",
			"Hardened fists do not make the damage real.",
		}},
	{ID: ruleEscape, Origin: engine.FromText,
		Text: "To escape, the held combatant makes an HTH roll against its holder. A hit earns escape points: a damage roll, plus any advantage in size. In the standard wording, only points that exceed the control have an effect, and they end the hold. In the alternative wording, points that reach a quarter of the control, rounded up, are taken off it, and the hold ends when none is left."},
	{ID: ruleReverse, Origin: engine.FromText,
		Text: "Escape points that reach twice the control of a lone holder end the hold, and offer a free HTH roll on the spot to seize that holder, with control and size worked out as for any new hold. If it fails, the escape still stands."},
	{ID: ruleMany, Origin: engine.FromText,
		Text: "Several holders add their controls together. An escape is aimed at one of them, and throws that one off if its points exceed the sum. Points that reach twice the sum throw off a second as well.",
		Rulings: []string{
			"Unless the held combatant picks another, the second is the holder with the most control; the older hold breaks a tie. While any of the controls is secret, it is the oldest hold.",
			"Nobody reverses against more than one holder.",
			"In the alternative wording, the points must reach a quarter of the sum, and wear down only the holder aimed at. Twice the sum throws off two there as well.",
		}},
	{ID: ruleAct, Origin: engine.FromText,
		Text:    "A held combatant who would rather fight than escape first makes an HTH roll against a holder. A miss costs its action. After a hit it still has the action, and for the rest of the round may use it to strike anyone, or pass to do something else. Without that hit it cannot strike.",
		Rulings: []string{"While it may act, it can neither try to escape nor roll to act again."}},
	{ID: ruleStrike, Origin: engine.FromBase,
		Text:    "An ordinary attack throws d100 less the attacker's skill, with fists (HTH) or with the weapon, on the usual line; the target's HTH plays no part. A guard blocks a shield hit, which is otherwise a normal hit. The target's whole armor value comes off the damage. A weapon adds its own bonus, and its damage is real.",
		Rulings: []string{"A holder keeps its hold when it strikes its captive, and gives the hold up to strike anyone else."}},
	{ID: ruleHardened, Origin: engine.FromText,
		Text: "A bare fist deals subdual damage. With a cestus, or gauntlets of armor value 2 or more, it deals real damage, unless the attacker chooses subdual."},
	{ID: ruleDown, Origin: engine.Ruling,
		Text: "A combatant is down once its real and subdual damage together equal or pass its hit points, and attacks on it then treat its DCV and HTH as 0. If its sheet has a death threshold (dtv), it is dead once real damage alone takes its hit points below that."},
}
