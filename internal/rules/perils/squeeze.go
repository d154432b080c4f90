package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// squeezedMark is on the holder, so that a new hold brings no second squeeze.
const squeezedMark engine.Mark = "squeezed"

var squeeze = engine.Move[engine.NoArgs]{
	Type: "squeeze", Summary: "Deal subdual damage to the combatant that the actor holds.",
	Roles:    engine.Actor,
	Outcomes: []engine.Outcome{squeezed},
	Rolls:    engine.Always(engine.By{damageRoll: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.ActorsHold(c, ruleSqueeze)
		if c.Actor.Marks.Has(squeezedMark) {
			c.Refuse(engine.OncePerRound, ruleSqueeze, "%s has already squeezed this round; send next_round.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		holder, hold := p.Actor, basic.HoldBy(p.State, p.Actor)
		captive := p.Combatant(hold.Held)
		holder.Marks.Add(squeezedMark, 1)

		crush := wound{
			rule: ruleSqueeze, source: holder, victim: captive, verb: "squeezes", kind: subdualDamage,
			armor: sheetOf(captive).AV / 2,
		}
		if optionsOf(p).Variant == alternative {
			crush.rolled = rollDamage(p, damageRoll, holder, normalHit, nil)
		} else {
			crush.rolled = rollByControl(p, hold, holder, captive)
		}
		crush.inflict(p)
		return squeezed
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Squeeze") },
}

// rollByControl is the standard wording's 1d6 + control / 10.
func rollByControl(p *engine.Play, hold *engine.Hold, holder, captive *engine.Combatant) int {
	tenth, modifiers := engine.Term{Label: "control / 10", Value: controlOf(hold) / 10}, p.Modifiers(holder, damageRoll)
	die := plainDice(1, 6).Expression
	roll := engine.Sum{
		Who: holder, Name: damageRoll, Rule: ruleSqueeze, Dice: die,
		Bonuses: []engine.Term{tenth}, Purpose: "the squeeze", Range: damageRange,
	}.Roll(p)

	// A control that a secret captive shaped must not show through its tenth.
	if stateOf(hold).HeldShaped && captive.Secret {
		inFull := roll.Report
		roll.Whole = dice.Expression{}
		roll.Describe = func() string {
			return fmt.Sprintf("%s rolls %s for the squeeze, plus a tenth of the control", holder, modifiers.DiceAfter(die))
		}
		roll.Report = func(v engine.Sight, t engine.Throw[dice.Tally]) engine.Report {
			if v.Sees(captive) {
				return inFull(v, t)
			}
			report := engine.Report{Text: roll.Describe() + ".", Expression: modifiers.DiceAfter(die).String(), Terms: modifiers.Listed()}
			if !t.ByShortcut {
				report.Text = fmt.Sprintf("%s: %s on the die.", roll.Describe(), modifiers.Working(die, t.Dice))
			}
			return report
		}
	}
	return max(roll.Throw(p).Reading.Sum+tenth.Value+engine.SumOf(modifiers.Terms), damageRange.Min)
}
