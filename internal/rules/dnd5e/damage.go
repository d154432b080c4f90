package dnd5e

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// blow is damage on its way from one combatant to another.
type blow struct {
	rule, name     string
	source, victim *engine.Combatant
	// It comes with an attack, from a hold, or with no source from the game master.
	with             *Attack
	from             *engine.Hold
	parts            []engine.Part
	critical, halved bool
	// whole damage takes no modifiers, since it has had them.
	whole    bool
	defenses defenses
}

// land is dnd5e.damage.
func (b blow) land(p *engine.Play) {
	b.defenses = defensesOf(p.State, b.victim, b.with)
	total, kinds := b.roll().Throw(p)
	if stomach := stomachOf(p.State, b.source); stomach != nil {
		stomach.Marks.Add(dealtInside, int64(total))
	}
	b.wound(p, total, kinds)
}

func (b *blow) roll() engine.Damage {
	roll := engine.Damage{Who: b.source, Victim: b.victim, Name: b.name, Rule: b.rule, Parts: b.parts, Adjust: b.adjust, Through: b.through}
	if b.critical {
		roll.Purpose = "a critical hit"
		for i, part := range b.parts {
			roll.Parts[i].Dice = part.Dice.Doubled()
		}
	}
	return roll
}

// adjust settles what goes on the first part. A critical hit doubles the dice that add to it.
func (b *blow) adjust(m *engine.Modifiers) {
	if b.whole {
		*m = engine.Modifiers{}
	} else if b.isWeapon() {
		addDamage(m, b.source, b.with)
	}
	for i, extra := range m.Dice {
		if b.critical && !strings.HasPrefix(extra.Dice.String(), "-") {
			m.Dice[i].Dice = extra.Dice.Doubled()
		}
	}
}

// isWeapon tells an attack that strikes from one that is saved against.
func (b *blow) isWeapon() bool { return b.with != nil && b.with.Save == nil }

// through returns what the victim takes of the damage of one type.
func (b *blow) through(kind string, amount int) int {
	if amount == 0 && b.isWeapon() && kind == b.parts[0].Kind {
		if _, steps := resizing(b.source); steps < 0 {
			amount = 1 // Reduce takes no hit below that
		}
	}
	if b.halved {
		amount /= 2
	}
	return b.defenses.through(kind, amount)
}

func (b blow) tell(v engine.Sight, dealt engine.Dealt) engine.Story {
	fact, text := d20.Wound(v, b.victim, b.source, dealt)
	if b.source != nil {
		text += b.means(v)
	}
	if v.Sees(b.victim, b.source) {
		text += b.working(dealt)
	}
	return engine.Story{Fact: fact, Text: text + "."}
}

// means follows the name of the blow's source.
func (b blow) means(v engine.Sight) string {
	switch {
	case b.with != nil:
		return v.Aside(b.source, " with %s", b.with.Name)
	case isSwallow(b.from) && !stateOf(b.from).Engulfed:
		return "'s stomach"
	}
	return "'s hold"
}

// working names each step of through that applied.
func (b blow) working(dealt engine.Dealt) string {
	steps := b.defenses.steps(dealt.Kind)
	if b.halved {
		steps = append([]string{"halved by the save"}, steps...)
	}
	if steps == nil {
		return ""
	}
	return fmt.Sprintf(" (%d, %s)", dealt.Rolled, strings.Join(steps, ", "))
}

// wound reports and marks the damage that has got past every resistance.
func (b blow) wound(p *engine.Play, amount int, kinds []engine.Dealt) {
	victim, s := b.victim, sheetOf(b.victim)
	absorbed, failures := d20.Cushion(p, ruleDamage, victim, amount, s.TemporaryHitPoints), b.deathFailures(amount)
	if failures > 0 {
		p.Explain(ruleDeath, victim, func() string {
			return fmt.Sprintf("%s is at 0 hit points, so this will bring its failed death saves to %d.", victim, min(s.DeathFailures+failures, deathMarks))
		})
	}
	for _, dealt := range kinds {
		p.Emit(b.rule, func(v engine.Sight) engine.Story { return b.tell(v, dealt) })
	}
	if amount == 0 {
		return
	}
	p.Alter(victim, func() {
		s.TemporaryHitPoints -= absorbed
		loseHitPoints(p.State, s, amount-absorbed)
		s.Slain = s.Slain || s.Down() && s.DiesAtZero
		if failures > 0 {
			s.failDeathSaves(failures)
		}
	})
}

func loseHitPoints(state *engine.State, s *Sheet, amount int) {
	drain(state, s)
	if !s.Down() {
		s.clearDeathMarks() // a patch may have left them from an earlier fall
	}
	leftOver := s.DamageTaken + amount - s.HitPoints
	s.DamageTaken = s.HitPoints + min(leftOver, 0)
	if leftOver >= 0 {
		s.fall()
		s.Slain = s.Slain || leftOver >= s.HitPoints-drained(state, s)
	}
}

// hurt is the game master's damage, which meets resistances as any other does.
func hurt(p *engine.Play, victim *engine.Combatant, kind string, rolled int) {
	b := blow{rule: ruleDamage, victim: victim, defenses: defensesOf(p.State, victim, nil)}
	dealt := engine.Dealt{Kind: kind, Rolled: rolled, Amount: b.through(kind, rolled)}
	p.Harm(victim, kind, dealt.Amount)
	b.wound(p, dealt.Amount, []engine.Dealt{dealt})
}

func heal(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	s := sheetOf(c)
	amount = min(amount, max(s.DamageTaken-drained(p.State, s), 0))
	d20.TellHealing(p, ruleDamage, c, kind, amount)
	p.Alter(c, func() {
		if s.DamageTaken -= amount; amount > 0 {
			s.clearDeathMarks()
		}
	})
}
