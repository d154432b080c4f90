package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const maxBatch = 128

// batcher lets concurrent requests share their round trips. A lone request never waits.
// Of those that arrive while a batch is running, one runs the next for them all.
type batcher[In, Out any] struct {
	// run returns one result for each input, and has a deadline of its own.
	run     func(context.Context, []In) ([]Out, error)
	running chan struct{}
	jobs    chan *job[In, Out]
}

type job[In, Out any] struct {
	in   In
	out  Out
	err  error
	done chan struct{}
}

func newBatcher[In, Out any](run func(context.Context, []In) ([]Out, error)) *batcher[In, Out] {
	return &batcher[In, Out]{run, make(chan struct{}, 1), make(chan *job[In, Out])}
}

var errBacklog = fmt.Errorf("%w: it is not keeping up", fault.ErrUnavailable)

// do returns the result for in. Once that is in a batch, it waits for the outcome whatever ctx says.
func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	j := &job[In, Out]{in: in, err: fault.ErrUnavailable, done: make(chan struct{})}
	select {
	case b.running <- struct{}{}:
		defer func() { <-b.running }()
		b.finish(context.WithoutCancel(ctx), withWaiting(j, b.jobs, maxBatch))
	case b.jobs <- j:
		<-j.done
	case <-time.After(queryTimeout / 2):
		return out, errBacklog
	case <-ctx.Done():
		return out, ctx.Err()
	}
	return j.out, j.err
}

func (b *batcher[In, Out]) finish(ctx context.Context, batch []*job[In, Out]) {
	ins := make([]In, len(batch))
	for i, j := range batch {
		ins[i] = j.in
		defer close(j.done) // even if run panics
	}
	outs, err := b.run(ctx, ins)
	for i, j := range batch {
		if j.err = err; err == nil {
			j.out = outs[i]
		}
	}
}

// withWaiting adds to first whatever can be received at once, up to most in all.
func withWaiting[T any](first T, queue <-chan T, most int) []T {
	batch := []T{first}
	for len(batch) < most {
		select {
		case next := <-queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}
