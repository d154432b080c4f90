package encounter

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/clock"
)

const (
	retentionInterval = 10 * time.Minute
	// retentionStep is how many encounters one query looks at.
	retentionStep = 500
)

// Owned names an encounter and its owner.
type Owned struct {
	ID    uuid.UUID
	Owner string
}

// asOwner returns a caller for the server's own work on the encounter.
func (o Owned) asOwner() access.Caller {
	return access.Caller{Owner: o.Owner, Seat: access.Seat{Role: access.GameMaster}}
}

// RemoveExpired deletes the encounters that ended more than so many days ago: at
// once, and then from time to time until ctx ends. Every replica may run it.
func (s *Service) RemoveExpired(ctx context.Context, days int, log *slog.Logger) {
	remove := func() {
		removed, err := s.removeExpired(ctx, days)
		if removed > 0 {
			log.InfoContext(ctx, "removed encounters that ended long ago", "count", removed, "days", days)
		}
		if err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "cannot remove an encounter that ended long ago", "error", err)
		}
	}
	remove()
	clock.Every(ctx, retentionInterval, remove)
}

// removeExpired gives each encounter a transaction of its own, and goes on past one that fails.
func (s *Service) removeExpired(ctx context.Context, days int) (removed int, failure error) {
	for after := uuid.Nil; ; {
		expired, last, err := s.store.Expired(ctx, days, after, retentionStep)
		if err != nil {
			return removed, err
		}
		for _, e := range expired {
			if err := s.Delete(ctx, e.asOwner(), e.ID.String(), nil); err == nil {
				removed++
			} else if !errors.Is(err, ErrNoEncounter) {
				failure = err
			}
		}
		if after = last; after == uuid.Nil {
			return removed, failure
		}
	}
}
