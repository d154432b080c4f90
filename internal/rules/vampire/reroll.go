package vampire

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	rerollRoll   = "reroll"
	rerollChoice = "reroll"

	noReroll           = "none"
	rerollFailures     = "failures"
	rerollForCriticals = "criticals"
	rerollTens         = "avoid_messy"

	maxRerolled = 3
)

var rerollOptions = []engine.Option{
	{ID: noReroll, Label: "Keep the roll"},
	{ID: rerollFailures, Label: "Re-roll failures"},
	{ID: rerollForCriticals, Label: "Re-roll for a critical"},
	{ID: rerollTens, Label: "Re-roll 10s to avoid a messy critical"},
}

// handful counts regular dice: those under 6, those from 6 to 9, and 10s.
type handful struct{ failures, plain, tens int }

func (h *handful) like(die dice.Die) *int {
	switch {
	case die.Face < lowestHit:
		return &h.failures
	case die.Face < sides:
		return &h.plain
	}
	return &h.tens
}

func (h handful) size() int { return h.failures + h.plain + h.tens }

// pick returns the dice that a choice would roll again.
func (h handful) pick(choice string) handful {
	switch choice {
	case rerollFailures:
		return handful{failures: h.failures}
	case rerollForCriticals:
		return handful{failures: h.failures, plain: min(h.plain, maxRerolled-h.failures)}
	case rerollTens:
		return handful{tens: h.tens}
	}
	return handful{}
}

// takeFrom parts rolled dice into these and the rest.
func (h handful) takeFrom(rolled []dice.Die) (taken, left []dice.Die) {
	for _, die := range rolled {
		if wanted := h.like(die); die.Kind == dice.Regular && *wanted > 0 {
			*wanted--
			taken = append(taken, die)
		} else {
			left = append(left, die)
		}
	}
	return taken, left
}

// readForReroll counts no more spare dice of a sort than a re-roll can pick.
func readForReroll(r reading, die dice.Die) reading {
	if count := r.spare.like(die); die.Kind == dice.Regular && *count < maxRerolled {
		*count++
	}
	return r.with(die)
}

// settled is all that the rest of a rule needs of a pool and its re-roll.
type settled struct {
	successes int
	rerolled  bool
}

// settle reads the side's pool, and lets it spend Willpower on a re-roll.
func (s *side) settle(p *engine.Play, pool *engine.Roll[reading]) {
	final := engine.Merge(p, s.who.ID, func() settled { return s.throwAndReroll(p, *pool) })
	s.shown = final.successes
	if final.rerolled {
		spendWillpower(p, s.who)
	}
}

func (s *side) throwAndReroll(p *engine.Play, pool engine.Roll[reading]) settled {
	sheet := sheetOf(s.who)
	able, prompted := !sheet.willpower().ruined(), sheet.promptsFor(rerollChoice)
	// A choice that is never prompted for is known before the dice are read. If
	// it is to keep them, the cheaper reading will do.
	choice := noReroll
	if able && !prompted {
		choice = s.askReroll(p, rerollOptions)
	}
	if able && prompted || choice != noReroll {
		pool.Read = readForReroll
	}
	first := pool.Throw(p)
	s.rolled = first.Dice
	spare := first.Reading.spare
	if able && prompted {
		choice = s.askReroll(p, slices.DeleteFunc(slices.Clone(rerollOptions), func(o engine.Option) bool {
			return o.ID != noReroll && spare.pick(o.ID).size() == 0
		}))
	}
	picked := spare.pick(choice)
	if picked.size() == 0 {
		return settled{successes: first.Reading.successes()}
	}
	return settled{successes: s.reroll(p, first.Reading, picked), rerolled: true}
}

func (s *side) askReroll(p *engine.Play, options []engine.Option) string {
	return p.Ask(engine.Question{
		Who: s.who, Name: rerollChoice, Rule: ruleReroll, Options: options, Default: noReroll,
		Silent: !sheetOf(s.who).promptsFor(rerollChoice), Lenient: true, Private: true,
		Text: func() string {
			return fmt.Sprintf("Does %s spend Willpower to re-roll up to %d regular dice?", s.who, maxRerolled)
		},
	})
}

// reroll returns the pool's successes once the picked dice have been replaced.
func (s *side) reroll(p *engine.Play, first reading, picked handful) int {
	taken, left := picked.takeFrom(s.rolled)
	total := func(again reading) int {
		return reading{
			hits: first.hits - picked.plain - picked.tens + again.hits,
			tens: first.tens - picked.tens + again.tens,
		}.successes()
	}
	again := engine.Roll[reading]{
		Who: s.who, Name: rerollRoll, Rule: ruleReroll, Hand: dice.Of(picked.size(), sides), Read: readFinal, Private: true,
		Describe: func() string {
			return fmt.Sprintf("%s re-rolls %s here (the regular dice that show %s)", s.who, diceCount(picked.size()), dice.Join(taken, ", "))
		},
		Report: func(_ engine.Sight, t engine.Throw[reading]) engine.Report {
			successes := total(t.Reading)
			text := fmt.Sprintf("%s re-rolls %s and gets %s, for %s in all.", s.who, dice.Join(taken, " "), dice.Join(t.Dice, " "), successCount(successes))
			return engine.Report{Text: text, Total: &successes}
		},
	}.Throw(p)
	s.rolled = slices.Concat(again.Dice, left)
	return total(again.Reading)
}

func spendWillpower(p *engine.Play, c *engine.Combatant) {
	marked := sheetOf(c).markWillpower(superficial, 1)
	p.Confide(ruleReroll, c, func() engine.Story {
		return engine.Tell(willpowerSpent{c.ID, marked.superficial, marked.aggravated}, "%s spends 1 Willpower (%s).", c, marked)
	})
}
