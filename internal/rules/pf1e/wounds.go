package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// maxDamageTaken is the contract's bound. Only hurting the dead could pass it.
const maxDamageTaken = 999999

// damaged adds to the common fact.
type damaged struct {
	engine.Damaged
	Nonlethal bool `json:"nonlethal,omitempty"`
}

func (b *blow) tell(v engine.Sight, dealt engine.Dealt) engine.Story {
	fact, text := d20.Wound(v, b.victim, b.source, dealt)
	if b.source != nil {
		text += v.Aside(b.source, " with %s", b.with.Name)
	}
	if !v.Sees(b.victim) {
		return engine.Story{Fact: fact, Text: text + "."}
	}
	if _, by := b.stopped(dealt.Kind, dealt.Rolled); dealt.Amount < dealt.Rolled && v.Sees(b.source) {
		text += fmt.Sprintf(" (%d, less %d for %s)", dealt.Rolled, dealt.Rolled-dealt.Amount, by)
	}
	if b.nonlethal && dealt.Kind != Nonlethal {
		text += ", which is nonlethal"
	}
	return engine.Story{Fact: damaged{fact, b.nonlethal}, Text: text + "."}
}

// wound reports and marks the damage that has been dealt.
func (b *blow) wound(p *engine.Play, amount int, kinds []engine.Dealt) {
	victim, s := b.victim, sheetOf(b.victim)
	nonlethal := onlyIf(b.nonlethal, min(amount, s.HitPoints-s.NonlethalTaken))
	absorbed := d20.Cushion(p, ruleDamage, victim, amount-nonlethal, s.TemporaryHitPoints)
	for _, dealt := range kinds {
		p.Emit(ruleDamage, func(v engine.Sight) engine.Story { return b.tell(v, dealt) })
	}
	if amount == 0 {
		return
	}
	diesAt := onlyIf(!s.DiesAtZero, -constitutionOf(victim))
	p.Alter(victim, func() {
		s.TemporaryHitPoints -= absorbed
		if amount == absorbed {
			return
		}
		s.NonlethalTaken += nonlethal
		s.DamageTaken = min(s.DamageTaken+amount-nonlethal-absorbed, maxDamageTaken)
		s.Slain = s.Slain || s.hitPointsLeft() <= diesAt
		if s.Down() {
			s.gain(Prone)
		}
		tellHitPoints(p, victim)
	})
}

func tellHitPoints(p *engine.Play, c *engine.Combatant) {
	p.Explain(ruleDamage, c, func() string {
		s := sheetOf(c)
		text := fmt.Sprintf("%s is at %d of %d hit points", c, s.hitPointsLeft(), s.HitPoints)
		if s.NonlethalTaken > 0 {
			text += fmt.Sprintf(", with %d nonlethal damage", s.NonlethalTaken)
		}
		return text + "."
	})
}

// hurt is the game master's damage, which meets defenses as any other does.
func hurt(p *engine.Play, victim *engine.Combatant, kind string, amount int) {
	b := blow{victim: victim, with: &Attack{CountsAs: []string{kind}}, nonlethal: kind == Nonlethal}
	dealt, kinds := b.fixed(p, kind, amount)
	b.wound(p, dealt, kinds)
}

func heal(p *engine.Play, c *engine.Combatant, kind string, amount int) {
	s := sheetOf(c)
	lethal, nonlethal := onlyIf(kind != Nonlethal, min(amount, s.DamageTaken)), min(amount, s.NonlethalTaken)
	d20.TellHealing(p, ruleDamage, c, kind, max(lethal, nonlethal))
	p.Alter(c, func() {
		s.DamageTaken, s.NonlethalTaken, s.CutOpen = s.DamageTaken-lethal, s.NonlethalTaken-nonlethal, false
		tellHitPoints(p, c)
	})
}
