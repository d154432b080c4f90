package basic

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// The endings that follow from having one hold at a time.
var (
	Relinquished = engine.Ending{Reason: "relinquished", Text: "%[1]s gives up the hold on %[2]s."}
	Reversed     = engine.Ending{Reason: "reversed", Text: "%[2]s turns the hold against %[1]s."}
)

// HoldBy returns the hold that c has on someone, or nil.
func HoldBy(s *engine.State, c *engine.Combatant) *engine.Hold {
	for _, hold := range s.Holds {
		if hold.Holder == c.ID {
			return hold
		}
	}
	return nil
}

// ActorsHold returns the actor's hold. With none it refuses, and returns nil.
func ActorsHold(c *engine.Check, rule string) *engine.Hold {
	hold := HoldBy(c.State, c.Actor)
	if hold == nil {
		c.Refuse(engine.NotHolding, rule, "%s is not holding anyone; grapple first.", c.Actor)
	}
	return hold
}

// CheckGrapple applies the common rules to a grapple.
func CheckGrapple(c *engine.Check) {
	NeedAction(c)
	notHeld(c, c.Actor)
	if c.HoldBetween(c.Actor, c.Target) != nil {
		c.Refuse(engine.AlreadyHolding, engine.RuleOneRole, "%s already holds %s.", c.Actor, c.Target)
	}
	needDeclaration(c)
}

func notHeld(c *engine.Check, holder *engine.Combatant) {
	if c.IsHeld(holder) {
		c.Refuse(engine.ActorHeld, engine.RuleOneRole, "%s is held, and must get free before taking hold of anyone.", holder)
	}
}

// StartHold begins a hold, and whoever is taken loses its own.
func StartHold(p *engine.Play, holder, held *engine.Combatant, state engine.HoldState) *engine.Hold {
	if own := HoldBy(p.State, held); own != nil {
		p.EndHold(own, engine.Interference, engine.RuleOneRole)
	}
	return p.StartHold(holder, held, state)
}

// TurnTo gives up any hold that c has on someone other than target.
func TurnTo(p *engine.Play, c, target *engine.Combatant, rule string) {
	if hold := HoldBy(p.State, c); hold != nil && hold.Held != target.ID {
		p.EndHold(hold, Relinquished, rule)
	}
}

// Altered takes the action and the hold of someone who is down.
func Altered(p *engine.Play, c *engine.Combatant) {
	if !c.Sheet.Down() {
		return
	}
	LoseAction(c)
	if hold := HoldBy(p.State, c); hold != nil {
		p.EndHold(hold, engine.HolderDown, engine.RuleDown)
	}
}

// CheckHold refuses a hold that breaks the common rules.
func CheckHold(s *engine.State, hold *engine.Hold) error {
	switch holder := s.Combatant(hold.Holder); {
	case HoldBy(s, holder) != hold || s.IsHeld(holder):
		return fault.At("/holder", "nobody holds two others, or holds while being held (%s)", engine.RuleOneRole)
	case holder.Sheet.Down():
		return fault.At("", "nobody holds while down (%s)", engine.RuleDown)
	}
	return nil
}

// Release ends the actor's hold.
var Release = engine.Move[engine.NoArgs]{
	Type: "release", Summary: "Let go of the combatant that the actor holds.", Roles: engine.Actor, Outcomes: alwaysDone,
	Check: func(c *engine.Check, _ engine.NoArgs) { ActorsHold(c, engine.RuleRelease) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.EndHold(HoldBy(p.State, p.Actor), engine.Released, engine.RuleRelease)
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Let go") },
}

// Sides are the fields that every game's set_hold has.
type Sides struct {
	Holder string `json:"holder"`
	Held   string `json:"held"`
}

// IDs returns the two, so that any struct that embeds them can be asked.
func (s Sides) IDs() (holder, held string) { return s.Holder, s.Held }

// Placing is the fields of a game's set_hold, which embeds Sides.
type Placing interface {
	IDs() (holder, held string)
	// Apply returns the state that a hold is to have; old is nil for a new one.
	Apply(old engine.HoldState) engine.HoldState
}

// SetHold returns the game master's command to place or correct a hold. words
// ends the sentence about it, and taken, if set, follows a new one.
func SetHold[A Placing](words func(seesOwners bool, hold *engine.Hold) string, taken func(*engine.Play, *engine.Combatant)) engine.Move[A] {
	return engine.Move[A]{
		Type: "set_hold", Summary: "Start a hold without a roll, or correct one.", Table: true, Outcomes: alwaysDone,
		Check: func(c *engine.Check, args A) {
			if holder, _ := c.Sides(args.IDs()); holder != nil {
				notHeld(c, holder)
			}
		},
		Do: func(p *engine.Play, args A) engine.Outcome {
			holderID, heldID := args.IDs()
			holder, held := p.Combatant(holderID), p.Combatant(heldID)
			TurnTo(p, holder, held, engine.RuleOneRole)
			hold := p.HoldBetween(holder, held)
			isNew := hold == nil
			if isNew {
				hold = StartHold(p, holder, held, args.Apply(nil))
			} else {
				hold.State = args.Apply(hold.State)
			}
			p.Emit(engine.RuleGameMaster, func(v engine.Sight) engine.Story {
				text := fmt.Sprintf("The game master rules that %s holds %s%s.", holder, held, words(v.Sees(p.Owners(hold)...), hold))
				if isNew {
					return engine.Story{Fact: p.HoldFact(v, hold), Text: text}
				}
				return engine.Story{Fact: engine.HoldChanged(p.HoldFact(v, hold)), Text: text}
			})
			if isNew && taken != nil {
				taken(p, held)
			}
			return engine.Done
		},
	}
}
