package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// readyWeapon returns the attack with which a sheet threatens, and whether it does at all.
func (s *Sheet) readyWeapon() (_ *Attack, threatens bool) {
	if a := s.firstAttack((*Attack).isPlainMelee); a != nil {
		return a, true
	}
	return s.fists(), s.has(ImprovedUnarmedStrike)
}

func opportunitiesOf(c *engine.Combatant) int {
	return 1 + onlyIf(sheetOf(c).has(CombatReflexes), dexterityBonusOf(c))
}

// lacksOpportunity says why c has no attack of opportunity to make, or is "".
func lacksOpportunity(s *engine.State, c *engine.Combatant) string {
	sheet := sheetOf(c)
	switch _, armed := sheet.readyWeapon(); {
	case !sheet.canAct():
		return "cannot act"
	case is(s, c, pinned):
		return "is pinned"
	case is(s, c, Grappled):
		return "is grappled"
	case sheet.is(FlatFooted) && !sheet.has(CombatReflexes):
		return "is flat-footed"
	case !armed:
		return "is unarmed"
	case int(c.Marks.Count(opportunitiesSpent)) >= opportunitiesOf(c):
		return "has none left this round"
	}
	return ""
}

var opportunityOptions = engine.YesOrNo("Strike", "Let it go")

// provoke gives the target its attack of opportunity on the actor, and returns what that deals.
func provoke(p *engine.Play, cause string) (dealt int) {
	actor, foe := p.Actor, p.Target
	if why := lacksOpportunity(p.State, foe); why != "" {
		p.Explain(ruleOpportunity, foe, func() string {
			return fmt.Sprintf("%s provokes an attack of opportunity, but %s %s.", cause, foe, why)
		}, actor)
		return 0
	}
	p.Explain(ruleOpportunity, actor, func() string { return cause + " provokes an attack of opportunity." }, foe)
	if p.Ask(engine.Question{
		Who: foe, Name: opportunityChoice, Rule: ruleOpportunity, Options: opportunityOptions, Default: engine.Yes,
		Text: func() string {
			return fmt.Sprintf("%s leaves an opening. Does %s take an attack of opportunity?", actor, foe)
		},
	}) == engine.No {
		p.Explain(ruleOpportunity, foe, func() string { return fmt.Sprintf("%s lets the opening go.", foe) }, actor)
		return 0
	}
	takeOpportunity(p, foe)
	a, _ := sheetOf(foe).readyWeapon()
	b, hits := swing{Attack: a, attacker: foe, target: actor, toHit: a.ToHit, nonlethal: a.Nonlethal}.aim(p, armorClassOf(p.State, actor, false))
	if !hits {
		return 0
	}
	return b.land(p)
}

// takeOpportunity spends one, unless a forced command finds none.
func takeOpportunity(p *engine.Play, c *engine.Combatant) {
	if lacksOpportunity(p.State, c) == "" {
		c.Marks.Add(opportunitiesSpent, 1)
	}
	p.Announce(ruleOpportunity, c, "%s takes an attack of opportunity.")
}

func tellCountered(p *engine.Play) engine.Outcome {
	return p.Fail(ruleOpportunity, countered, "%s is felled before reaching %s.")
}
