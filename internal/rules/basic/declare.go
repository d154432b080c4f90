package basic

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Declare states the intent to grapple, which binds only with settings.declarations.
var Declare = engine.Move[engine.NoArgs]{
	Type: "declare", Summary: "State the intent to grapple.", Roles: engine.Actor | engine.Target, Hostile: true, Table: true, Outcomes: alwaysDone,
	Check: func(c *engine.Check, _ engine.NoArgs) {
		if !c.Settings.Declarations {
			return
		}
		if c.Marks.Has(actions) {
			c.Refuse(engine.TooLate, engine.RuleDeclare, "Someone has already acted this round; declare at the start of the next.")
		}
		if declaration(c.Actor) != "" {
			c.Refuse(engine.OncePerRound, engine.RuleDeclare, "%s has already declared this round.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		if p.Settings.Declarations {
			p.Actor.Marks.Clear(declaration(p.Actor))
			p.Actor.Marks.Add(declared.Against(p.Target.ID), 1)
		}
		p.Emit(engine.RuleDeclare, func(engine.Sight) engine.Story {
			return engine.Tell(engine.Declared{Actor: p.Actor.ID, Target: p.Target.ID}, "%s means to grapple %s.", p.Actor, p.Target)
		})
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if !c.Allows("grapple", engine.NotDeclared, engine.NotYourTurn) {
			return nil
		}
		return engine.Labelled(fmt.Sprintf("Declare a grapple on %s", c.Target))
	},
}

// declaration returns the mark of the grapple that c has declared, or "".
func declaration(c *engine.Combatant) engine.Mark {
	for mark := range c.Marks.All() {
		if strings.HasPrefix(string(mark), string(declared.Against(""))) {
			return mark
		}
	}
	return ""
}

func needDeclaration(c *engine.Check) {
	if c.Settings.Declarations && !c.Actor.Marks.Has(declared.Against(c.Target.ID)) {
		c.Refuse(engine.NotDeclared, engine.RuleDeclare, "%s has not declared a grapple on %s this round; send declare before anyone acts.", c.Actor, c.Target)
	}
}

// KeepToDeclaration applies common.declare to a strike.
func KeepToDeclaration(c *engine.Check) {
	if c.Settings.Declarations && declaration(c.Actor) != "" {
		c.Refuse(engine.NotDeclared, engine.RuleDeclare, "%s declared a grapple this round, and cannot strike instead.", c.Actor)
	}
}
