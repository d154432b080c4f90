package odds

import (
	"context"
	"errors"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// MaxSteps bounds the work of one [Budget]. A step is one run of a rule, or
// facesPerStep faces tried while counting a roll's readings.
const (
	MaxSteps     = 400_000
	facesPerStep = 10
)

// TooLarge refuses odds past MaxSteps.
const TooLarge fault.Code = "odds_too_large"

var errTooLarge = fault.Refuse(TooLarge, "These odds would take more than %d steps to work out; use fewer or smaller dice, or enter some of them.", MaxSteps)

// Budget is the work that one request may do.
type Budget struct {
	ctx         context.Context //nolint:containedctx // lives for one request, and rules take no context
	size, spent int
	// sums have been counted already, and paid for.
	sums map[dice.Expression]*dice.Distribution[any]
}

// NewBudget returns a budget of MaxSteps, which also runs out when ctx ends.
func NewBudget(ctx context.Context) *Budget {
	return &Budget{ctx: ctx, size: MaxSteps, sums: map[dice.Expression]*dice.Distribution[any]{}}
}

func (b *Budget) left() int { return b.size - b.spent }

func (b *Budget) spend(steps int) error {
	if steps > b.left() {
		return errTooLarge
	}
	b.spent += steps
	return b.ctx.Err()
}

func (b *Budget) count(roll engine.Readings) (*dice.Distribution[any], error) {
	sum := roll.Sum()
	if sum != nil && b.sums[*sum] != nil {
		return b.sums[*sum], nil
	}
	readings, err := roll.Count(func(faces int) error { return b.spend(faces / facesPerStep) })
	if sum != nil && err == nil {
		b.sums[*sum] = readings
	}
	return readings, err
}

// Share runs jobs on one budget, so that large ones cannot starve the rest. First
// each has an equal part of half of it. Those for which that is too little start
// again, each with half of what is left, and the last with all of it.
func (b *Budget) Share(jobs int, run func(job int, share *Budget) error) {
	fits := func(job, steps int) bool {
		share := &Budget{ctx: b.ctx, size: steps, sums: b.sums}
		err := run(job, share)
		b.spent += share.spent
		return !errors.Is(err, errTooLarge)
	}
	var large []int
	half := b.left() / 2
	for job := range jobs {
		if !fits(job, half/jobs) {
			large = append(large, job)
		}
	}
	for i, job := range large {
		fits(job, b.left()/min(2, len(large)-i))
	}
}
