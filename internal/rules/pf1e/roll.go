package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// terms are the parts of a bonus or a defense, each with its cause.
type terms []engine.Term

func (t *terms) add(label string, value int) {
	if value != 0 {
		*t = append(*t, engine.Term{Label: label, Value: value})
	}
}

// d20Test is an attack roll or a check.
type d20Test struct {
	who        *engine.Combatant
	name, rule string
	// purpose follows "for".
	purpose func() string
	terms   terms
	// carried are the modifiers that a confirmation has from its attack.
	carried engine.Modifiers
	// A natural 1 fails and a natural 20 succeeds, unless these are set.
	plainOne, plainTwenty bool
	// threat is the least die with which a hit threatens, or 0.
	threat int
}

// The grades of a roll, in the order of the die.
const (
	undoneByOne = iota
	fails
	savedByTwenty
	succeeds
	threatens
)

// plainly leaves out whether a natural 1 or 20 decided it.
var plainly = [...]int{fails, fails, succeeds, succeeds, threatens}

var (
	checkVerdicts  = [...]string{", but a natural 1 always fails", ", a failure", ", but a natural 20 always succeeds", ", a success"}
	attackVerdicts = [...]string{", but a natural 1 always misses", ", a miss", ", but a natural 20 always hits", ", a hit", ", a hit that may be critical"}
)

// against is pf1e.d20. It returns fails, succeeds or threatens.
func (t *d20Test) against(p *engine.Play, d defense) int {
	type like struct {
		who, name             string
		lead, threat          int
		plainOne, plainTwenty bool
	}
	number := d.total()
	// A grab's check is reached on as many paths as the damage before it has totals.
	return engine.Merge(p, like{t.who.ID, t.name, number - engine.SumOf(t.terms), t.threat, t.plainOne, t.plainTwenty}, func() int {
		own := p.Modifiers(t.who, t.name)
		roll := d20.Roll{
			Who: t.who, Name: t.name, Rule: t.rule, Terms: t.terms,
			Modifiers: engine.Modifiers{Dice: slices.Concat(t.carried.Dice, own.Dice), Terms: slices.Concat(t.carried.Terms, own.Terms)},
		}
		return plainly[roll.Grade(p, t.grader(number), func() d20.Words { return t.words(d) })]
	})
}

func (t *d20Test) words(d defense) d20.Words {
	return d20.Words{Purpose: t.purpose, Verdict: func(v engine.Sight, grade int) string {
		if !v.Sees(d.owner) {
			grade = plainly[grade] // that only the die decided would tell of the secret number
		}
		if t.name == checkRoll {
			return d.words(v) + checkVerdicts[grade]
		}
		return d.words(v) + attackVerdicts[grade]
	}}
}

func (t *d20Test) grader(number int) d20.Grader {
	return func(total, natural int) int {
		reaches, sure := total >= number, natural == 20 && !t.plainTwenty
		switch {
		case !reaches && !sure:
			return fails
		case natural == 1 && !t.plainOne:
			return undoneByOne
		case t.threat > 0 && natural >= t.threat:
			return threatens
		case !reaches:
			return savedByTwenty
		}
		return succeeds
	}
}

// attackWith returns an attack roll, with all that the attacker's state does to it.
func attackWith(s *engine.State, c *engine.Combatant, a *Attack, toHit int, purpose func() string) d20Test {
	t := d20Test{who: c, name: attackRoll, rule: ruleStrike, purpose: purpose, terms: terms{{Label: a.Name, Value: toHit}}}
	deft := a.Ranged || a.Finesse
	if is(s, c, Grappled) {
		t.terms.add("grappled", -2)
		t.terms.add("Dexterity lost to the grapple", onlyIf(deft, -2))
	}
	t.terms.add("prone", onlyIf(!a.Ranged && sheetOf(c).is(Prone), -4))
	t.terms.addBoosts(c, func(b boost) int { return b.attack + b.ability(deft) - b.size })
	return t
}

// maneuver returns a check of some form of the CMB.
func maneuver(s *engine.State, c *engine.Combatant, label string, bonus int) d20Test {
	t, nimble := d20Test{who: c, name: checkRoll, terms: terms{{Label: label, Value: bonus}}}, sheetOf(c).isNimble()
	if nimble {
		t.loseDexterity(s)
	}
	t.terms.add("prone", onlyIf(sheetOf(c).is(Prone), -4))
	t.terms.addBoosts(c, func(b boost) int { return b.attack + b.ability(nimble) + b.size })
	return t
}

// loseDexterity is for a check that rests on it.
func (t *d20Test) loseDexterity(s *engine.State) {
	if is(s, t.who, pinned) {
		t.terms.add("Dexterity lost to the pin", -max(dexterityBonusOf(t.who), 2))
	} else if is(s, t.who, Grappled) {
		t.terms.add("Dexterity lost to the grapple", -2)
	}
}

// passes makes a check, which uses up any aid.
func (t *d20Test) passes(p *engine.Play, d defense) bool {
	t.terms.add("aid", aidBonus*int(t.who.Marks.Count(aided)))
	t.who.Marks.Clear(aided)
	return t.against(p, d) != fails
}
