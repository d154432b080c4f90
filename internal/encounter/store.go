package encounter

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Store keeps everything that matters. A method that returns nil has committed.
type Store interface {
	Ping(ctx context.Context) error

	// Create stores a new encounter, unless that takes its owner past limits.
	Create(ctx context.Context, change Change, limits quota.Limits) error
	// Import is Create for the change that read returns, after the history that it keeps.
	Import(ctx context.Context, of Owned, limits quota.Limits, read func(Keep) (Change, error)) error
	// LockCampaignToCreate runs do with a campaign locked, and commits if it returns nil.
	LockCampaignToCreate(ctx context.Context, id uuid.UUID, do func(campaign.Record, CampaignLocked) error) error
	// Commit stores a change, unless the encounter has moved on from Change.From or
	// is locked, or the receipt's key has been used.
	Commit(ctx context.Context, change Change) (written bool, err error)
	// Lock runs do with the encounter locked, and commits if it returns nil.
	Lock(ctx context.Context, id uuid.UUID, do func(Record, Locked) error) error

	Encounter(ctx context.Context, id uuid.UUID) (Record, error)
	Encounters(ctx context.Context, owner string, filter Filter, after paging.Place, limit int) ([]Record, error)
	Seats(ctx context.Context, id uuid.UUID) ([]access.Seat, error)
	// Lapsed lists encounters in which a deadline has passed: each owner's earliest.
	Lapsed(ctx context.Context, now time.Time, perOwner int) ([]Owned, error)
	Histories
	// Frozen runs read on a view of the store in which nothing changes.
	Frozen(ctx context.Context, id uuid.UUID, read func(Record, Histories) error) error

	// Expired returns those of the next count encounters that ended over so many
	// days ago, and the id to go on after, which is nil at the end.
	Expired(ctx context.Context, days int, after uuid.UUID, count int) (expired []Owned, last uuid.UUID, err error)

	receipt.Finder
	quota.Store
}

// Keep takes the next part of a history, with the size of all the parts so far.
type Keep func(part History, bytesSoFar int) error

// Histories reads an encounter's history, oldest first.
type Histories interface {
	Commands(ctx context.Context, id uuid.UUID, span paging.Span) ([]CommandRecord, error)
	Events(ctx context.Context, id uuid.UUID, span paging.Span) ([]Event, error)
	Rolls(ctx context.Context, id uuid.UUID, filter RollFilter, span paging.Span) ([]Roll, error)
	Grapples(ctx context.Context, id uuid.UUID, filter GrappleFilter, span paging.Span) ([]engine.HoldRecord, error)
}

// Locked is an encounter that no other request can change.
type Locked interface {
	access.SeatStore
	// LockCampaign locks its campaign too, until the same commit.
	LockCampaign(ctx context.Context, id uuid.UUID) (campaign.Record, campaign.Locked, error)
	Commit(ctx context.Context, change Change) error
	// Delete leaves of the encounter's replies only what redact returns.
	Delete(ctx context.Context, redact func(reply []byte) []byte) error
	// Unseat takes combatants off every seat. Reseat puts one back on those that lost it
	// at a version, and ReseatCharacter on those that lost it when it last departed.
	Unseat(ctx context.Context, version int, combatants []string) error
	Reseat(ctx context.Context, version int, combatant string) error
	ReseatCharacter(ctx context.Context, id string) error
	UndoPoint(ctx context.Context, version int) (json.RawMessage, error)
	// UndoableBesides returns the last version that has an undo point, is not
	// undone, and is of another command; 0 if there is none.
	UndoableBesides(ctx context.Context, commandID int) (version int, err error)
}

// CampaignLocked is a locked campaign, in which an encounter may start.
type CampaignLocked interface {
	campaign.Locked
	CreateEncounter(ctx context.Context, change Change, limits quota.Limits) error
}

// Revision identifies one state of an encounter. The time tells apart two
// states of one version, which restoring a backup can bring about.
type Revision struct {
	Version   int
	UpdatedAt time.Time
}

// Equal reports whether both identify the same state.
func (r Revision) Equal(other Revision) bool {
	return r.Version == other.Version && r.UpdatedAt.Equal(other.UpdatedAt)
}

// Record is an encounter as it is stored.
type Record struct {
	ID uuid.UUID
	// CampaignID is nil for an encounter that belongs to none.
	CampaignID uuid.UUID
	Revision
	Owner, Ruleset, Name string
	ExternalID           *string
	Status               string
	Round, LastSeq       int
	Seed                 dice.Seed
	// Stored is a [StoredState].
	Options, Stored json.RawMessage
	CreatedAt       time.Time
	// OverheadBytes is all that the store has written for retries and for undo.
	OverheadBytes int
	// Restored is set if it is active, and its seed was made in another database.
	Restored bool
}

func (r *Record) size() int { return len(r.Options) + len(r.Stored) }

// Change is everything that one request writes, all or nothing.
type Change struct {
	// From is the revision that the change was worked out from.
	From           Revision
	Record         Record
	OptionsChanged bool
	Reseeds        bool
	// Size is the bytes of the history, state and options once it is written.
	Size int
	// Deadline is when the first open prompt lapses, if any will.
	Deadline *time.Time
	History
	// Undone, if set, marks earlier history as taken back.
	Undone  *Undone
	Receipt *receipt.Receipt
}
