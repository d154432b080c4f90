package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

const allowChoice = "allow"

var allowOptions = engine.YesOrNo("Allow it", "Do not allow it")

type actArgs struct {
	Description string `json:"description"`
}

var act = engine.Move[actArgs]{
	Type: "act", Summary: "Spend the action on something that Clinch does not model, such as Dominate.",
	Roles: engine.Actor | engine.OptionalTarget, Action: true,
	Outcomes: []engine.Outcome{engine.Done, outcomeDenied},
	Asks:     engine.Always(engine.By{allowChoice: engine.Actor}),
	Check: func(c *engine.Check, args actArgs) {
		basic.NeedAction(c)
		if args.Description == "" {
			c.Reject(fault.At("/description", "act needs description in this ruleset: a few words on what the actor does"))
		}
		leavesFormerHolderAlone(c)
	},
	Do: func(p *engine.Play, args actArgs) engine.Outcome {
		if !storytellerAllows(p, args.Description) {
			return outcomeDenied
		}
		basic.SpendAction(p, p.Actor)
		if p.Target != nil {
			basic.TurnTo(p, p.Actor, p.Target, ruleRelinquish)
		}
		if hold := basic.HoldBy(p.State, p.Actor); hold != nil {
			// Only the name of the held is used, so it stays out of the odds.
			clinch{hold, p.Actor, p.State.Combatant(hold.Held)}.stopPinning(p)
		}
		p.Emit(ruleAct, func(engine.Sight) engine.Story {
			if p.Target == nil {
				return engine.Tell(acted{Actor: p.Actor.ID, Description: args.Description}, "%s acts: “%s”.", p.Actor, args.Description)
			}
			return engine.Tell(acted{p.Actor.ID, p.Target.ID, args.Description}, "%s acts on %s: “%s”.", p.Actor, p.Target, args.Description)
		})
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[actArgs] {
		label := "Do something else"
		if c.Target != nil {
			label += " to " + c.Target.String()
		}
		return []engine.Offer[actArgs]{{Label: label, Args: actArgs{"an action described at the table"}, Placeholders: []string{"description"}}}
	},
}

// storytellerAllows puts what an immobilized actor attempts to the game master.
func storytellerAllows(p *engine.Play, attempt string) bool {
	if !isImmobilized(p.State, p.Actor) {
		return true
	}
	allowed := engine.Yes == p.Ask(engine.Question{
		Who: p.Actor, Name: allowChoice, Rule: ruleAct, Options: allowOptions, Default: engine.Yes,
		Text: func() string {
			return fmt.Sprintf("%s is immobilized. Does the Storyteller allow “%s”?", p.Actor, attempt)
		},
	})
	if !allowed {
		p.Emit(ruleAct, func(engine.Sight) engine.Story {
			return engine.Tell(disallowed{p.Actor.ID}, "The Storyteller rules that %s cannot do that while immobilized.", p.Actor)
		})
	}
	return allowed
}
