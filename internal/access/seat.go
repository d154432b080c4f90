package access

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// These bound the seats of one encounter or one campaign, and the tokens that it
// remembers for retries. No quota stops either.
const (
	maxSeats      = 100
	maxKeptTokens = 1000
)

// Seat is one person's access to one encounter, or to one campaign and all its encounters.
type Seat struct {
	ID          uuid.UUID `json:"id"`
	EncounterID uuid.UUID `json:"encounter_id,omitzero"`
	CampaignID  uuid.UUID `json:"campaign_id,omitzero"`
	Role        Role      `json:"role"`
	Name        string    `json:"name"`
	// Combatants are characters, for a campaign's seat.
	Combatants []string   `json:"combatants"`
	ExpiresAt  *time.Time `json:"expires_at"`
	CreatedAt  time.Time  `json:"created_at"`
}

// SitsIn reports whether this is a seat of the campaign.
func (s Seat) SitsIn(campaignID uuid.UUID) bool {
	return campaignID != uuid.Nil && s.CampaignID == campaignID
}

func (s Seat) hasExpired() bool { return s.ExpiresAt != nil && !time.Now().Before(*s.ExpiresAt) }

func (s Seat) outlasts(other Seat) bool {
	return other.ExpiresAt != nil && (s.ExpiresAt == nil || s.ExpiresAt.After(*other.ExpiresAt))
}

// NewSeat is a seat with its token, which is shown only now.
type NewSeat struct {
	Seat
	Token string `json:"token"`
	// Replayed is set for a retry, which gets the same token again.
	Replayed bool `json:"-"`
}

// SeatChange sets the fields of a seat that are not nil.
type SeatChange struct {
	Role       *Role     `json:"role"`
	Name       *string   `json:"name"`
	Combatants *[]string `json:"combatants"`
	// ExpiresAt is a time, or null for never.
	ExpiresAt json.RawMessage `json:"expires_at,omitempty"`
}

// CombatantCheck refuses, at pointer, an id that no seat can be given.
type CombatantCheck func(pointer, id string) error

func (change SeatChange) apply(seat *Seat, check CombatantCheck) error {
	if change.Role != nil {
		seat.Role = *change.Role
	}
	if change.Name != nil {
		seat.Name = *change.Name
	}
	if change.ExpiresAt != nil {
		var err error
		if seat.ExpiresAt, err = readExpiry(change.ExpiresAt); err != nil {
			return err
		}
	}
	if change.Combatants == nil {
		return nil
	}
	seat.Combatants = []string{}
	for i, id := range *change.Combatants {
		if err := check("/combatants/"+strconv.Itoa(i), id); err != nil {
			return err
		}
		if !slices.Contains(seat.Combatants, id) {
			seat.Combatants = append(seat.Combatants, id)
		}
	}
	return nil
}

func readExpiry(doc json.RawMessage) (*time.Time, error) {
	var at *time.Time
	if err := json.Unmarshal(doc, &at); err != nil || at == nil {
		return nil, err
	}
	// An offset can carry a time past the years that JSON can show.
	if year := at.UTC().Year(); year < 1 || year > 9999 {
		return nil, fault.At("/expires_at", "give a time in the years 1 to 9999, or null for never")
	}
	return new(clock.Stored(*at)), nil
}
