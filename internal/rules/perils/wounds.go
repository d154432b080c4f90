package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// The kinds of damage.
const (
	realDamage    = "real"
	subdualDamage = "subdual"
)

// maxMarked is the most damage of one kind that the contract accepts on a
// sheet. It is far past any hit points, so stopping there changes no condition.
const maxMarked = 999_999

// wound is damage on its way from one combatant to another.
type wound struct {
	rule           string
	source, victim *engine.Combatant
	verb, kind     string
	with           *weapon
	rolled, armor  int
}

func (w wound) inflict(p *engine.Play) {
	amount := max(w.rolled-w.armor, 0)
	p.Emit(w.rule, func(v engine.Sight) engine.Story {
		fact := damaged(v, w.victim, w.kind, amount)
		fact.Source = w.source.ID
		text := w.source.String() + " " + w.verb + " " + w.victim.String()
		if w.with != nil {
			text += v.Aside(w.source, " with the %s", w.with.Name)
		}
		if fact.Amount != nil {
			text += fmt.Sprintf(" for %d %s damage", amount, w.kind)
			if w.armor > 0 {
				text += v.Aside(w.source, " (%d, less %d for armor)", w.rolled, w.armor)
			}
		}
		return engine.Story{Fact: fact, Text: text + "."}
	})
	markDamage(p, w.victim, w.kind, amount)
}

// hurt is the game master's damage, which armor does not stop.
func hurt(p *engine.Play, victim *engine.Combatant, kind string, amount int) {
	p.Emit(engine.RuleGameMaster, func(v engine.Sight) engine.Story {
		return engine.Tell(damaged(v, victim, kind, amount), "%s takes%s damage.", victim, v.Aside(victim, " %d %s", amount, kind))
	})
	markDamage(p, victim, kind, amount)
}

func damaged(v engine.Sight, victim *engine.Combatant, kind string, amount int) engine.Damaged {
	if !v.Sees(victim) {
		return engine.Damaged{Combatant: victim.ID}
	}
	return engine.Damaged{Combatant: victim.ID, Kind: kind, Amount: &amount}
}

func heal(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	marked := sheetOf(c).marked(kind)
	amount = min(amount, *marked)
	p.Emit(engine.RuleGameMaster, func(v engine.Sight) engine.Story {
		return engine.Tell(engine.Healed(damaged(v, c, kind, amount)), "%s is healed%s.", c, v.Aside(c, " of %d %s damage", amount, kind))
	})
	p.Alter(c, func() { *marked -= amount })
}

func markDamage(p *engine.Play, victim *engine.Combatant, kind string, amount int) {
	marked := sheetOf(victim).marked(kind)
	p.Harm(victim, kind, amount)
	p.Alter(victim, func() { *marked = min(*marked+amount, maxMarked) })
}

func (s *sheet) marked(kind string) *int {
	if kind == realDamage {
		return &s.RealDamage
	}
	return &s.SubdualDamage
}
