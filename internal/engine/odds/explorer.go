// Package odds works out exactly where a command can lead, by running its rule
// once for every path through its dice.
package odds

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Next is one state that a command can lead to, with the chance Ways / OutOf.
// The two numbers are valid only until the next is visited.
type Next struct {
	engine.Path
	Ways, OutOf *big.Int
}

// Explore visits the state at the end of each path through a job's dice, and
// returns the choices that it took as made. It stops at an error.
func Explore(budget *Budget, job *engine.Job, visit func(Next) error) ([]Assumption, error) {
	return explore(budget, job, func(engine.Path) error { return nil }, visit)
}

// explore asks permit about each path, even one that is too much work or lacks
// figures: that it came so far may tell of a secret sheet.
func explore(budget *Budget, job *engine.Job, permit func(engine.Path) error, visit func(Next) error) ([]Assumption, error) {
	x := &explorer{Budget: budget, merged: map[any]*dice.Distribution[any]{}, assumed: []Assumption{}}
	err := x.eachPath(func() error {
		path, err := job.Explore(x)
		if err == nil || errors.Is(err, errTooLarge) || fault.CodeOf(err) == engine.FiguresNeeded {
			err = cmp.Or(permit(path), err)
		}
		if err != nil {
			return err
		}
		x.walk.stride = stepsOf(path, x.walk.depth)
		if err := x.spend(x.walk.stride - 1); err != nil {
			return err
		}
		ways, outOf := x.walk.chance()
		return visit(Next{path, ways, outOf})
	})
	return x.assumed, err
}

// stepsOf returns what a run costs. It is one step for an attack, and more for a
// rule that rolls and wounds over and over, or has a crowd to look through.
func stepsOf(path engine.Path, rolls int) int {
	// An attack, with all that can follow from it, is within the first step.
	const free, perStep, perLook = 8, 4, 8
	crowd := len(path.State.Combatants) + len(path.State.Holds)
	return max(1, (rolls+2*len(path.Harms)+len(path.Involved)*(1+crowd/perLook)+crowd/2-free)/perStep)
}

// explorer implements [engine.Explorer].
type explorer struct {
	*Budget
	walk    *walk
	merged  map[any]*dice.Distribution[any]
	assumed []Assumption
}

// eachPath calls run until it has been down every path through its forks.
func (x *explorer) eachPath(run func() error) error {
	outer, w := x.walk, &walk{limit: x.size}
	// The first path counts the dice for many others, so it does not set the pace.
	afterFirst := 0
	x.walk = w
	defer func() { x.walk = outer }()
	for more := true; more; more = w.advance() {
		if err := x.spend(1); err != nil {
			return err
		}
		if err := run(); err != nil {
			return err
		}
		if afterFirst = cmp.Or(afterFirst, x.spent); w.behind(x.spent - afterFirst) {
			return errTooLarge
		}
	}
	return nil
}

func (x *explorer) Branch(roll engine.Readings) (any, error) {
	return x.walk.branch(func() (*dice.Distribution[any], error) { return x.count(roll) })
}

func (x *explorer) Merge(key any, part func() any) (any, error) {
	return x.walk.branch(func() (*dice.Distribution[any], error) {
		if d := x.merged[key]; d != nil {
			return d, nil
		}
		d := &dice.Distribution[any]{}
		x.merged[key] = d
		return d, x.eachPath(func() error {
			value := part()
			ways, outOf := x.walk.chance()
			d.Add(value, ways, outOf)
			return nil
		})
	})
}

func (x *explorer) Assume(key engine.Key, choice string) {
	if a := (Assumption{key.Combatant, key.Name, choice}); !slices.Contains(x.assumed, a) {
		x.assumed = append(x.assumed, a)
	}
}
