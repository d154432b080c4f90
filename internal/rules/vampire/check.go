package vampire

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/engine"
)

type checkArgs struct {
	Pool       int    `json:"pool"`
	Difficulty int    `json:"difficulty,omitempty"`
	Hunger     *bool  `json:"hunger,omitempty"`
	Label      string `json:"label,omitempty"`
}

var check = engine.Move[checkArgs]{
	Type: "check", Summary: "Roll a pool against a Difficulty, for anything outside the grapple.", Roles: engine.Actor,
	Outcomes: []engine.Outcome{outcomePassed, outcomeFailed},
	Rolls:    conflictRolls(engine.Actor),
	Asks:     engine.Always(engine.By{surgeChoice: engine.Actor, rerollChoice: engine.Actor}),
	Do: func(p *engine.Play, args checkArgs) engine.Outcome {
		p.Emit(ruleCheck, func(v engine.Sight) engine.Story {
			purpose := ""
			if args.Label != "" {
				purpose = v.Aside(p.Actor, ": “%s”", args.Label)
			}
			return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s makes a check%s.", p.Actor, purpose)
		})
		roller := newSide(p.Actor, term("pool", args.Pool), engine.Term{})
		roller.counted, roller.hungerless, roller.label = true, args.Hunger != nil && !*args.Hunger, args.Label
		roll := conflict{actor: roller, difficulty: cmp.Or(args.Difficulty, unopposedDifficulty)}
		if roll.resolve(p); roll.winner() == nil {
			return outcomeFailed
		}
		return outcomePassed
	},
	Offers: func(*engine.Check) []engine.Offer[checkArgs] {
		return []engine.Offer[checkArgs]{{Label: "Make a check", Args: checkArgs{Pool: 4, Difficulty: 2}, Placeholders: []string{"pool", "difficulty"}}}
	},
}
