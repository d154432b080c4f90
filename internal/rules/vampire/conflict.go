package vampire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// conflict is the actor's pool against an opponent's, or against a Difficulty.
// With neither, the opponent has no successes.
type conflict struct {
	actor, opponent *side
	difficulty      int
}

const (
	bothSides  = engine.Actor | engine.Target
	bothInHold = engine.Actor | engine.FromHolder
)

func conflictRolls(sides engine.Roles) engine.Names {
	return engine.Always(engine.By{poolRoll: sides, rerollRoll: sides, rouseRoll: sides})
}

// resolve rolls the conflict, with all that either side spends on it.
func (c conflict) resolve(p *engine.Play) {
	for _, s := range c.sides() {
		s.offerSurge(p)
	}
	pools := make([]*engine.Roll[reading], 0, 2)
	for _, s := range c.sides() {
		pools = append(pools, s.gather(p))
	}
	together(p, pools)
	for i, s := range c.sides() {
		s.settle(p, pools[i])
	}
	payForSurges(p, c.sides())
	p.Emit(ruleResult, c.tell)
}

func together[R comparable](p *engine.Play, rolls []*engine.Roll[R]) {
	all := make([]engine.AnyRoll, len(rolls))
	for i, roll := range rolls {
		all[i] = roll
	}
	p.Together(all...)
}

func (c conflict) sides() []*side {
	if c.opponent == nil {
		return []*side{c.actor}
	}
	return []*side{c.actor, c.opponent}
}

func (s *side) successes() int { return max(s.shown+engine.SumOf(s.extra), 0) }

// lead is how far the actor is ahead, or below 0 behind.
func (c conflict) lead() int {
	if c.opponent == nil {
		return c.actor.successes() - c.difficulty
	}
	return c.actor.successes() - c.opponent.successes()
}

// winner is nil after a tie or a missed Difficulty.
func (c conflict) winner() *side {
	switch lead := c.lead(); {
	case lead > 0, lead == 0 && c.difficulty > 0:
		return c.actor
	case lead < 0:
		return c.opponent
	}
	return nil
}

func (c conflict) margin() int { return onlyIf(c.winner() != nil, max(c.lead(), -c.lead())) }

// tiedWithSuccesses reports a tie in which both sides achieved something.
func (c conflict) tiedWithSuccesses() bool {
	return c.opponent != nil && c.lead() == 0 && c.actor.successes() > 0
}

func (c conflict) resultOf(s *side) result {
	tens, hungryTen, hungryOne := 0, false, false
	for _, die := range s.rolled {
		tens += onlyIf(die.Face == sides, 1)
		hungryTen = hungryTen || die.Kind == hungerDie && die.Face == sides
		hungryOne = hungryOne || die.Kind == hungerDie && die.Face == 1
	}
	switch won := c.winner() == s; {
	case won && tens >= 2 && hungryTen:
		return messyCritical
	case won && tens >= 2:
		return critical
	case won:
		return success
	case hungryOne:
		return bestialFailure
	case s.successes() == 0:
		return totalFailure
	}
	return failure
}

func (c conflict) tell(v engine.Sight) engine.Story {
	fact := conflictFact{Sides: map[string]sideFact{}, Difficulty: c.difficulty}
	var clauses []string
	for _, s := range c.sides() {
		if !v.Sees(s.who) {
			clauses = append(clauses, s.who.String()+" keeps the result hidden")
			continue
		}
		part := sideFact{Successes: s.successes(), Result: c.resultOf(s), Terms: s.extra}
		fact.Sides[s.who.ID] = part
		clauses = append(clauses, s.describe(part.Result))
	}
	text := strings.Join(clauses, " and ")
	if c.difficulty > 0 {
		text += fmt.Sprintf(" against Difficulty %d", c.difficulty)
	}
	if len(fact.Sides) == len(clauses) {
		fact.Margin = new(c.margin())
		text += ": " + c.verdict()
	}
	return engine.Story{Fact: fact, Text: text + "."}
}

func (s *side) describe(r result) string {
	var notes []string
	if len(s.extra) > 0 {
		notes = append(notes, spell(slices.Concat([]engine.Term{term("dice", s.shown)}, s.extra)))
	}
	if r != success && r != failure {
		notes = append(notes, "a "+strings.ReplaceAll(string(r), "_", " "))
	}
	text := s.who.String() + " has " + successCount(s.successes())
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, "; ") + ")"
	}
	return text
}

func (c conflict) verdict() string {
	switch winner := c.winner(); {
	case winner != nil:
		return fmt.Sprintf("%s wins with a margin of %d", winner.who, c.margin())
	case c.difficulty > 0:
		return "not enough"
	}
	return "a tie"
}
