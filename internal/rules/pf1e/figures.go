package pf1e

import "github.com/clinch-rpg/clinch/internal/rules/d20"

func abilityModifier(score int) int { return score/2 - 5 }

// sizeWorth returns what a size adds to CMB and CMD, and takes off attacks and AC.
func sizeWorth(size d20.Size) int {
	return [...]int{-8, -4, -2, -1, 0, 1, 2, 4, 8}[size.Above(d20.Fine)]
}

func (s *Sheet) dexterityBonus() int { return max(abilityModifier(s.Dexterity), 0) }

func (s *Sheet) armorClass() int {
	return d20.Or(s.AC, 10+abilityModifier(s.Dexterity)-sizeWorth(s.Size))
}

func (s *Sheet) flatFootedAC() int { return d20.Or(s.FlatFootedAC, s.armorClass()-s.dexterityBonus()) }

// agility is the part of AC and CMD that is lost by those who cannot dodge.
func (s *Sheet) agility() int { return max(s.armorClass()-s.flatFootedAC(), 0) }

// isNimble reports whether the CMB rests on Dexterity.
func (s *Sheet) isNimble() bool { return s.Size.Above(d20.Tiny) <= 0 || s.has(AgileManeuvers) }

func (s *Sheet) cmb() int {
	score := s.Strength
	if s.isNimble() {
		score = s.Dexterity
	}
	return d20.Or(s.CMB, s.BaseAttack+abilityModifier(score)+sizeWorth(s.Size))
}

// trainedCMB has the grapple feats in it, but not grab, and so serves to escape.
func (s *Sheet) trainedCMB() int {
	return s.cmb() + onlyIf(s.has(ImprovedGrapple), 2) + onlyIf(s.has(GreaterGrapple), 2)
}

func (s *Sheet) grappleCMB() int { return d20.Or(s.GrappleCMB, s.trainedCMB()+onlyIf(s.grabs(), 4)) }

func (s *Sheet) grappleCMD() int {
	cmd := d20.Or(s.CMD, 10+s.BaseAttack+abilityModifier(s.Strength)+abilityModifier(s.Dexterity)+sizeWorth(s.Size))
	return d20.Or(s.GrappleCMD, cmd+onlyIf(s.has(ImprovedGrapple), 2))
}

func (s *Sheet) escapeArtist() int { return d20.Or(s.EscapeArtist, abilityModifier(s.Dexterity)) }

// onlyIf returns a bonus or penalty if it applies, and otherwise 0.
func onlyIf(applies bool, value int) int {
	if applies {
		return value
	}
	return 0
}
