package d20

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Cushion returns how much of some damage the victim's temporary hit points will take, and says so.
func Cushion(p *engine.Play, rule string, victim *engine.Combatant, amount, temporary int) int {
	absorbed := min(amount, temporary)
	if absorbed > 0 {
		p.Explain(rule, victim, func() string {
			return fmt.Sprintf("Temporary hit points will take %d of the damage to %s.", absorbed, victim)
		})
	}
	return absorbed
}

// Wound words damage of one kind for one reader, with no full stop. The source is
// nil for the game master's.
func Wound(v engine.Sight, victim, source *engine.Combatant, dealt engine.Dealt) (engine.Damaged, string) {
	fact, text := engine.Damaged{Combatant: victim.ID}, fmt.Sprintf("%s takes", victim)
	if v.Sees(victim) {
		fact.Kind, fact.Amount = dealt.Kind, &dealt.Amount
		text += fmt.Sprintf(" %d %s", dealt.Amount, dealt.Kind)
	}
	text += " damage"
	if source != nil {
		fact.Source = source.ID
		text += fmt.Sprintf(" from %s", source)
	}
	return fact, text
}

// HealsTheLiving returns a [engine.Ruleset.CanHeal].
func HealsTheLiving(rule string) func(*engine.Check) {
	return func(c *engine.Check) {
		if c.Target.Sheet.Dead() {
			c.Refuse(engine.TargetDead, rule, "%s is dead, and past healing; to bring it back, patch dead on its sheet.", c.Target)
		}
	}
}

// TellHealing reports the damage that is about to come off c.
func TellHealing(p *engine.Play, rule string, c *engine.Combatant, kind string, amount int) {
	p.Emit(rule, func(v engine.Sight) engine.Story {
		if !v.Sees(c) {
			return engine.Tell(engine.Healed{Combatant: c.ID}, "%s is healed.", c)
		}
		return engine.Tell(engine.Healed{Combatant: c.ID, Kind: kind, Amount: &amount}, "%s is healed of %d damage.", c, amount)
	})
}
