package odds

// pace watches a chain's work, so that one which will pass its budget is refused
// near its start, and not near its end.
type pace struct {
	budget *Budget
	// These come after the present round and step.
	roundsLeft, stepsLeft int
	// roundStart is what had been spent as this round began, and lastRound what the
	// one before took.
	roundStart, lastRound int
	// It has taken carrying steps of work to take carried positions one step further.
	carrying, carried int
}

func (p *pace) startRound(roundsLeft int, first bool) {
	if !first {
		p.lastRound = p.budget.spent - p.roundStart
	}
	p.roundsLeft, p.roundStart = roundsLeft, p.budget.spent
}

// tooManyToCarry reports whether the steps to come would take more work than is left.
// While rounds remain, it allows for the positions to double.
func (p *pace) tooManyToCarry(positions int) bool {
	positions *= 1 + min(p.roundsLeft, 1)
	return p.carried > 0 && p.carrying*positions/p.carried*p.stepsLeft > p.budget.left() || p.growsTooFast(0)
}

// tooManyToExplore reports whether a step will take more work than is left, having
// spent this on so many of its new positions. As those seldom stop coming at once,
// it allows for as many again if another round follows.
func (p *pace) tooManyToExplore(spent, done, all int) bool {
	const fairSample = 16
	if done < fairSample && spent <= p.budget.size/20 {
		return false
	}
	rest := spent * (all - done) / done
	return rest+(spent+rest)*min(p.roundsLeft, 1) > p.budget.left() || p.growsTooFast(rest)
}

// growsTooFast reports whether this round, with some work that is sure to come, takes
// so much more than the last that the others cannot fit. It allows for the next to
// grow as much again, and the rest to stay as this one is.
func (p *pace) growsTooFast(toCome int) bool {
	const mostGrowth = 4
	thisRound := p.budget.spent - p.roundStart + toCome
	if p.lastRound == 0 || p.roundsLeft == 0 || thisRound < p.lastRound*5/4 {
		return false
	}
	next := thisRound * min(thisRound, mostGrowth*p.lastRound) / p.lastRound
	return toCome+next+thisRound*(p.roundsLeft-1) > p.budget.left()
}
