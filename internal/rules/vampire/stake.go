package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

const (
	withStake = "stake"
	staked    = "staked"

	// A stake aimed at the heart loses successes, and must deal this much.
	calledShot  = -2
	heartDamage = 5
)

var stake = &Weapon{Name: withStake, Kind: oneHanded, Sharp: true}

func staking(c *engine.Combatant) *side {
	s := sheetOf(c)
	aim := newSide(c, term("Dexterity", s.Dexterity), term("Melee", s.Melee))
	aim.addSuccesses("called shot", calledShot)
	return aim
}

// reachHeart follows a blow with a stake, of so much damage before halving.
func reachHeart(p *engine.Play, c *engine.Combatant, damage int) {
	if s := sheetOf(c); s.isVampire() && !s.Staked && s.afterToughness(damage) >= heartDamage {
		p.Announce(ruleStake, c, "The stake finds the heart of %s.")
		p.Alter(c, func() { s.Staked = true })
	}
}

func downWords(sheet engine.Sheet) string {
	if sheet.(*Sheet).Staked {
		return "staked, and can do nothing until a patch clears staked on its sheet"
	}
	return ""
}
