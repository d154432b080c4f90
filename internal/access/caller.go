// Package access knows who is calling: API keys, seats and their roles.
package access

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Refusals of a caller.
const (
	Unauthorized fault.Code = "unauthorized"
	Forbidden    fault.Code = "forbidden"
	TooManySeats fault.Code = "too_many_seats"
)

// Role is what a caller may do in an encounter.
type Role string

// The roles. An API key is game master of all its owner's encounters.
const (
	GameMaster Role = "gm"
	Player     Role = "player"
	Spectator  Role = "spectator"
)

// DefaultOwner owns the configured key, and the key that a first start makes.
const DefaultOwner = "default"

// Caller is an authenticated API key or seat.
type Caller struct {
	// Owner is the key's, or that of the seat's encounter or campaign.
	Owner string
	// Seat has only its Role set for a key.
	Seat
	// CharactersMadeAt says when each of Characters was made.
	CharactersMadeAt []time.Time
	// AsOf is the version that an encounter had when its seat was looked up.
	AsOf int

	token string
	// cast has the combatants that a campaign's seat controls in the encounter at hand.
	cast []string
}

// IsKey reports whether the caller is an API key.
func (c Caller) IsKey() bool { return c.Owner != "" && c.ID == uuid.Nil }

// Controls reports whether the caller acts for a combatant, and sees its secrets.
func (c Caller) Controls(id string) bool {
	own := c.Combatants
	if c.CampaignID != uuid.Nil {
		own = c.cast
	}
	return c.Role == GameMaster || c.Role == Player && slices.Contains(own, id)
}

// Characters returns those that a campaign's seat plays.
func (c Caller) Characters() []string {
	if c.Role != Player || c.CampaignID == uuid.Nil {
		return nil
	}
	return c.Combatants
}

// Among returns the caller as it stands in one encounter. There a campaign's seat
// controls the combatants that are its characters; until then it controls nobody,
// since a stranger may have a character's id.
func (c Caller) Among(isCharacter func(id string, madeAt time.Time) bool) Caller {
	c.cast = nil
	for i, id := range c.Characters() {
		if isCharacter(id, c.CharactersMadeAt[i]) {
			c.cast = append(c.cast, id)
		}
	}
	return c
}

// Reaches reports whether an encounter or a campaign exists, as far as the caller
// can tell. The id of what it is not, or is not in, is nil.
func (c Caller) Reaches(owner string, encounterID, campaignID uuid.UUID) bool {
	return c.IsKey() && c.Owner == owner || encounterID != uuid.Nil && c.EncounterID == encounterID || c.SitsIn(campaignID)
}

// Party returns who the caller's work on an encounter, a campaign or neither counts against.
// Each role is a group of its own, so that an audience leaves room for the players,
// and they for the game master.
func (c Caller) Party(id uuid.UUID) fair.Party {
	party := fair.Party{Owner: c.Owner}
	if id != uuid.Nil {
		party.Group = id.String() + " " + string(c.Role)
	}
	if !c.IsKey() {
		party.Member = c.ID.String()
	}
	return party
}

// Attempt identifies one of the caller's requests, for retries.
func (c Caller) Attempt(path, idempotencyKey string, body []byte) *receipt.Attempt {
	return receipt.NewAttempt(c.token, path, idempotencyKey, body)
}

// FileAttempt is Attempt for a request whose body is a file.
func (c Caller) FileAttempt(path, idempotencyKey string, file []byte) *receipt.Attempt {
	return receipt.NewExactAttempt(c.token, path, idempotencyKey, file)
}

// NeedKey refuses a seat.
func (c Caller) NeedKey(to string) error {
	if !c.IsKey() {
		return fault.Refuse(Forbidden, "A seat's token is for its own encounter or campaign only; use an API key to %s.", to)
	}
	return nil
}

// NeedGameMaster refuses a player or a spectator.
func (c Caller) NeedGameMaster(to string) error {
	if c.Role != GameMaster {
		return fault.Refuse(Forbidden, "Only a game master may %s.", to)
	}
	return nil
}

// NeedControl refuses a caller that does not act for a combatant.
func (c Caller) NeedControl(id, to string) error {
	if !c.Controls(id) {
		return fault.Refuse(Forbidden, "This seat may %s only for its own combatants, and %q is not one; GET /v1/me lists them.", to, id)
	}
	return nil
}
