package dice

// Source gives numbers from 0 up to but not including n, for dice that only stand
// in for real ones, as in a sampled forecast.
type Source interface{ IntN(n int) int }

// Draw returns the reading of one throw of a hand.
func (read Reader[R]) Draw(hand Hand, source Source) (reading R) {
	for _, group := range hand {
		for range group.Count {
			reading = read(reading, Die{Sides: group.Sides, Face: source.IntN(group.Sides) + 1, Kind: group.Kind})
		}
	}
	return reading
}

// Draw returns the value of one throw of the expression.
func (e *Expression) Draw(source Source) int {
	var t Tally
	for p := range e.pools.all() {
		for range p.count {
			t = e.Tally(t, Die{Face: source.IntN(p.sides) + 1})
		}
	}
	return t.Sum + e.Bonus
}

// Average returns the expression's mean, as if the dice that it keeps were the only ones.
func (e *Expression) Average() float64 {
	twice := 2 * e.Bonus
	for p := range e.pools.all() {
		if p.subtracted {
			twice -= p.keep * (p.sides + 1)
		} else {
			twice += p.keep * (p.sides + 1)
		}
	}
	return float64(twice) / 2
}
