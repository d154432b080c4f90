package feed

import (
	"context"
	"sync"

	"github.com/clinch-rpg/clinch/internal/encounter"
)

// feed reads an encounter's news once, for all its followers.
type feed struct {
	stale chan struct{}
	stop  context.CancelFunc
	// followers is guarded by Hub.mu.
	followers int

	mu sync.Mutex
	// latest is nil once the encounter has been deleted.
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

// advance moves on to e, whose last events these are, unless that is old news.
func (f *feed) advance(e *encounter.Encounter, events []encounter.Event) {
	f.update(func(latest *frame) *frame {
		if latest == nil || e.Version <= latest.Version {
			return latest
		}
		return latest.then(e, events)
	})
}

func (f *feed) update(next func(*frame) *frame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest = next(f.latest)
	close(f.changed)
	f.changed = make(chan struct{})
}
