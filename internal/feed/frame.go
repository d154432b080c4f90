package feed

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

// A follower that falls further behind than either of these reads the store.
const (
	frameEntries  = 64
	frameLifetime = time.Second
)

// frame is a source at one moment, which every follower shares.
type frame struct {
	seq int
	// entries run without a gap up to seq.
	entries []entry
	// viewer returns a caller as a reader of the entries, and state what it sees now.
	viewer func(access.Caller) encounter.HistoryViewer
	state  func(access.Caller) json.RawMessage
}

// entry is an event, or a piece of news.
type entry struct {
	seq    int
	readAt time.Time
	// undoes is set if it has changed earlier entries, which must then be read again.
	undoes bool
	// encodeFor returns nil for a viewer that does not get it.
	encodeFor func(encounter.HistoryViewer) json.RawMessage
}

// after returns the frame with the entries of an earlier one, where they still hold.
func (f frame) after(earlier *frame) *frame {
	follows := f.seq-len(f.entries) == earlier.seq
	if follows && !slices.ContainsFunc(f.entries, func(e entry) bool { return e.undoes }) {
		f.entries = slices.Concat(earlier.entries, f.entries)
	}
	return f.lightened()
}

// lightened returns the same moment, without the entries that have been sent by now.
func (f *frame) lightened() *frame {
	if f == nil {
		return nil
	}
	oldest := time.Now().Add(-frameLifetime)
	entries := slices.Clone(f.entries[max(0, len(f.entries)-frameEntries):])
	return &frame{f.seq, slices.DeleteFunc(entries, func(e entry) bool { return e.readAt.Before(oldest) }), f.viewer, f.state}
}

// since returns the entries after seq, if the frame has them all.
func (f *frame) since(seq int) ([]entry, bool) {
	count := max(0, f.seq-seq)
	if count > len(f.entries) {
		return nil, false
	}
	return f.entries[len(f.entries)-count:], true
}
