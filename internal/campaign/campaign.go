// Package campaign keeps what outlasts a fight: a group's house rules, its
// characters and its seats.
//
// A campaign's row is the one lock for all three. A command that moves
// characters takes it after its encounter's, and nothing takes them the other
// way round.
package campaign

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Campaign is a Record read into the engine's types. Every seat sees all of it.
type Campaign struct {
	ID             uuid.UUID
	Owner, Ruleset string
	engine.Setup
	Revision

	referee engine.Referee
}

// MarshalJSON writes the campaign as callers see it.
func (c Campaign) MarshalJSON() ([]byte, error) {
	return jsondoc.Encode(struct {
		ID         uuid.UUID       `json:"id"`
		Name       string          `json:"name"`
		ExternalID *string         `json:"external_id"`
		Ruleset    string          `json:"ruleset"`
		Options    engine.Options  `json:"options"`
		Settings   engine.Settings `json:"settings"`
		Metadata   json.RawMessage `json:"metadata"`
		Revision
	}{c.ID, c.Name, c.ExternalID, c.Ruleset, c.Options, c.Settings, jsondoc.OrEmpty(c.Metadata), c.Revision})
}

// Revision is what the server notes of a campaign or a character.
type Revision struct {
	Version   int       `json:"version"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// next returns the revision that follows; one that has no time stands before the first.
func (r Revision) next() Revision {
	r.Version, r.UpdatedAt = r.Version+1, clock.Now()
	if r.CreatedAt.IsZero() {
		r.CreatedAt = r.UpdatedAt
	}
	return r
}

// Open reads a record of the referee's game.
func Open(record Record, referee engine.Referee) (*Campaign, error) {
	c := &Campaign{ID: record.ID, Ruleset: record.Ruleset, Revision: record.Revision, Owner: record.Owner, referee: referee}
	var draft engine.Draft
	err := json.Unmarshal(record.Setup, &draft)
	if err == nil {
		c.Setup, err = referee.NewSetup(draft)
	}
	if err != nil {
		// Not wrapped: a fault in stored data is not the caller's to mend.
		return nil, fmt.Errorf("read campaign %s: %s", record.ID, err.Error())
	}
	return c, nil
}

// revise makes the next version, with this setup.
func (c *Campaign) revise(setup engine.Setup) Record {
	c.Setup, c.Revision = setup, c.next()
	return Record{ID: c.ID, Owner: c.Owner, Ruleset: c.Ruleset, ExternalID: c.ExternalID, Revision: c.Revision, Setup: jsondoc.MustEncode(setup)}
}
