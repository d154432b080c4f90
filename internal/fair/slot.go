package fair

import (
	"context"
	"time"
)

// Slot is one request's share of the processors. The request holds it while it
// works, and releases it while it waits for its client or for a long job's place.
// A nil Slot is that of the server's own work, which waits for nobody.
type Slot struct {
	Party Party
	Pool  *Pool

	release func()
}

type slotKey struct{}

// WithSlot returns a context for the work of the request that has this slot.
func WithSlot(ctx context.Context, slot *Slot) context.Context {
	return context.WithValue(ctx, slotKey{}, slot)
}

// SlotOf returns the slot of the request that ctx is for, or nil.
func SlotOf(ctx context.Context) *Slot {
	slot, _ := ctx.Value(slotKey{}).(*Slot)
	return slot
}

// Await waits for the slot, unless it is held already.
func (s *Slot) Await(ctx context.Context) (err error) {
	if s != nil && s.release == nil {
		s.release, err = s.Pool.Take(ctx, s.Party, 1)
	}
	return err
}

// Release gives the slot up, if it is held.
func (s *Slot) Release() {
	if s != nil && s.release != nil {
		s.release()
		s.release = nil
	}
}

// briefJob is how long a job may run without a place in its pool.
const briefJob = 100 * time.Millisecond

// Run does a job that is mostly brief, but may take seconds, with one unit of
// the pool. If none is free, the job first gets a moment in the request's own
// slot, so that a brief one never queues behind long ones. It must therefore
// stop when its context ends, and be safe to start again.
func (p *Pool) Run(ctx context.Context, job func(context.Context) error) error {
	slot := SlotOf(ctx)
	if slot == nil {
		return job(ctx)
	}
	release, busy := p.TakeNow(slot.Party, 1)
	if busy != nil {
		moment, cancel := context.WithTimeout(ctx, briefJob)
		defer cancel()
		err := job(moment)
		if err == nil || moment.Err() == nil {
			return err
		}
		slot.Release()
		if release, err = p.Take(ctx, slot.Party, 1); err != nil {
			return err
		}
	}
	defer release()
	slot.Release()
	return job(ctx)
}
