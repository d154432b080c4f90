package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

const (
	escapeChoice = "escape"

	breakFree = "break_free"
	turn      = "turn"

	// escaped marks, against a holder, someone who broke free of it this round.
	escaped engine.Mark = "escaped"
)

var escapeOptions = []engine.Option{{ID: breakFree, Label: "Break free"}, {ID: turn, Label: "Turn the grapple"}}

// escape is what the held side makes of winning a contest.
func (c clinch) escape(p *engine.Play) engine.Outcome {
	options, othersRemain := escapeOptions, len(p.HoldsOn(c.held)) > 1
	if othersRemain {
		options = options[:1]
	}
	choice := p.Ask(engine.Question{
		Who: c.held, Name: escapeChoice, Rule: ruleEscape, Options: options, Default: breakFree,
		Text: func() string { return fmt.Sprintf("How does %s get out of the hold of %s?", c.held, c.holder) },
	})
	if choice == turn {
		p.EndHold(c.Hold, basic.Reversed, ruleEscape)
		takeHold(p, ruleEscape, c.held, c.holder)
		return outcomeTurned
	}
	p.EndHold(c.Hold, engine.Escaped, ruleEscape)
	c.held.Marks.Add(escaped.Against(c.holder.ID), 1)
	if othersRemain {
		p.Announce(ruleMany, c.held, "%s is still held, and gets no action back.")
	} else {
		basic.GrantAction(c.held)
		p.Announce(ruleEscape, c.held, "%s may act at once, though not against a holder just escaped.")
	}
	return outcomeBrokeFree
}

func leavesFormerHolderAlone(c *engine.Check) {
	if c.Target != nil && c.Actor.Marks.Has(escaped.Against(c.Target.ID)) {
		c.Refuse(justEscaped, ruleEscape, "%s has just broken free of %s; choose another target, or wait for the next round.", c.Actor, c.Target)
	}
}
