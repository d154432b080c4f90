package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// sources are reasons, each a clause such as "Bo is prone".
type sources []source

type source struct {
	subject *engine.Combatant
	// The clause is the subject, the predicate, and then the effect or the condition.
	predicate, condition string
	// effect is the name of one that the roll's record may show.
	effect string
}

func (s *sources) addIf(applies bool, subject *engine.Combatant, predicate string) {
	if applies {
		*s = append(*s, source{subject: subject, predicate: predicate})
	}
}

// addConditions adds whichever of these conditions c has.
func (s *sources) addConditions(state *engine.State, c *engine.Combatant, conditions ...string) {
	for _, condition := range conditions {
		if is(state, c, condition) {
			*s = append(*s, source{subject: c, predicate: "is ", condition: condition})
		}
	}
}

// addOwn adds an effect of the roller's, unless that is nil.
func (s *sources) addOwn(e *engine.Effect, roller *engine.Combatant) {
	if e != nil {
		*s = append(*s, source{subject: roller, predicate: "has ", effect: e.Name})
	}
}

// addFoes adds an effect of another's, which goes by vaguer words if it is a secret.
func (s *sources) addFoes(e *engine.Effect, foe *engine.Combatant, vaguely string) {
	if foe.Secret {
		s.addIf(e != nil, foe, vaguely)
	} else {
		s.addOwn(e, foe)
	}
}

// terms name the effects for a roll's record, where they add nothing.
func (s sources) terms(gain string) (terms []engine.Term) {
	for _, each := range s {
		if each.effect != "" {
			terms = append(terms, engine.Term{Label: each.effect + " (" + gain + ")"})
		}
	}
	return terms
}

func (s sources) String() string {
	clauses := make([]string, len(s))
	for i, each := range s {
		clauses[i] = each.subject.String() + " " + each.predicate + each.condition + each.effect
	}
	return strings.Join(clauses, "; ")
}
