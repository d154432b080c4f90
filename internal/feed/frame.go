package feed

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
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
	// encounter is nil for a campaign's news, which is the same for everyone.
	encounter *encounter.Encounter
	// views has each form of its state, encoded once however large its audience.
	views sync.Map
}

func (f *frame) viewer(caller access.Caller) (viewer encounter.HistoryViewer) {
	if f.encounter != nil {
		viewer = f.encounter.HistoryViewer(caller)
	}
	return viewer
}

func (f *frame) state(caller access.Caller) json.RawMessage {
	viewer := encounter.Viewer{Caller: caller}
	encode, _ := f.views.LoadOrStore(viewer.ViewKey(f.encounter), sync.OnceValue(func() json.RawMessage { return jsondoc.MustEncode(viewer.View(f.encounter)) }))
	return encode.(func() json.RawMessage)()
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
func (f *frame) after(earlier *frame) *frame {
	if follows := f.seq-len(f.entries) == earlier.seq; !follows || slices.ContainsFunc(f.entries, func(e entry) bool { return e.undoes }) {
		return f.lightened()
	}
	return (&frame{seq: f.seq, entries: slices.Concat(earlier.entries, f.entries), encounter: f.encounter}).lightened()
}

// lightened returns the same moment, without the entries and views that have been sent by now.
func (f *frame) lightened() *frame {
	if f == nil {
		return nil
	}
	oldest := time.Now().Add(-frameLifetime)
	entries := slices.Clone(f.entries[max(0, len(f.entries)-frameEntries):])
	return &frame{seq: f.seq, entries: slices.DeleteFunc(entries, func(e entry) bool { return e.readAt.Before(oldest) }), encounter: f.encounter}
}

// since returns the entries after seq, if the frame has them all.
func (f *frame) since(seq int) ([]entry, bool) {
	count := max(0, f.seq-seq)
	if count > len(f.entries) {
		return nil, false
	}
	return f.entries[len(f.entries)-count:], true
}
