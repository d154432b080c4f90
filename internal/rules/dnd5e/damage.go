package dnd5e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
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
}

func (d Damage) parts() (parts []engine.Part) {
	for _, part := range d {
		parts = append(parts, engine.Part{Kind: part.Type, Dice: part.Dice.Expression})
	}
	return parts
}

// land is dnd5e.damage.
func (b blow) land(p *engine.Play) {
	roll := engine.Damage{Who: b.source, Victim: b.victim, Name: b.name, Rule: b.rule, Parts: b.parts, Through: b.through}
	if b.critical {
		roll.Purpose = "a critical hit"
		for i, part := range b.parts {
			roll.Parts[i].Dice = part.Dice.Doubled()
		}
	}
	total, kinds := roll.Throw(p)
	if stomach := stomachOf(p.State, b.source); stomach != nil {
		stomach.Marks.Add(dealtInside, int64(total))
	}
	b.wound(p, total, kinds)
}

// through returns what the victim takes of the damage of one type.
func (b blow) through(kind string, amount int) int {
	s := sheetOf(b.victim)
	if b.halved {
		amount /= 2
	}
	if slices.Contains(s.Immunities, kind) {
		return 0
	}
	if slices.Contains(s.Resistances, kind) {
		amount /= 2
	}
	if slices.Contains(s.Vulnerabilities, kind) {
		amount *= 2
	}
	return amount
}

func (b blow) tell(v engine.Sight, dealt engine.Dealt) engine.Story {
	fact, text := engine.Damaged{Combatant: b.victim.ID}, fmt.Sprintf("%s takes", b.victim)
	seen := v.Sees(b.victim)
	if seen {
		fact.Kind, fact.Amount = dealt.Kind, &dealt.Amount
		text += fmt.Sprintf(" %d %s", dealt.Amount, dealt.Kind)
	}
	text += " damage"
	if b.source != nil {
		fact.Source = b.source.ID
		text += fmt.Sprintf(" from %s%s", b.source, b.means(v))
	}
	if seen && v.Sees(b.source) {
		text += b.working(dealt)
	}
	return engine.Story{Fact: fact, Text: text + "."}
}

// means follows the name of the blow's source.
func (b blow) means(v engine.Sight) string {
	switch {
	case b.with != nil:
		return v.Aside(b.source, " with %s", b.with.Name)
	case isGrapple(b.from):
		return "'s hold"
	}
	return "'s stomach"
}

// working names each step of through that applied.
func (b blow) working(dealt engine.Dealt) string {
	s, steps := sheetOf(b.victim), ""
	note := func(applied bool, step string) {
		if applied {
			steps += ", " + step
		}
	}
	immune := slices.Contains(s.Immunities, dealt.Kind)
	note(b.halved, "halved by the save")
	note(immune, "stopped by immunity")
	note(!immune && slices.Contains(s.Resistances, dealt.Kind), "halved by resistance")
	note(!immune && slices.Contains(s.Vulnerabilities, dealt.Kind), "doubled by vulnerability")
	if steps == "" {
		return ""
	}
	return fmt.Sprintf(" (%d%s)", dealt.Rolled, steps)
}

// wound reports and marks the damage that has got past every resistance.
func (b blow) wound(p *engine.Play, amount int, kinds []engine.Dealt) {
	victim, s := b.victim, sheetOf(b.victim)
	absorbed := min(amount, s.TemporaryHitPoints)
	if absorbed > 0 {
		p.Explain(ruleDamage, victim, func() string {
			return fmt.Sprintf("Temporary hit points will take %d of the damage to %s.", absorbed, victim)
		})
	}
	for _, dealt := range kinds {
		p.Emit(b.rule, func(v engine.Sight) engine.Story { return b.tell(v, dealt) })
	}
	if amount == 0 {
		return
	}
	p.Alter(victim, func() {
		leftOver := s.DamageTaken + amount - absorbed - s.HitPoints
		s.TemporaryHitPoints -= absorbed
		s.DamageTaken = s.HitPoints + min(leftOver, 0)
		if leftOver >= 0 {
			s.fall()
			s.Slain = s.Slain || s.DiesAtZero || leftOver >= s.HitPoints
		}
	})
}

// hurt is the game master's damage, which meets resistances as any other does.
func hurt(p *engine.Play, victim *engine.Combatant, kind string, rolled int) {
	b := blow{rule: ruleDamage, victim: victim}
	dealt := engine.Dealt{Kind: kind, Rolled: rolled, Amount: b.through(kind, rolled)}
	p.Harm(victim, kind, dealt.Amount)
	b.wound(p, dealt.Amount, []engine.Dealt{dealt})
}

func canHeal(c *engine.Check) {
	if c.Target.Sheet.Dead() {
		c.Refuse(engine.TargetDead, ruleDamage, "%s is dead, and past healing; to bring it back, patch dead on its sheet.", c.Target)
	}
}

func heal(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	s := sheetOf(c)
	amount = min(amount, s.DamageTaken)
	p.Emit(ruleDamage, func(v engine.Sight) engine.Story {
		if !v.Sees(c) {
			return engine.Tell(engine.Healed{Combatant: c.ID}, "%s is healed.", c)
		}
		return engine.Tell(engine.Healed{Combatant: c.ID, Kind: kind, Amount: &amount}, "%s is healed of %d damage.", c, amount)
	})
	p.Alter(c, func() { s.DamageTaken -= amount })
}
