package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	surgeChoice = "surge"
	rouseRoll   = "rouse"

	maxHunger = 5
)

var (
	surgeDiceByPotency = [...]int{1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6}
	surgeOptions       = engine.YesOrNo("Surge the blood", "No Blood Surge")
)

func (s *Sheet) canRouse() bool { return s.isVampire() && s.Hunger < maxHunger }

func (s *side) offerSurge(p *engine.Play) {
	sheet := sheetOf(s.who)
	bonus := surgeDiceByPotency[sheet.BloodPotency] - onlyIf(optionsOf(p).firstPrinting(), 1)
	if !sheet.canRouse() || bonus == 0 || s.hungerless {
		return
	}
	s.surged = engine.Yes == p.Ask(engine.Question{
		Who: s.who, Name: surgeChoice, Rule: ruleSurge, Options: surgeOptions, Default: engine.No,
		Silent: !sheet.promptsFor(surgeChoice), Private: true,
		Text: func() string {
			return fmt.Sprintf("Does %s make a Rouse check to add %s with a Blood Surge?", s.who, diceCount(bonus))
		},
	})
	s.addDice("Blood Surge", onlyIf(s.surged, bonus))
}

// payForSurges comes last, so that new Hunger does not touch the pool it paid for.
func payForSurges(p *engine.Play, sides []*side) {
	var checks []*engine.Roll[bool]
	for _, s := range sides {
		if s.surged {
			checks = append(checks, rouseCheck(s.who, ruleSurge, "the Blood Surge", 1))
		}
	}
	together(p, checks)
	for _, check := range checks {
		rouse(p, check)
	}
}

// rouseCheck reads as passed if any of its dice succeeds.
func rouseCheck(who *engine.Combatant, rule, purpose string, count int) *engine.Roll[bool] {
	return &engine.Roll[bool]{
		Who: who, Name: rouseRoll, Rule: rule, Hand: dice.Of(count, sides), Private: true,
		Read: func(passed bool, die dice.Die) bool { return passed || die.Face >= lowestHit },
		Describe: func() string {
			return fmt.Sprintf("%s rolls %s here: a Rouse check for %s", who, diceCount(count), purpose)
		},
		Report: func(_ engine.Sight, t engine.Throw[bool]) engine.Report {
			outcome := failure
			if t.Reading {
				outcome = success
			}
			return engine.Report{
				Text:  fmt.Sprintf("%s makes a Rouse check for %s: %s, a %s.", who, purpose, dice.Join(t.Dice, " and "), outcome),
				Total: new(onlyIf(t.Reading, 1)),
			}
		},
	}
}

func rouse(p *engine.Play, check *engine.Roll[bool]) {
	if passed := check.Throw(p).Reading; !passed {
		changeHunger(p, check.Rule, check.Who, +1)
	}
}

func changeHunger(p *engine.Play, rule string, c *engine.Combatant, change int) {
	p.Alter(c, func() {
		s := sheetOf(c)
		// Only beneath an effect's Hunger can its own be at the end of the scale.
		if now := s.Hunger + change; s.isVampire() && now >= 0 && now <= maxHunger {
			s.Hunger = now
			p.Confide(rule, c, func() engine.Story {
				return engine.Tell(hungerChanged{c.ID, change, now}, "%s goes from Hunger %d to %d.", c, now-change, now)
			})
		}
	})
}
