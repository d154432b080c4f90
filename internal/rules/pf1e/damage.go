package pf1e

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// blow is damage on its way to a victim, from a source or else the game master.
type blow struct {
	rule, name     string
	source, victim *engine.Combatant
	// with has its damage, what that counts as, and a name to follow "with".
	with      *Attack
	nonlethal bool
	// times is how often a critical hit rolls the first part; otherwise it is 0.
	times int
	// bonuses go on the first part.
	bonuses terms
}

// blowWith returns the damage of one of source's attacks, as its effects leave that.
func blowWith(source, victim *engine.Combatant, a *Attack) blow {
	b := blow{rule: ruleDamage, name: damageRoll, source: source, victim: victim, with: resized(source, a), nonlethal: a.Nonlethal}
	b.bonuses.addBoosts(source, func(boost boost) int {
		strength := onlyIf(!a.Ranged, boost.strength)
		return boost.damage + strength + onlyIf(a.Grip == TwoHanded && strength > 0, strength/2)
	})
	return b
}

// land is pf1e.damage, and returns what is dealt.
func (b blow) land(p *engine.Play) int {
	dealt, kinds := b.throw(p)
	b.wound(p, dealt, kinds)
	return dealt
}

func (b *blow) throw(p *engine.Play) (dealt int, kinds []engine.Dealt) {
	if b.victim.Sheet.Dead() {
		return 0, nil
	}
	// Constrict is reached on as many paths as the damage before it has totals.
	type like struct {
		name, source, victim string
		times                int
	}
	blank := false
	roll := engine.Damage{
		Who: b.source, Victim: b.victim, Name: b.name, Rule: b.rule, Parts: b.parts(),
		Adjust: b.adjust, Through: b.through, IfBlank: func() { blank = true },
		Like: like{b.name, b.source.ID, b.victim.ID, b.times},
	}
	if b.times > 0 {
		roll.Purpose = "a critical hit"
	}
	if dealt, kinds = roll.Throw(p); !blank {
		return dealt, kinds
	}
	p.Explain(ruleDamage, b.source, func() string { return "Damage that comes to nothing counts as 1 nonlethal." })
	b.nonlethal = true
	return b.fixed(p, b.with.Damage[0].Type, 1)
}

// fixed is throw for an amount that needs no roll.
func (b *blow) fixed(p *engine.Play, kind string, amount int) (int, []engine.Dealt) {
	dealt := b.through(kind, amount)
	p.Harm(b.victim, kind, dealt)
	return dealt, []engine.Dealt{{Kind: kind, Rolled: amount, Amount: dealt}}
}

// parts counts all physical damage under its first type, so that it meets damage reduction once.
func (b *blow) parts() []engine.Part {
	parts, physical := b.with.Damage.Parts(), ""
	for i, part := range parts {
		if slices.Contains(PhysicalTypes, part.Kind) {
			physical = cmp.Or(physical, part.Kind)
			parts[i].Kind, parts[i].Called = physical, part.Kind
		}
		for again := 1; i == 0 && again < b.times; again++ {
			parts[i].Dice = parts[i].Dice.And(part.Dice)
		}
	}
	return parts
}

// adjust settles what goes on the first part. A critical hit multiplies bonuses, but not extra dice.
func (b *blow) adjust(m *engine.Modifiers) {
	m.Terms = slices.Concat(b.bonuses, m.Terms)
	for i := range m.Terms {
		m.Terms[i].Value *= max(b.times, 1)
	}
}

func (b *blow) through(kind string, amount int) int {
	stopped, _ := b.stopped(kind, amount)
	return max(amount-stopped, 0)
}

// stopped returns what the victim's defenses take off damage of one kind, and names the one that does.
func (b *blow) stopped(kind string, amount int) (_ int, by string) {
	s := sheetOf(b.victim)
	switch reduction := s.DamageReduction; {
	case s.immuneTo(kind), b.nonlethal && s.immuneTo(Nonlethal):
		return amount, "immunity"
	case reduction != nil && slices.Contains(PhysicalTypes, kind) && !reduction.lets(b.with.words()):
		return reduction.Amount, "damage reduction"
	}
	best := 0
	for _, resistance := range s.Resistances {
		best = max(best, onlyIf(resistance.Type == kind, resistance.Amount))
	}
	return best, "resistance"
}

// lets reports whether damage with these words gets past.
func (r *DamageReduction) lets(words []string) bool {
	met := len(d20.Those(r.Except, func(needed string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, needed) })
	}))
	return met > 0 && (!r.NeedsAll || met == len(r.Except))
}
