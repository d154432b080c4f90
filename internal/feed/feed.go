package feed

import (
	"context"
	"errors"
	"sync"

	"github.com/clinch-rpg/clinch/internal/paging"
)

// source is what a feed follows: an encounter's log, or a campaign's news.
type source interface {
	// latest returns a frame with no entries, or fault.ErrMissing.
	latest(ctx context.Context) (*frame, error)
	entries(ctx context.Context, span paging.Span) ([]entry, error)
}

// ErrGone ends a stream whose reader must start again: what it follows has been
// deleted or restored from a backup, or the part that it lacks is no longer kept.
var ErrGone = errors.New("the stream does not go on from here")

// feed reads a source once, for all its followers.
type feed struct {
	source source
	stale  chan struct{}
	stop   context.CancelFunc
	// followers is guarded by Hub.mu.
	followers int

	mu sync.Mutex
	// latest is nil once the source has gone.
	latest *frame
	// changed is closed, and replaced, when followers should look again.
	changed chan struct{}
}

func (f *feed) markStale() {
	select {
	case f.stale <- struct{}{}:
	default:
	}
}

func (f *feed) current() (latest *frame, changed <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.latest, f.changed
}

// advance moves on to a frame, unless that is old news.
func (f *feed) advance(next *frame) {
	f.update(func(latest *frame) *frame {
		if latest == nil || next.seq <= latest.seq {
			return latest
		}
		return next.after(latest)
	})
}

func (f *feed) update(next func(*frame) *frame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest = next(f.latest)
	close(f.changed)
	f.changed = make(chan struct{})
}

// refresh reads what other replicas have committed.
func (f *feed) refresh(ctx context.Context) error {
	known, _ := f.current()
	if known == nil {
		return nil
	}
	next, err := f.source.latest(ctx)
	if err != nil {
		return err
	}
	if count := min(next.seq-known.seq, frameEntries); count < 0 {
		return ErrGone
	} else if count > 0 {
		if next.entries, err = f.read(ctx, paging.Span{After: next.seq - count, Limit: count}); err != nil {
			return err
		}
	}
	f.advance(next)
	return nil
}

// read returns the whole of a span.
func (f *feed) read(ctx context.Context, span paging.Span) ([]entry, error) {
	entries, err := f.source.entries(ctx, span)
	if err == nil && (len(entries) < span.Limit || entries[0].seq != span.After+1) {
		return nil, ErrGone
	}
	return entries, err
}
