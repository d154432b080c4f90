package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// The reasons for which any game's effects end. In their texts, 1 is the effect
// and 2 its bearer. A game may add its own.
var (
	Dismissed  = Ending{"dismissed", "%[1]s ends for %[2]s."}
	Expired    = Ending{"expired", "%[1]s runs out for %[2]s."}
	SourceLost = Ending{"source_lost", "%[1]s ends for %[2]s, as nobody keeps it up."}
	Unheld     = Ending{"hold_ended", "%[1]s ends for %[2]s, with the hold."}
	Saved      = Ending{"saved", "%[2]s shakes off %[1]s."}
	Freed      = Ending{"escaped", "%[2]s gets free of %[1]s."}
	sceneOver  = Ending{"encounter_ended", "%[1]s ends for %[2]s, with the fight."}
)

// ApplyEffect puts an effect on a combatant, in place of any with the same id. A
// preset fills in what the effect leaves out. Its sheet is not checked, so a rule
// must write it as the game's own sheets are written.
func (p *Play) ApplyEffect(rule string, bearer *Combatant, e Effect) {
	c := p.Combatant(bearer.ID)
	e = p.job.referee.Effects.complete(c, e)
	if p.isOver(c, e) {
		return
	}
	if err := c.checkRoomFor(e); err != nil {
		p.Explain(RuleEffect, c, func() string { return fmt.Sprintf("%s has too many effects for %s to take hold.", c, e.Name) })
		return
	}
	p.Alter(c, func() {
		p.setEffects(c, append(c.effectsBesides(e.ID), e), "+"+e.ID)
		p.Confide(rule, c, func() Story {
			return Tell(EffectApplied{c.ID, e.ID}, "%s comes under %s%s.", c, e.Name, e.terms(p.State))
		})
	})
}

// isOver reports whether what would end an effect has come about already.
func (s *State) isOver(bearer *Combatant, e Effect) bool {
	return e.Source != "" && s.Combatant(e.Source).Sheet.Down() ||
		e.HeldBy != "" && s.HoldBetween(s.Combatant(e.HeldBy), bearer) == nil ||
		e.Until != nil && s.Combatant(e.Until.Of).Sheet.Dead()
}

// terms words what anyone who sees the bearer may know of how the effect ends.
func (e *Effect) terms(s *State) string {
	var clauses []string
	inSight := func(id string) bool { return id != "" && !s.Combatant(id).Hidden }
	if inSight(e.Source) {
		clauses = append(clauses, fmt.Sprintf(", from %s", s.Combatant(e.Source)))
	}
	if e.Rounds == 1 {
		clauses = append(clauses, ", for this round")
	} else if e.Rounds > 1 {
		clauses = append(clauses, fmt.Sprintf(", for %d rounds", e.Rounds))
	}
	if e.Until != nil && inSight(e.Until.Of) {
		edge := map[TurnEdge]string{TurnStart: "starts", TurnEnd: "ends"}[e.Until.When]
		clauses = append(clauses, fmt.Sprintf(", until the turn of %s %s", s.Combatant(e.Until.Of), edge))
	}
	return strings.Join(clauses, "")
}

// EndEffect ends an effect and says so, unless it has ended already.
func (p *Play) EndEffect(rule string, bearer *Combatant, id string, how Ending) {
	c := p.bystander(bearer.ID)
	e := c.Effect(id)
	if e == nil {
		return
	}
	p.Alter(c, func() {
		p.setEffects(c, c.effectsBesides(id), "-"+id)
		p.Confide(rule, c, func() Story { return Tell(EffectEnded{c.ID, id, how.Reason}, how.Text, e.Name, c) })
	})
}

// RewriteEffect replaces the sheet of one of c's effects, for a rule that changes
// what the effect has lent.
func (p *Play) RewriteEffect(c *Combatant, id string, sheet json.RawMessage) {
	p.Alter(c, func() {
		c.Effects = slices.Clone(c.Effects)
		c.Effect(id).Sheet = sheet
		p.setEffects(c, c.Effects, id+string(sheet))
	})
}

// setEffects is called within [Play.Alter].
func (p *Play) setEffects(c *Combatant, effects []Effect, change string) {
	c.Effects, p.effectChanges = effects, p.effectChanges+Key{c.ID, change}.line()
	if err := c.readOverlay(); err != nil {
		panic(fmt.Errorf("engine: a rule has made an effect whose sheet cannot be read: %w", err))
	}
}

// endEffectsWhere ends the effects that match, on anyone.
func (p *Play) endEffectsWhere(how Ending, matches func(bearer *Combatant, e *Effect) bool) {
	for _, c := range p.Combatants {
		for _, e := range c.Effects {
			if matches(c, &e) {
				p.EndEffect(RuleEffect, c, e.ID, how)
			}
		}
	}
}

// reviseEffects lets revise change a copy of each effect that matches. Neither
// its modifiers nor its sheet may change.
func (p *Play) reviseEffects(matches func(*Effect) bool, revise func(*Effect)) {
	for _, c := range p.Combatants {
		for i := range c.Effects {
			if matches(&c.Effects[i]) {
				own := p.bystander(c.ID)
				own.Effects = slices.Clone(own.Effects)
				revise(&own.Effects[i])
			}
		}
	}
}

// EndEffectsFrom ends the effects whose source c is. The engine does so when c
// goes down or is removed.
func (p *Play) EndEffectsFrom(c *Combatant) {
	p.endEffectsWhere(SourceLost, func(_ *Combatant, e *Effect) bool { return e.Source == c.ID })
}

// endEffectsAwaiting ends those that await a turn which c will never have.
func (p *Play) endEffectsAwaiting(c *Combatant) {
	p.endEffectsWhere(Expired, func(_ *Combatant, e *Effect) bool { return e.awaitsTurnOf(c.ID) })
}

// countDownEffects follows the start of a round.
func (p *Play) countDownEffects() {
	p.endEffectsWhere(Expired, func(_ *Combatant, e *Effect) bool { return e.Rounds == 1 })
	p.reviseEffects(func(e *Effect) bool { return e.Rounds > 1 }, func(e *Effect) { e.Rounds-- })
}

// TurnStarts ends the effects that last until the start of c's turn. A game with
// turns calls it and [Play.TurnEnds] for each, in a command that claims everyone.
func (p *Play) TurnStarts(c *Combatant) {
	p.endEffectsWhere(Expired, func(_ *Combatant, e *Effect) bool { return e.awaitsTurnOf(c.ID) && e.Until.When == TurnStart })
	p.reviseEffects(func(e *Effect) bool { return e.awaitsTurnOf(c.ID) }, func(e *Effect) { e.Until = &Until{TurnEnd, c.ID, true} })
}

// TurnEnds ends the effects that last until the end of this turn of c's.
func (p *Play) TurnEnds(c *Combatant) {
	p.endEffectsWhere(Expired, func(_ *Combatant, e *Effect) bool { return e.awaitsTurnOf(c.ID) && e.Until.UnderWay })
}
