package engine

// ThrowAtPart is [Damage.Throw] at something that the victim has, such as a limb
// or a shield. Odds count no harm to the victim itself.
func (d Damage) ThrowAtPart(p *Play) (total int) {
	before := len(p.harms)
	total, _ = d.Throw(p)
	p.harms = p.harms[:before]
	return total
}
