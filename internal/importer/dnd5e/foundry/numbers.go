package foundry

import (
	"math"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// fixed is a formula's number. The sheet has no place for dice in a bonus.
func (a *Actor) fixed(formula string) float64 {
	s := a.evaluate(formula)
	if s.terms != nil {
		a.unread = append(a.unread, importer.Quote(formula))
	}
	return s.number
}

// changed makes a document's changes to a figure.
func (a *Actor) changed(d document, path string, figure float64) float64 {
	for _, c := range d.changes[path] {
		switch value := a.fixed(c.value); c.mode {
		case multiply:
			figure *= value
		case add:
			figure += value
		case lower:
			figure = min(figure, value)
		case raise:
			figure = max(figure, value)
		case override:
			figure = value
		}
		figure = max(min(figure, maxFigure), -maxFigure)
	}
	return figure
}

// itemNumber is a figure of an item's.
func (a *Actor) itemNumber(it item, path string) int {
	return int(a.changed(it.document, path, a.fixed(it.at(path).Text)))
}

// fraction is a figure of the actor's, and number the same rounded down.
func (a *Actor) fraction(path string) float64 {
	return a.once(path, func() float64 { return a.changed(a.document, path, a.fixed(a.at(path).Text)) })
}

func (a *Actor) number(path string) int { return int(math.Floor(a.fraction(path))) }

// once works a figure out at its first use.
func (a *Actor) once(key string, work func() float64) float64 {
	if _, known := a.numbers[key]; !known {
		a.numbers[key] = 0
		a.numbers[key] = work()
	}
	return a.numbers[key]
}
