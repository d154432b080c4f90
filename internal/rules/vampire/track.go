package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// The kinds of damage.
const (
	superficial          = "superficial"
	aggravated           = "aggravated"
	willpowerSuperficial = "willpower_" + superficial
	willpowerAggravated  = "willpower_" + aggravated
)

var damageNames = map[string]string{
	superficial: "Superficial", aggravated: "Aggravated", willpowerSuperficial: "Superficial", willpowerAggravated: "Aggravated",
}

// track is Health or Willpower: a row of boxes, and the marks in them.
type track struct{ boxes, superficial, aggravated int }

func (s *Sheet) health() track { return track{s.Health, s.Superficial, s.Aggravated} }

func (s *Sheet) willpower() track {
	return track{s.Willpower, s.WillpowerSuperficial, s.WillpowerAggravated}
}

func (t track) empty() int { return t.boxes - t.superficial - t.aggravated }

func (t track) full() bool { return t.empty() == 0 }

// ruined reports whether every box is Aggravated.
func (t track) ruined() bool { return t.aggravated == t.boxes }

func (t track) marked(kind string, points int) track {
	filled := min(points, t.empty())
	if kind == aggravated {
		t.aggravated += filled
	} else {
		t.superficial += filled
	}
	worsened := min(points-filled, t.superficial)
	t.superficial -= worsened
	t.aggravated += worsened
	return t
}

func (t track) String() string {
	return fmt.Sprintf("%d Superficial and %d Aggravated in %s", t.superficial, t.aggravated, countOf(t.boxes, "box", "boxes"))
}

// check refuses more marks than boxes. The sheet's fields for the marks start
// with prefix.
func (t track) check(name, prefix string) error {
	if t.empty() >= 0 {
		return nil
	}
	field := superficial
	if t.aggravated > t.boxes {
		field = aggravated
	}
	return fault.At("/"+prefix+field, "%s cannot hold %s; mark %d at most, or raise %s", name, t, t.boxes, name)
}

// wound is damage that has got past armor.
type wound struct {
	// from is nil for damage from outside the fight.
	from, to                *engine.Combatant
	superficial, aggravated int
	unhalved                bool
	// private is set when being wounded at all tells of the victim's sheet.
	private bool
}

func (w wound) inflict(p *engine.Play) {
	lessened := w.lessen(p)
	p.Alter(w.to, func() {
		if w.aggravated > 0 {
			// Two events for one blow would give away a secret combatant's armor.
			first := w
			first.private = w.private || lessened > 0
			first.mark(p, aggravated, w.aggravated)
		}
		if lessened > 0 || w.aggravated == 0 {
			w.mark(p, superficial, lessened)
		}
	})
}

// lessen returns the Superficial damage that Toughness and halving leave.
func (w wound) lessen(p *engine.Play) int {
	if w.superficial == 0 {
		return 0
	}
	s := sheetOf(w.to)
	tough := s.afterToughness(w.superficial)
	left := tough
	if !w.unhalved {
		left = halfRoundedUp(tough)
	}
	p.Explain(ruleSuperficial, w.to, func() string {
		text := fmt.Sprintf("%d Superficial", w.superficial)
		if tough < w.superficial {
			text += fmt.Sprintf(" falls to %d for Toughness with Fortitude %d, and", tough, s.Fortitude)
		}
		if w.unhalved {
			return text + " is not halved, as claws dealt it."
		}
		return text + fmt.Sprintf(" is halved, rounding up, to %d.", left)
	}, w.from)
	return left
}

func (s *Sheet) afterToughness(superficial int) int {
	return max(superficial-onlyIf(s.hasActive(toughness), s.Fortitude), 1)
}

func (w wound) mark(p *engine.Play, kind string, points int) {
	s := sheetOf(w.to)
	health := s.health().marked(kind, points)
	s.Superficial, s.Aggravated = health.superficial, health.aggravated
	p.Harm(w.to, kind, points)
	p.Emit(ruleTrack, func(v engine.Sight) engine.Story {
		fact := engine.Damaged{Combatant: w.to.ID}
		if w.from != nil {
			fact.Source = w.from.ID
		}
		switch {
		case v.Sees(w.to):
			fact.Kind, fact.Amount = kind, &points
			if points == 0 {
				return engine.Tell(fact, "%s takes no damage.", w.to)
			}
			return engine.Tell(fact, "%s takes %d %s (Health: %s).", w.to, points, damageNames[kind], health)
		case w.private:
			return engine.Story{}
		}
		return engine.Tell(fact, "%s takes the blow.", w.to)
	})
}
