package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

const (
	defenseChoice   = "defense"
	disengageChoice = "disengage"

	dodge     = "dodge"
	brawl     = "brawl"
	noDefense = "none"

	unopposedDifficulty   = 1
	defenselessDifficulty = 2
)

var disengageOptions = engine.YesOrNo("Let go and defend", "Keep the hold")

var attackChoices = engine.Always(engine.By{
	defenseChoice: engine.Target, disengageChoice: engine.Target, surgeChoice: bothSides, rerollChoice: bothSides, lethalChoice: bothSides,
})

// exchange is a grapple or a strike, as its target meets it.
type exchange struct {
	conflict
	// counter is what the target fights back with, if it does.
	counter string
}

// attack spends the actor's action, and rolls its pool against the target's defense.
func attack(p *engine.Play, attacker *side, ranged bool) exchange {
	basic.SpendAction(p, p.Actor)
	basic.TurnTo(p, p.Actor, p.Target, ruleRelinquish)
	e := defend(p, ranged)
	e.actor = attacker
	if e.counter != "" {
		basic.SpendAction(p, p.Target)
		basic.TurnTo(p, p.Target, p.Actor, ruleRelinquish)
	}
	if e.opponent != nil {
		e.opponent.tire()
	}
	e.resolve(p)
	return e
}

func defend(p *engine.Play, ranged bool) exchange {
	switch {
	case p.Target.Sheet.Down():
		tellHelpless(p, ruleDefense, p.Target, "defend")
		return exchange{conflict: conflict{difficulty: unopposedDifficulty}}
	case isImmobilized(p.State, p.Target):
		p.Announce(ruleDefenseless, p.Target, "%s is immobilized, and cannot defend.")
		return exchange{conflict: conflict{difficulty: defenselessDifficulty}}
	case keepsPinning(p):
		p.Announce(ruleDefenseless, p.Target, "%s keeps the hold, and so cannot defend.")
		return exchange{conflict: conflict{difficulty: defenselessDifficulty}}
	}
	switch askDefense(p, ranged) {
	case brawl:
		explain(p, ruleDefense, p.Target, "%s fights back bare-handed.")
		return exchange{conflict{opponent: brawling(p.Target)}, withFists}
	case withWeapon:
		p.Explain(ruleDefense, p.Target, func() string {
			return fmt.Sprintf("%s fights back with the %s.", p.Target, sheetOf(p.Target).Weapon)
		})
		return exchange{conflict{opponent: wielding(p.Target)}, withWeapon}
	case noDefense:
		p.Announce(ruleDefense, p.Target, "%s puts up no defense.")
		return exchange{conflict: conflict{difficulty: unopposedDifficulty}}
	default:
		explain(p, ruleDefense, p.Target, "%s tries to dodge.")
		return exchange{conflict: conflict{opponent: dodging(p.Target)}}
	}
}

// keepsPinning reports whether the target is immobilizing someone, and will not
// let go to defend itself.
func keepsPinning(p *engine.Play) bool {
	hold := basic.HoldBy(p.State, p.Target)
	if hold == nil || !stateOf(hold).Immobilized {
		return false
	}
	disengages := engine.Yes == p.Ask(engine.Question{
		Who: p.Target, Name: disengageChoice, Rule: ruleDefenseless, Options: disengageOptions, Default: engine.No,
		Text: func() string {
			return fmt.Sprintf("Does %s let go of %s to defend against %s?", p.Target, p.State.Combatant(hold.Held), p.Actor)
		},
	})
	if disengages {
		p.EndHold(hold, disengaged, ruleDefenseless)
	}
	return !disengages
}

func askDefense(p *engine.Play, ranged bool) string {
	options := append(make([]engine.Option, 0, 4), engine.Option{ID: dodge, Label: "Dodge"})
	if basic.HasAction(p.Target) && !p.IsHeld(p.Target) && !ranged {
		options = append(options, engine.Option{ID: brawl, Label: "Fight back bare-handed"})
		if sheetOf(p.Target).Weapon != nil {
			options = append(options, engine.Option{ID: withWeapon, Label: "Fight back with the weapon"})
		}
	}
	return p.Ask(engine.Question{
		Who: p.Target, Name: defenseChoice, Rule: ruleDefense, Default: dodge,
		Options: append(options, engine.Option{ID: noDefense, Label: "Do not defend"}),
		Text:    func() string { return fmt.Sprintf("How does %s defend against %s?", p.Target, p.Actor) },
	})
}

// counterLands reports whether the target fought back well enough to do harm.
func (e exchange) counterLands() bool {
	return e.counter != "" && (e.winner() == e.opponent || e.tiedWithSuccesses())
}

// strikeBack deals the target's blow, for which a tie is a margin of 1.
func (e exchange) strikeBack(p *engine.Play) {
	landBlow(p, p.Target, p.Actor, e.counter, max(e.margin(), 1))
}

// tellHelpless reports that someone who is down or staked makes no roll.
func tellHelpless(p *engine.Play, rule string, c *engine.Combatant, verb string) {
	state := down
	if sheetOf(c).Staked {
		state = staked
	}
	p.Announce(rule, c, "%s is "+state+", and cannot "+verb+".")
}
