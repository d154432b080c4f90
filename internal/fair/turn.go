package fair

import (
	"context"
	"time"
)

// Turn is one request's claim on the processors. The request holds it while it
// works, and pauses it while it waits for its client or for a long job's place.
// A nil Turn is that of the server's own work, which waits for nobody.
type Turn struct {
	Party Party
	Pool  *Pool

	release func()
}

type turnKey struct{}

// WithTurn returns a context for the work of the request that has this turn.
func WithTurn(ctx context.Context, turn *Turn) context.Context {
	return context.WithValue(ctx, turnKey{}, turn)
}

// TurnOf returns the turn of the request that ctx is for, or nil.
func TurnOf(ctx context.Context) *Turn {
	turn, _ := ctx.Value(turnKey{}).(*Turn)
	return turn
}

// Await waits for the turn, unless it is held already.
func (t *Turn) Await(ctx context.Context) (err error) {
	if t != nil && t.release == nil {
		t.release, err = t.Pool.Take(ctx, t.Party, 1)
	}
	return err
}

// Pause gives the turn up, if it is held.
func (t *Turn) Pause() {
	if t != nil && t.release != nil {
		t.release()
		t.release = nil
	}
}

// briefJob is how long a job may run without a place in its pool.
const briefJob = 100 * time.Millisecond

// Run does a job that is mostly brief, but may take seconds, with one unit of
// the pool. If none is free, the job first gets a moment in the request's own
// turn, so that a brief one never queues behind long ones. It must therefore
// stop when its context ends, and be safe to start again.
func (p *Pool) Run(ctx context.Context, job func(context.Context) error) error {
	turn := TurnOf(ctx)
	if turn == nil {
		return job(ctx)
	}
	release, busy := p.TakeNow(turn.Party, 1)
	if busy != nil {
		moment, cancel := context.WithTimeout(ctx, briefJob)
		defer cancel()
		err := job(moment)
		if err == nil || moment.Err() == nil {
			return err
		}
		turn.Pause()
		if release, err = p.Take(ctx, turn.Party, 1); err != nil {
			return err
		}
	}
	defer release()
	turn.Pause()
	return job(ctx)
}
