// Package encounter carries out commands: who may send what, versions, retries,
// undo, and what each reader sees. It drives the engine, and reaches storage
// through [Store].
package encounter

import (
	"context"
	"runtime"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/quota"
)

// Refusals that come from the service, not from a game's rules.
const (
	Full                     = engine.EncounterFull
	NothingToUndo fault.Code = "nothing_to_undo"
)

// Observer is told of changes once they are committed.
type Observer interface {
	// Advanced reports a new version, whose last events these are.
	Advanced(e *Encounter, events []Event)
	// Changed reports that an encounter is gone, that its seats have changed, or
	// that one of a campaign's encounters has started, ended or gone.
	Changed(id uuid.UUID)
}

// Config is what a Service is built from.
type Config struct {
	Store    Store
	Games    catalog.Catalog
	Observer Observer
	Quota    quota.Limits
}

// Service carries out requests. Nothing in its memory is needed for a right
// answer, so any number of them can share one Store.
type Service struct {
	store    Store
	games    catalog.Catalog
	observer Observer
	meter    *quota.Meter

	recent *recent
	// locks keeps an owner, or the requests for one encounter, from taking every
	// connection as they wait for rows.
	locks *fair.Pool
	// longJobs is for odds. One owner's leave places for other owners', which then need
	// not wait. A job takes one processor, or two for advice.
	longJobs *fair.Pool
}

// New returns a service.
func New(config Config) *Service {
	processors := max(1, runtime.GOMAXPROCS(0)/2)
	return &Service{
		store: config.Store, games: config.Games, observer: config.Observer,
		meter:  &quota.Meter{Limits: config.Quota, Store: config.Store},
		recent: newRecent(),
		locks:  &fair.Pool{PerOwner: 8, PerGroup: 1},
		longJobs: &fair.Pool{
			Total: processors + 2, PerOwner: max(1, processors/2), PerGroup: 1,
			Patience: 5 * time.Second, Busy: "The server is busy with other large odds; try again shortly.",
		},
	}
}

// Ready reports whether the store can be reached.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }
