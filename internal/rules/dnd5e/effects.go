package dnd5e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var effects = engine.Effects{
	Presets: presets,
	Sums:    rollNames,
	Fixed: []string{
		"hit_points", "damage_taken", "temporary_hit_points", "exhaustion", "death_successes", "death_failures", "legendary_resistances_used", "dead",
		"dies_at_zero", // every imported beast has it, and it would kill the druid who takes that shape
	},
	Check: checkEffect,
	Apply: applyEffect,
}

func checkEffect(c *engine.Check, e engine.Effect) {
	if e.Save != nil && !slices.Contains(Abilities, Ability(e.Save.Ability)) {
		c.Reject(fault.At("/save/ability", "%q is not an ability; send one of the six in lower case, such as %s", e.Save.Ability, Wisdom))
	}
	if e.Escape != nil && !slices.Contains([]Ability{"", Strength, Dexterity}, Ability(e.Escape.Ability)) {
		c.Reject(fault.At("/escape/ability", "an escape takes %s or %s; leave this out to allow either", Strength, Dexterity))
	}
	if turns.AwaitsShownTurn(c.State, e) {
		c.ClaimEveryone()
	}
}

func applyEffect(p *engine.Play, c *engine.Combatant, e engine.Effect) {
	if turns.AwaitsShownTurn(p.State, e) {
		turns.Begin(p)
	}
	if e.Preset == net && sizeOf(c).Above(Large) > 0 {
		p.Explain(engine.RuleEffect, c, func() string { return fmt.Sprintf("%s is too large for %s to take hold.", c, e.Name) })
		return
	}
	afflict(p, engine.RuleEffect, c, e)
}

// afflict puts an effect on c, less any condition to which c is immune.
func afflict(p *engine.Play, rule string, c *engine.Combatant, e engine.Effect) {
	given := conditionsIn(e)
	if immune := d20.Those(given, sheetOf(c).immuneTo); len(immune) > 0 {
		tellImmunity(p, c, immune, p.OwnerOf(c, &e))
		fields := jsondoc.AsObject(e.Sheet)
		if len(immune) == len(given) && len(fields) == 1 && e.Modifiers == nil {
			return // nothing is left of it
		}
		fields["conditions"] = jsondoc.MustEncode(d20.Those(given, func(condition string) bool { return !slices.Contains(immune, condition) }))
		e.Sheet = fields.Encode()
	}
	p.ApplyEffect(rule, c, timed(p.State, e))
	if slices.Contains(conditionsIn(e), Unconscious) && !sheetOf(c).immuneTo(Prone) {
		p.Alter(c, sheetOf(c).fall) // and so it wakes on the ground
	}
}

// timed allows for free order, where someone may act in a turn that nobody has
// started. That turn is run as the round ends, but its next is in the next round.
func timed(s *engine.State, e engine.Effect) engine.Effect {
	const throughNextRound = 2
	if u := e.Until; u != nil && u.When == engine.TurnEnd && !u.UnderWay && actedWithoutTurn(s.Combatant(u.Of)) {
		e.Until, e.Rounds = nil, min(cmp.Or(e.Rounds, throughNextRound), throughNextRound)
	}
	return e
}

func actedWithoutTurn(c *engine.Combatant) bool {
	return d20.StageOf(c) == engine.TurnDue && (c.Marks.Has(actionSpent) || c.Marks.Has(bonusSpent))
}

// tellImmunity is for those who see both c and whatever would have given the conditions.
func tellImmunity(p *engine.Play, c *engine.Combatant, conditions []string, giver *engine.Combatant) {
	p.Explain(ruleConditions, c, func() string { return fmt.Sprintf("%s cannot be %s.", c, strings.Join(conditions, " or ")) }, giver)
}

func conditionsIn(e engine.Effect) []string {
	var l layer
	_ = json.Unmarshal(jsondoc.OrEmpty(e.Sheet), &l) // the engine has checked it
	return l.Conditions
}

// shakeOff makes the saves that end the turn of c.
func shakeOff(p *engine.Play, c *engine.Combatant) {
	for _, e := range p.State.Combatant(c.ID).Effects {
		if e.Save == nil {
			continue
		}
		c = p.Combatant(c.ID)
		if c.Effect(e.ID) != nil && !c.Sheet.Dead() && saves(p, c, saveRoll, Save{Ability(e.Save.Ability), e.Save.DC}, p.OwnerOf(c, &e)) {
			p.EndEffect(ruleSave, c, e.ID, engine.Saved)
		}
	}
}

// snares returns the effects on c that can be escaped.
func snares(c *engine.Combatant) []engine.Effect {
	return d20.Those(c.Effects, func(e engine.Effect) bool { return e.Escape != nil })
}

// tearAt is the actor's try to free the bearer of a snare, who may be the actor.
func tearAt(p *engine.Play, rule string, bearer *engine.Combatant, id string) engine.Outcome {
	e := bearer.Effect(id)
	if e == nil {
		return escaped // it ran out as the fight's first turn started
	}
	if !snareCheck(p, rule, Ability(e.Escape.Ability)).reaches(p, e.Escape.DC, p.OwnerOf(bearer, e)) {
		p.Announce(rule, bearer, "%s is still caught.")
		return stillHeld
	}
	p.Announce(rule, p.Actor, "%s tears through.")
	p.EndEffect(rule, bearer, e.ID, engine.Freed)
	return escaped
}

func snareCheck(p *engine.Play, rule string, a Ability) d20Test {
	if a == Strength {
		return strengthCheck(p.State, p.Actor)
	}
	skill := func(a Ability) d20Test { return skillCheck(p.State, p.Actor, a) }
	if a == "" {
		a = Ability(p.Ask(abilityQuestion(p, rule, skill, func() string { return fmt.Sprintf("How does %s go about it?", p.Actor) })))
	}
	return skill(a)
}
