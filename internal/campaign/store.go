package campaign

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Store keeps campaigns. What is not there is a fault.ErrMissing.
type Store interface {
	// CreateCampaign stores nothing if another request has taken the receipt's key.
	CreateCampaign(ctx context.Context, record Record, kept *receipt.Receipt) (created bool, err error)
	// LockCampaign runs do with the campaign locked, and commits if it returns nil.
	LockCampaign(ctx context.Context, id uuid.UUID, do func(Record, Locked) error) error

	Campaign(ctx context.Context, id uuid.UUID) (Record, error)
	Campaigns(ctx context.Context, owner string, filter Filter, after *paging.Place, limit int) ([]Record, error)
	// Character and Characters leave out those that are concealed from reader.
	Character(ctx context.Context, campaignID uuid.UUID, id string, reader access.Caller) (CharacterRecord, error)
	Characters(ctx context.Context, campaignID uuid.UUID, reader access.Caller, span paging.Span) ([]CharacterRecord, error)
	CampaignSeats(ctx context.Context, id uuid.UUID) ([]access.Seat, error)

	receipt.Finder
}

// Locked is a campaign whose setup, characters and seats no other request can
// change, and in which no encounter can start or end.
type Locked interface {
	access.SeatStore
	Update(ctx context.Context, record Record) error
	// Delete removes the receipts too, but for what redact leaves of the earliest.
	Delete(ctx context.Context, redact func(reply []byte) []byte) error
	EncounterIDs(ctx context.Context, onlyActive bool) ([]uuid.UUID, error)

	Character(ctx context.Context, id string) (CharacterRecord, error)
	CharacterIDs(ctx context.Context) ([]string, error)
	SaveCharacter(ctx context.Context, record CharacterRecord) error
	// DeleteCharacter also takes it from every seat, lest they control the next of that id.
	DeleteCharacter(ctx context.Context, id string) error
}

// Record is a campaign as it is stored.
type Record struct {
	ID             uuid.UUID
	Owner, Ruleset string
	ExternalID     *string
	Revision
	Format int
	Setup  json.RawMessage
}

// CharacterRecord is a character as it is stored.
type CharacterRecord struct {
	ID string
	// Position is its place in the list, which the store chooses.
	Position int
	Revision
	EncounterID *uuid.UUID
	// Concealed is set if it is secret or hidden, and ConcealedThere if it is so in its encounter.
	Concealed, ConcealedThere bool
	Fields                    json.RawMessage
}

// Filter picks campaigns. A zero field matches all.
type Filter struct {
	Ruleset    string
	ExternalID *string
}

// News is the start, end or deletion of one of a campaign's encounters.
type News struct {
	Seq         int       `json:"-"`
	EncounterID uuid.UUID `json:"encounter_id"`
	Status      string    `json:"status"`
}
