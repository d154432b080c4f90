package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

const mended engine.Mark = "mended"

var mendingByPotency = [...]int{1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5}

var rouseBlood = engine.Move[engine.NoArgs]{
	Type: "rouse", Summary: "Make a Rouse check, for anything that Clinch does not model.", Roles: engine.Actor, Private: true,
	Outcomes: []engine.Outcome{engine.Done},
	Rolls:    engine.Always(engine.By{rouseRoll: engine.Actor}),
	Check:    func(c *engine.Check, _ engine.NoArgs) { needBlood(c, ruleRouse) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		rouse(p, rouseCheck(p.Actor, ruleRouse, "the Blood", 1))
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Rouse the Blood") },
}

var mend = engine.Move[engine.NoArgs]{
	Type: "mend", Summary: "Make a Rouse check to heal Superficial damage, once a round.", Roles: engine.Actor, Private: true,
	Outcomes: []engine.Outcome{engine.Done},
	Rolls:    engine.Always(engine.By{rouseRoll: engine.Actor}),
	Check: func(c *engine.Check, _ engine.NoArgs) {
		needBlood(c, ruleRouse)
		if c.Actor.Marks.Has(mended) {
			c.Refuse(engine.OncePerRound, ruleRouse, "%s has already mended this round; send next_round.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.Actor.Marks.Add(mended, 1)
		rouse(p, rouseCheck(p.Actor, ruleRouse, "mending", 1))
		boxes := mendingByPotency[sheetOf(p.Actor).BloodPotency]
		p.Alter(p.Actor, func() { p.Confide(ruleRouse, p.Actor, unmark(p.Actor, superficial, boxes)) })
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Mend") },
}

func needBlood(c *engine.Check, rule string) {
	switch s := sheetOf(c.Actor); {
	case !s.isVampire():
		c.Refuse(cannotActivate, rule, "%s is mortal, and cannot rouse the Blood; a game master can patch its sheet instead.", c.Actor)
	case !s.canRouse():
		c.Refuse(cannotActivate, rule, "%s is at Hunger %d, and must feed before rousing the Blood.", c.Actor, maxHunger)
	}
}
