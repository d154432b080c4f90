package d20

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// Roll is a d20 with its bonuses, such as an attack roll or a check.
type Roll struct {
	Who        *engine.Combatant
	Name, Rule string
	// Terms are the game's own; those of 0 are left out. Modifiers are as from [engine.Play.Modifiers].
	Terms     []engine.Term
	Modifiers engine.Modifiers
	Keep      Keep
}

// Words are what is said of a roll.
type Words struct {
	// Purpose follows "for": "the Strength save".
	Purpose func() string
	Verdict Verdict
	// Remarks, if set, returns terms of 0 for the record, to name what has set Keep.
	Remarks func() []engine.Term
}

// Keep says which die counts.
type Keep int

// A roll has one die, or two of which one counts.
const (
	Only Keep = iota
	Higher
	Lower
)

// A Grader says how a roll fares, and never worse as the die rises. Natural is 0
// for a total that was entered without it.
type Grader func(total, natural int) int

// A Verdict ends the sentence about a roll.
type Verdict func(v engine.Sight, grade int) string

// Reading is in the end no more than a grade, so that the odds of a check have
// two paths and not twenty.
type Reading struct {
	Grade int
	// These are kept only until the last die has been read.
	seen, face int
	extra      dice.Tally
	// These are set where they were entered in place of the dice.
	total, natural int
}

// Grade makes the roll. A sampled forecast makes a great many, and words none.
func (r Roll) Grade(p *engine.Play, grade Grader, words func() Words) int {
	source := p.Sample(r.Who, r.Name)
	if source == nil {
		return r.Graded(grade, words()).Throw(p).Reading.Grade
	}
	natural, extra := r.Keep.draw(source), r.Modifiers.DiceAfter(dice.Expression{})
	return grade(natural+extra.Draw(source)+r.bonus(), natural)
}

func (r *Roll) bonus() int { return engine.SumOf(r.Terms) + engine.SumOf(r.Modifiers.Terms) }

// Graded returns the roll, ready to throw together with others.
func (r Roll) Graded(grade Grader, words Words) engine.Roll[Reading] {
	whole := r.Modifiers.DiceAfter(r.Keep.dice()).Plus(r.bonus())
	return engine.Roll[Reading]{
		Who: r.Who, Name: r.Name, Rule: r.Rule, Hand: whole.Hand(), Whole: whole, Read: r.reader(grade, whole.Bonus),
		Shortcut: &engine.Shortcut[Reading]{Form: engine.AsTotal, TakesNatural: true, Read: func(e engine.Entry) (Reading, error) {
			return Reading{Grade: grade(e.Number, e.Natural), total: e.Number, natural: e.Natural}, nil
		}},
		Describe: func() string { return r.describe(whole, words) },
		Report:   func(v engine.Sight, t engine.Throw[Reading]) engine.Report { return r.report(v, whole, t, words) },
	}
}

// reader grades the d20s, and then any dice that effects add.
func (r *Roll) reader(grade Grader, bonus int) dice.Reader[Reading] {
	if r.Modifiers.Dice == nil {
		// Each die can be graded as it comes, which leaves odds far fewer readings to count.
		return func(so Reading, die dice.Die) Reading {
			return Reading{seen: 1, Grade: r.Keep.of(so.seen, so.Grade, grade(die.Face+bonus, die.Face))}
		}
	}
	extra := r.Modifiers.DiceAfter(dice.Expression{})
	own, extras := r.Keep.dice().Hand().Count(), extra.Hand().Count()
	return func(so Reading, die dice.Die) Reading {
		if so.seen < own {
			so.face = r.Keep.of(so.seen, so.face, die.Face)
		} else {
			so.extra = extra.Tally(so.extra, die)
		}
		if so.seen++; so.seen < own+extras {
			return so
		}
		return Reading{Grade: grade(so.face+so.extra.Sum+bonus, so.face)}
	}
}

func (r *Roll) describe(whole dice.Expression, words Words) string {
	return fmt.Sprintf("%s rolls %s for %s", r.Who, whole, words.Purpose())
}

func (r *Roll) report(v engine.Sight, whole dice.Expression, t engine.Throw[Reading], words Words) engine.Report {
	own := engine.Terms(slices.Clone(r.Terms)...)
	total, working := t.Reading.total, ""
	if t.Reading.natural != 0 {
		working = fmt.Sprintf("a natural %d, for ", t.Reading.natural)
	}
	if !t.ByShortcut {
		total = dice.Reader[dice.Tally](whole.Tally).Read(t.Dice).Sum + whole.Bonus
		if terms := slices.Concat(own, r.Modifiers.Terms); len(t.Dice)+len(terms) > 1 {
			working = r.Modifiers.Working(r.Keep.dice(), t.Dice) + engine.Spell(terms) + " = "
		}
	}
	report := engine.Report{
		Text:       r.describe(whole, words) + ": " + working + strconv.Itoa(total) + words.Verdict(v, t.Reading.Grade) + ".",
		Expression: whole.String(), Total: &total, Terms: slices.Concat(own, r.Modifiers.Listed()),
	}
	if words.Remarks != nil {
		report.Terms = append(report.Terms, words.Remarks()...)
	}
	return report
}

var oneDie = dice.Plain(1, 20)

func (k Keep) dice() dice.Expression {
	if k == Only {
		return oneDie
	}
	return dice.OneOfTwo(20, k == Lower)
}

// draw returns the die that counts.
func (k Keep) draw(source dice.Source) int {
	first := source.IntN(20) + 1
	if k == Only {
		return first
	}
	return k.of(1, first, source.IntN(20)+1)
}

// of returns the result that counts, of the next die's and that of those seen so far.
func (k Keep) of(seen, kept, next int) int {
	switch {
	case seen == 0:
		return next
	case k == Lower:
		return min(kept, next)
	}
	return max(kept, next)
}
