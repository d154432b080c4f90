package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxBatch   = 128
	maxRunning = 4
	// A batch has a fixed cost. So while one is running, another starts only once
	// it has worthABatch jobs, or its first has waited for maxGathering.
	worthABatch  = 10
	maxGathering = 20 * time.Millisecond
)

// batcher lets concurrent requests share one round trip. A lone request never
// waits: only those that arrive while a batch is running go together.
type batcher[In, Out any] struct {
	run     func(context.Context, []In) ([]Out, error)
	jobs    chan *job[In, Out]
	closing chan struct{}
	closed  chan struct{}
	// running counts the batches that dispatch has not yet seen on finished.
	running  int
	finished chan struct{}
}

type job[In, Out any] struct {
	in   In
	out  Out
	err  error
	done chan struct{}
}

// newBatcher takes a function that returns one result for each input.
func newBatcher[In, Out any](run func(context.Context, []In) ([]Out, error)) *batcher[In, Out] {
	b := &batcher[In, Out]{
		run: run, jobs: make(chan *job[In, Out]), finished: make(chan struct{}, maxRunning),
		closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go b.dispatch()
	return b
}

var errBacklog = fmt.Errorf("%w: it is not keeping up", fault.ErrUnavailable)

// do returns the result for in. Once the job has been taken, it waits for the
// outcome whatever ctx says; run has a deadline of its own.
func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	j := &job[In, Out]{in: in, done: make(chan struct{})}
	patience := time.NewTimer(queryTimeout / 2)
	defer patience.Stop()
	select {
	case b.jobs <- j:
		<-j.done
		return j.out, j.err
	case <-patience.C:
		return out, errBacklog
	case <-ctx.Done():
		return out, ctx.Err()
	}
}

func (b *batcher[In, Out]) dispatch() {
	defer close(b.closed)
	for {
		b.awaitRunning(maxRunning - 1)
		select {
		case first := <-b.jobs:
			batch := b.gather(first)
			b.running++
			go b.finish(batch)
		case <-b.closing:
			b.awaitRunning(0)
			return
		}
	}
}

func (b *batcher[In, Out]) awaitRunning(atMost int) {
	for ; b.running > atMost; b.running-- {
		<-b.finished
	}
}

func (b *batcher[In, Out]) gather(first *job[In, Out]) []*job[In, Out] {
	batch := []*job[In, Out]{first}
	overdue := time.After(maxGathering)
	for b.running > 0 && len(batch) < worthABatch {
		select {
		case j := <-b.jobs:
			batch = append(batch, j)
		case <-b.finished:
			b.running--
		case <-overdue:
			return batch
		}
	}
	for len(batch) < maxBatch {
		select {
		case j := <-b.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

func (b *batcher[In, Out]) finish(batch []*job[In, Out]) {
	ins := make([]In, len(batch))
	for i, j := range batch {
		ins[i] = j.in
	}
	outs, err := b.run(context.Background(), ins)
	for i, j := range batch {
		if j.err = err; err == nil {
			j.out = outs[i]
		}
		close(j.done)
	}
	b.finished <- struct{}{}
}

// close waits for the jobs that have been taken.
func (b *batcher[In, Out]) close() {
	close(b.closing)
	<-b.closed
}
