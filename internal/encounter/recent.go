package encounter

import (
	"math"
	"sync"

	"github.com/google/uuid"
	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxRecentBytes bounds the stored size of the encounters that a replica remembers.
const maxRecentBytes = 16 << 20

// recent holds guesses at current states. The store checks each one, so a stale
// guess costs time, and never a wrong answer.
type recent struct {
	mu    sync.Mutex
	byID  *simplelru.LRU[uuid.UUID, *Encounter]
	bytes int
}

func newRecent() *recent {
	r := &recent{}
	r.byID, _ = simplelru.NewLRU(math.MaxInt, func(_ uuid.UUID, gone *Encounter) { r.bytes -= gone.size() }) // fails only for a size below 1
	return r
}

func (r *recent) get(id uuid.UUID) (*Encounter, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.byID.Get(id)
}

func (r *recent) add(e *Encounter) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byID.Remove(e.ID)
	r.byID.Add(e.ID, e)
	for r.bytes += e.size(); r.bytes > maxRecentBytes; {
		r.byID.RemoveOldest()
	}
}

func (r *recent) remove(id uuid.UUID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byID.Remove(id)
}
