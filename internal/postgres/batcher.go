package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const maxBatch = 128

// batcher lets concurrent requests share their round trips. A lone request never
// waits: only those that arrive while a batch is running go together.
type batcher[In, Out any] struct {
	jobs    chan *job[In, Out]
	closing chan struct{}
}

type job[In, Out any] struct {
	in   In
	out  Out
	err  error
	done chan struct{}
}

// newBatcher takes a function that returns one result for each input.
func newBatcher[In, Out any](run func(context.Context, []In) ([]Out, error)) *batcher[In, Out] {
	b := &batcher[In, Out]{jobs: make(chan *job[In, Out]), closing: make(chan struct{})}
	go func() {
		for {
			select {
			case first := <-b.jobs:
				finish(withWaiting(first, b.jobs, maxBatch), run)
			case <-b.closing:
				return
			}
		}
	}()
	return b
}

var errBacklog = fmt.Errorf("%w: it is not keeping up", fault.ErrUnavailable)

// do returns the result for in. Once the job has been taken, it waits for the
// outcome whatever ctx says; run has a deadline of its own.
func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	j := &job[In, Out]{in: in, done: make(chan struct{})}
	select {
	case b.jobs <- j:
		<-j.done
		return j.out, j.err
	case <-time.After(queryTimeout / 2):
		return out, errBacklog
	case <-ctx.Done():
		return out, ctx.Err()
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

func finish[In, Out any](batch []*job[In, Out], run func(context.Context, []In) ([]Out, error)) {
	ins := make([]In, len(batch))
	for i, j := range batch {
		ins[i] = j.in
	}
	outs, err := run(context.Background(), ins)
	for i, j := range batch {
		if j.err = err; err == nil {
			j.out = outs[i]
		}
		close(j.done)
	}
}

// close waits for the batch that is running.
func (b *batcher[In, Out]) close() { b.closing <- struct{}{} }
