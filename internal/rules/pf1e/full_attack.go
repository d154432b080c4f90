package pf1e

import "github.com/clinch-rpg/clinch/internal/engine"

func swingsMade(a *Attack) engine.Mark { return engine.Mark(a.ID + " swings") }

// costOfAStrike is how a full attack is paid for, one strike at a time.
func costOfAStrike(c *engine.Combatant, a *Attack) cost {
	switch made := c.Marks.Count(strikesMade); {
	case a.Rake || made > 1:
		return free
	case made == 1:
		return moveAction
	}
	return standardAction
}

func hasOwnSwing(c *engine.Combatant, a *Attack) bool {
	return int(c.Marks.Count(swingsMade(a))) <= len(a.FollowUps)
}

func hasHastedSwing(c *engine.Combatant, a *Attack) bool {
	return !a.Rake && c.Preset(haste) != nil && !c.Marks.Has(hasteSpent)
}

func hasSwing(c *engine.Combatant, a *Attack) bool { return hasOwnSwing(c, a) || hasHastedSwing(c, a) }

// takeSwing pays for a strike, and returns the bonus of the attack's next swing.
// With none left, a forced strike repeats the last.
func takeSwing(p *engine.Play, a *Attack) int {
	c, k := p.Actor, costOfAStrike(p.Actor, a)
	spend(p, k)
	if k == moveAction {
		p.Explain(ruleCost, c, func() string { return "A second strike makes this a full attack, and any further swings cost nothing." })
	}
	if !a.Rake {
		c.Marks.Add(strikesMade, 1)
	}
	if !hasOwnSwing(c, a) && hasHastedSwing(c, a) {
		c.Marks.Add(hasteSpent, 1)
		return a.ToHit
	}
	swing := min(int(c.Marks.Count(swingsMade(a))), len(a.FollowUps))
	c.Marks.Add(swingsMade(a), 1)
	if swing == 0 {
		return a.ToHit
	}
	return a.FollowUps[swing-1]
}
