package odds

import (
	"context"
	"slices"
	"testing"
)

// BudgetOf lets a test run out sooner.
func BudgetOf(ctx context.Context, steps int) *Budget {
	budget := NewBudget(ctx)
	budget.size = steps
	return budget
}

func TestLargeJobsStarveNoOthersOfABudget(t *testing.T) {
	const small, large, endless = MaxSteps / 100, MaxSteps / 10, 2 * MaxSteps
	for _, needs := range [][]int{
		{MaxSteps / 2},
		{endless, small, large, small, large, small, small, small},
		slices.Concat(slices.Repeat([]int{endless}, 30), []int{small}),
	} {
		done, spent := make([]bool, len(needs)), 0
		NewBudget(t.Context()).Share(len(needs), func(job int, share *Budget) error {
			for range needs[job] {
				if err := share.spend(1); err != nil {
					return err
				}
				spent++
			}
			done[job] = true
			return nil
		})
		for job, need := range needs {
			if done[job] != (need != endless) || spent > MaxSteps {
				t.Errorf("of jobs that need %v, these were done in %d steps: %v", needs, spent, done)
				break
			}
		}
	}
}
