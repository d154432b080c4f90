package vampire

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// hurt is the game master's damage.
func hurt(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	severity, toWillpower := strings.CutPrefix(kind, "willpower_")
	if !toWillpower {
		wound{to: c, superficial: onlyIf(kind == superficial, amount), aggravated: onlyIf(kind == aggravated, amount)}.inflict(p)
		return
	}
	marked := sheetOf(c).markWillpower(severity, amount)
	p.Harm(c, kind, amount)
	p.Emit(ruleTrack, func(v engine.Sight) engine.Story {
		if !v.Sees(c) {
			return engine.Tell(engine.Damaged{Combatant: c.ID}, "%s takes the blow.", c)
		}
		return engine.Tell(engine.Damaged{Combatant: c.ID, Kind: kind, Amount: &amount}, "%s takes %d %s (Willpower: %s).", c, amount, damageNames[kind], marked)
	})
}

func (s *Sheet) markWillpower(severity string, points int) track {
	marked := s.willpower().marked(severity, points)
	s.WillpowerSuperficial, s.WillpowerAggravated = marked.superficial, marked.aggravated
	return marked
}

// heal is the game master's healing.
func heal(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	p.Alter(c, func() {
		tell := unmark(c, kind, amount)
		p.Emit(ruleTrack, func(v engine.Sight) engine.Story {
			if !v.Sees(c) {
				return engine.Tell(engine.Healed{Combatant: c.ID}, "%s is healed.", c)
			}
			return tell()
		})
	})
}

// unmark clears up to so many boxes of one kind, and returns the story of that.
func unmark(c *engine.Combatant, kind string, points int) func() engine.Story {
	s := sheetOf(c)
	marks, name, left := &s.Superficial, "Health", s.health
	switch kind {
	case aggravated:
		marks = &s.Aggravated
	case willpowerSuperficial:
		marks, name, left = &s.WillpowerSuperficial, "Willpower", s.willpower
	case willpowerAggravated:
		marks, name, left = &s.WillpowerAggravated, "Willpower", s.willpower
	}
	points = min(points, *marks)
	*marks -= points
	return func() engine.Story {
		return engine.Tell(engine.Healed{Combatant: c.ID, Kind: kind, Amount: &points}, "%s heals %d %s (%s: %s).", c, points, damageNames[kind], name, left())
	}
}
