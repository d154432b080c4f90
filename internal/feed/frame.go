package feed

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A follower that falls further behind than either of these reads the store.
const (
	frameEvents   = 64
	frameLifetime = time.Second
)

// frame is one version of an encounter with its latest events, shared by every
// follower so that most JSON is encoded once.
type frame struct {
	*encounter.Encounter
	// events run without a gap up to LastSeq.
	events []sharedEvent

	mu sync.Mutex
	// views are keyed by [encounter.Viewer.ViewKey].
	views map[string]json.RawMessage
}

type sharedEvent struct {
	*encounter.Event
	sharedAt time.Time
	// public is the JSON of an event that has nothing to hide.
	public func() (json.RawMessage, error)
}

func share(events []encounter.Event) []sharedEvent {
	shared, now := make([]sharedEvent, len(events)), time.Now()
	for i := range events {
		event := &events[i]
		shared[i] = sharedEvent{event, now, sync.OnceValues(func() (json.RawMessage, error) { return jsondoc.Encode(event) })}
	}
	return shared
}

// encodeFor returns nil for an event that the viewer does not get.
func (e sharedEvent) encodeFor(viewer encounter.Viewer) (json.RawMessage, error) {
	if e.IsPublic() {
		return e.public()
	}
	if event, ok := viewer.Event(*e.Event); ok {
		return jsondoc.Encode(event)
	}
	return nil, nil
}

func newFrame(e *encounter.Encounter, events []sharedEvent) *frame {
	return &frame{Encounter: e, events: events[max(0, len(events)-frameEvents):], views: map[string]json.RawMessage{}}
}

// then returns the frame for a later version, whose last events these are.
func (f *frame) then(e *encounter.Encounter, events []encounter.Event) *frame {
	follows := e.LastSeq-len(events) == f.LastSeq
	// An undo changes earlier events, so they must be read again.
	undoes := slices.ContainsFunc(events, func(e encounter.Event) bool { return e.IsUndo() })
	if !follows || undoes {
		return newFrame(e, share(events))
	}
	return newFrame(e, append(f.freshEvents(), share(events)...))
}

// freshEvents returns a copy of the events that a follower may still be after.
func (f *frame) freshEvents() []sharedEvent {
	oldest := time.Now().Add(-frameLifetime)
	return slices.DeleteFunc(slices.Clone(f.events), func(e sharedEvent) bool { return e.sharedAt.Before(oldest) })
}

// lightened returns the same version, without what has been sent by now.
func (f *frame) lightened() *frame {
	if f == nil {
		return nil
	}
	return newFrame(f.Encounter, f.freshEvents())
}

// since returns the events after seq, if the frame has them all.
func (f *frame) since(seq int) ([]sharedEvent, bool) {
	count := f.LastSeq - seq
	if count > len(f.events) {
		return nil, false
	}
	return f.events[len(f.events)-count:], true
}

func (f *frame) viewFor(viewer encounter.Viewer) (view json.RawMessage, err error) {
	key := viewer.ViewKey(f.Encounter)
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.views[key] == nil {
		f.views[key], err = viewer.Encode(f.Encounter)
	}
	return f.views[key], err
}
