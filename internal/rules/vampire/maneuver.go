package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	maneuverChoice = "maneuver"

	// The maneuvers, besides withWeapon and withBite.
	crush      = "damage"
	feed       = "feed"
	immobilize = "immobilize"
	keepHold   = "hold"
	release    = "release"
)

// leastHungerByPotency is as far as feeding in a hold brings Hunger down.
var leastHungerByPotency = [...]int{1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3}

// maneuver is what a holder makes of winning a contest.
func (c clinch) maneuver(p *engine.Play, margin int) engine.Outcome {
	choice := c.askManeuver(p)
	switch choice {
	case keepHold:
		return c.stays(p, ruleManeuver, outcomeKept, "%s keeps hold of %s.")
	case release:
		p.EndHold(c.Hold, engine.Released, ruleManeuver)
		return outcomeReleased
	case immobilize:
		setImmobilized(c.Hold, true)
		c.tellChange(p, "%s pins %s, who is immobilized.")
		return outcomeImmobilized
	}
	c.stopPinning(p)
	switch choice {
	case withBite:
		c.State = holdState{Bitten: true}
		bite(p, c.holder, c.held, true)
		return outcomeBitten
	case feed:
		c.feed(p)
		return outcomeFed
	default:
		c.crush(p, choice, margin)
		return outcomeDamaged
	}
}

func (c clinch) askManeuver(p *engine.Play) string {
	s := sheetOf(c.holder)
	options := make([]engine.Option, 0, 7)
	offer := func(possible bool, id, label string) {
		if possible {
			options = append(options, engine.Option{ID: id, Label: label})
		}
	}
	offer(true, crush, "Deal damage")
	offer(s.Weapon != nil, withWeapon, "Deal damage with the weapon")
	offer(s.isVampire(), withBite, "Bite")
	offer(s.isVampire() && stateOf(c.Hold).Bitten && sheetOf(c.held).hasBloodLeft(), feed, "Feed")
	offer(!isImmobilized(p.State, c.held), immobilize, "Immobilize")
	offer(true, keepHold, "Just hold on")
	offer(true, release, "Let go")
	usual := crush
	if stateOf(c.Hold).Immobilized {
		usual = keepHold
	}
	return p.Ask(engine.Question{
		Who: c.holder, Name: maneuverChoice, Rule: ruleManeuver, Options: options, Default: usual,
		Text: func() string { return fmt.Sprintf("What does %s do to %s?", c.holder, c.held) },
	})
}

// crush deals the margin, with no weapon's rating.
func (c clinch) crush(p *engine.Play, with string, margin int) {
	s := sheetOf(c.holder)
	b := newBlow(p, c.holder, c.held, with)
	b.inHold = true
	b.deal(p, ruleCrush, margin, term("Prowess", onlyIf(s.hasActive(prowess), s.Potence)))
}

func (s *Sheet) hasBloodLeft() bool {
	if s.isVampire() {
		return s.Hunger < maxHunger
	}
	return !s.health().ruined()
}

func (c clinch) feed(p *engine.Play) {
	p.Emit(ruleFeed, func(engine.Sight) engine.Story {
		return engine.Tell(fedOn{c.Ref()}, "%s drinks from %s.", c.holder, c.held)
	})
	if sheetOf(c.held).isVampire() {
		changeHunger(p, ruleFeed, c.held, +1)
	} else {
		wound{from: c.holder, to: c.held, aggravated: 1, private: true}.inflict(p)
	}
	if s := sheetOf(c.holder); s.Hunger > leastHungerByPotency[s.BloodPotency] {
		changeHunger(p, ruleFeed, c.holder, -1)
	}
	// Ending in public keeps the log the same whatever was confided above.
	p.Announce(ruleFeed, c.holder, "%s stops drinking, and holds on.")
}

// stopPinning is the price of a holder's doing anything but hold on.
func (c clinch) stopPinning(p *engine.Play) {
	if stateOf(c.Hold).Immobilized {
		setImmobilized(c.Hold, false)
		c.tellChange(p, "%s keeps a grip on %s, but no longer a pin.")
	}
}

func (c clinch) tellChange(p *engine.Play, format string) {
	p.Emit(ruleImmobilize, func(v engine.Sight) engine.Story {
		return engine.Tell(engine.HoldChanged(p.HoldFact(v, c.Hold)), format, c.holder, c.held)
	})
}
