package campaign

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Store keeps campaigns. What is not there is a fault.ErrMissing.
type Store interface {
	CreateCampaign(ctx context.Context, record Record, kept *receipt.Receipt, limits quota.Limits) error
	// LockCampaign runs do with the campaign locked, and commits if it returns nil.
	LockCampaign(ctx context.Context, id uuid.UUID, do func(Record, Locked) error) error

	Campaign(ctx context.Context, id uuid.UUID) (Record, error)
	Campaigns(ctx context.Context, owner string, filter Filter, after paging.Place, limit int) ([]Record, error)
	Character(ctx context.Context, campaignID uuid.UUID, id string) (CharacterRecord, error)
	Characters(ctx context.Context, campaignID uuid.UUID, span paging.Span) ([]CharacterRecord, error)
	CampaignSeats(ctx context.Context, id uuid.UUID) ([]access.Seat, error)

	receipt.Finder
}

// Locked is a campaign whose setup, characters and seats no other request can
// change, and in which no encounter can start or end.
type Locked interface {
	access.SeatStore
	// CheckQuota refuses what has been written, if it takes the owner past limits.
	CheckQuota(ctx context.Context, owner string, limits quota.Limits) error
	Update(ctx context.Context, record Record) error
	// Delete removes the receipts too, but for what redact leaves of the earliest.
	Delete(ctx context.Context, redact func(reply []byte) []byte) error
	EncounterIDs(ctx context.Context, onlyActive bool) ([]uuid.UUID, error)

	Character(ctx context.Context, id string) (CharacterRecord, error)
	CharacterIDs(ctx context.Context) ([]string, error)
	SaveCharacter(ctx context.Context, record CharacterRecord) error
	// DeleteCharacter also takes it from every seat, lest they control the next of that id.
	DeleteCharacter(ctx context.Context, id string) error
	// DeletedVersion is the highest that any deleted character had.
	DeletedVersion(ctx context.Context) (int, error)

	// PlaceCharacter puts a character in an encounter, or with nil in none.
	PlaceCharacter(ctx context.Context, id string, encounterID *uuid.UUID, concealedThere bool) error
	CharactersIn(ctx context.Context, encounterID uuid.UUID) ([]CharacterRecord, error)
	Departures
}

// Departures has a stack for each character that has been removed from an active
// encounter: its fields each time that it left. Undoing a removal pops it.
type Departures interface {
	AddDeparture(ctx context.Context, encounterID uuid.UUID, id string, version int, fields json.RawMessage) error
	LastDeparture(ctx context.Context, encounterID uuid.UUID, id string) (json.RawMessage, error)
	DropLastDeparture(ctx context.Context, encounterID uuid.UUID, id string) error
	DropDepartures(ctx context.Context, encounterID uuid.UUID) error
}

// Record is a campaign as it is stored.
type Record struct {
	ID             uuid.UUID
	Owner, Ruleset string
	ExternalID     *string
	Revision
	Setup json.RawMessage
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

// Deleted is the status, in [News], of an encounter that is gone.
const Deleted = "deleted"

// News is the start, end or deletion of one of a campaign's encounters.
type News struct {
	Seq         int       `json:"-"`
	EncounterID uuid.UUID `json:"encounter_id"`
	Status      string    `json:"status"`
}
