package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

// Power is a power of a Discipline that the rules model.
type Power string

const (
	lethalBody      Power = "lethal_body"
	resilience      Power = "resilience"
	prowess         Power = "prowess"
	feralWeapons    Power = "feral_weapons"
	toughness       Power = "toughness"
	relentlessGrasp Power = "relentless_grasp"
	fistOfCaine     Power = "fist_of_caine"
)

var powers = map[Power]struct {
	name     string
	level    int
	alwaysOn bool
}{
	lethalBody:      {name: "Lethal Body", alwaysOn: true},
	resilience:      {name: "Resilience", alwaysOn: true},
	prowess:         {name: "Prowess", level: 2},
	feralWeapons:    {name: "Feral Weapons", level: 2},
	toughness:       {name: "Toughness", level: 2},
	relentlessGrasp: {name: "Relentless Grasp", level: 2},
	fistOfCaine:     {name: "Fist of Caine", level: 5},
}

func (p Power) String() string { return powers[p].name }

func (p Power) alwaysOn() bool { return powers[p].alwaysOn }

// easyLevelByPotency is the highest level whose Rouse check gets a second die.
var easyLevelByPotency = [...]int{0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5}

type powerArgs struct {
	Power Power `json:"power"`
}

var activate = engine.Move[powerArgs]{
	Type: "activate", Summary: "Make a Rouse check to turn on a power.", Roles: engine.Actor, Private: true,
	Outcomes: []engine.Outcome{engine.Done, outcomeDenied},
	Rolls:    engine.Always(engine.By{rouseRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{allowChoice: engine.Actor}),
	Check: func(c *engine.Check, args powerArgs) {
		switch s := sheetOf(c.Actor); {
		case !s.knows(args.Power):
			c.RefuseName("power", cannotActivate, ruleActivate, "%s does not know %s; choose one of the powers on its sheet.", c.Actor, args.Power)
		case args.Power.alwaysOn():
			c.Refuse(cannotActivate, ruleActivate, "%s is always on, and needs no activating.", args.Power)
		case s.hasActive(args.Power):
			c.Refuse(cannotActivate, ruleActivate, "%s already has %s active.", c.Actor, args.Power)
		}
		needBlood(c, ruleActivate)
	},
	Do: func(p *engine.Play, args powerArgs) engine.Outcome {
		if !storytellerAllows(p, args.Power.String()) {
			return outcomeDenied
		}
		s := sheetOf(p.Actor)
		count := 1 + onlyIf(powers[args.Power].level <= easyLevelByPotency[s.BloodPotency], 1)
		rouse(p, rouseCheck(p.Actor, ruleActivate, args.Power.String(), count))
		switchOn(p, p.Actor, args.Power)
		p.Confide(ruleActivate, p.Actor, func() engine.Story {
			return engine.Tell(powerActivated{p.Actor.ID, args.Power}, "%s activates %s.", p.Actor, args.Power)
		})
		return engine.Done
	},
	Offers: func(c *engine.Check) (offers []engine.Offer[powerArgs]) {
		for _, known := range sheetOf(c.Actor).Powers {
			offers = append(offers, engine.Offer[powerArgs]{Label: "Activate " + known.String(), Args: powerArgs{known}})
		}
		return offers
	},
}

var deactivate = engine.Move[powerArgs]{
	Type: "deactivate", Summary: "Turn an active power off.", Roles: engine.Actor, Private: true, Outcomes: []engine.Outcome{engine.Done},
	Check: func(c *engine.Check, args powerArgs) {
		if !sheetOf(c.Actor).hasActive(args.Power) {
			c.Refuse(cannotActivate, ruleDeactivate, "%s does not have %s active; choose one of its active_powers.", c.Actor, args.Power)
		}
	},
	Do: func(p *engine.Play, args powerArgs) engine.Outcome {
		switchOff(p, p.Actor, args.Power)
		p.Confide(ruleDeactivate, p.Actor, func() engine.Story {
			return engine.Tell(powerDeactivated{p.Actor.ID, args.Power}, "%s lets %s lapse.", p.Actor, args.Power)
		})
		return engine.Done
	},
	Offers: func(c *engine.Check) (offers []engine.Offer[powerArgs]) {
		for _, active := range sheetOf(c.Actor).ActivePowers {
			offers = append(offers, engine.Offer[powerArgs]{Label: "Deactivate " + active.String(), Args: powerArgs{active}})
		}
		return offers
	},
}
