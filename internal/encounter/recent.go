package encounter

import (
	"context"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
)

// The bounds on recent, and so on its memory.
const (
	recentSmall = 4096
	// RecentLarge is how many large encounters a replica keeps ready.
	RecentLarge = 64
	// MaxRecentBytes is the size of the largest.
	MaxRecentBytes = 256 << 10
)

// recent holds guesses at current states. The store checks each one.
type recent struct {
	small, large *lru.Cache[uuid.UUID, *Encounter]
}

func newRecent() recent {
	// These fail only for a size below 1.
	small, _ := lru.New[uuid.UUID, *Encounter](recentSmall)
	large, _ := lru.New[uuid.UUID, *Encounter](RecentLarge)
	return recent{small, large}
}

func (r recent) get(id uuid.UUID) (*Encounter, bool) {
	if e, ok := r.small.Get(id); ok {
		return e, true
	}
	return r.large.Get(id)
}

func (r recent) add(e *Encounter) {
	switch {
	case !e.IsLarge():
		r.small.Add(e.ID, e)
	case len(e.Options)+len(e.Stored) <= MaxRecentBytes:
		r.small.Remove(e.ID)
		r.large.Add(e.ID, e)
	default:
		r.remove(e.ID)
	}
}

func (r recent) remove(id uuid.UUID) {
	r.small.Remove(id)
	r.large.Remove(id)
}

// fetch returns an encounter's record. For one that it knows, the revision is
// all that it need read.
func (s *Service) fetch(ctx context.Context, id uuid.UUID) (Record, error) {
	if e, ok := s.recent.get(id); ok {
		if revision, err := s.store.Revision(ctx, id); err != nil {
			return Record{}, err
		} else if revision.Equal(e.Revision) {
			return e.Record, nil
		}
		s.recent.remove(id)
	}
	return s.store.Encounter(ctx, id)
}
