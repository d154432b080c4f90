package encounter

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// The statuses of an encounter.
const (
	Active = "active"
	Ended  = "ended"
)

// Encounter is a Record read into the engine's types. It is never changed once
// it has been shared: a command makes a new one.
type Encounter struct {
	Record
	engine.Position
	Books

	referee engine.Referee
}

// open reads a record, unless it has been read lately.
func (s *Service) open(record Record) (*Encounter, error) {
	if e, ok := s.recent.get(record.ID); ok && e.Revision.Equal(record.Revision) {
		return e, nil
	}
	referee, err := s.games.Referee(record.Ruleset)
	if err != nil {
		return nil, fmt.Errorf("encounter %s has the unknown ruleset %q", record.ID, record.Ruleset)
	}
	e := &Encounter{Record: record, referee: referee}
	if err := e.unseal(); err != nil {
		// Not wrapped: a fault in stored data is not the caller's to mend.
		return nil, fmt.Errorf("read encounter %s: %s", record.ID, err.Error())
	}
	return e, nil
}

// ErrNoEncounter refuses an id that is unknown, or out of the caller's reach.
var ErrNoEncounter = fault.Refuse(fault.NotFound, "There is no such encounter for this key or token; check the id.")

// parseID refuses, without a query, an id that the caller cannot reach.
func parseID(c access.Caller, id string) (uuid.UUID, error) {
	parsed, err := uuid.Parse(id)
	if err != nil || c.EncounterID != uuid.Nil && parsed != c.EncounterID {
		return uuid.Nil, ErrNoEncounter
	}
	return parsed, nil
}

func orNotFound(err error) error {
	if errors.Is(err, fault.ErrMissing) {
		return ErrNoEncounter
	}
	return err
}

// record fetches an encounter that the caller reaches.
func (s *Service) record(ctx context.Context, caller access.Caller, id string) (Record, error) {
	parsed, err := parseID(caller, id)
	if err != nil {
		return Record{}, err
	}
	record, err := s.store.Encounter(ctx, parsed)
	if err == nil && !caller.Reaches(record.Owner, record.ID, record.CampaignID) {
		return Record{}, ErrNoEncounter
	}
	return record, orNotFound(err)
}

// Latest returns an encounter, whoever owns it, or fault.ErrMissing.
func (s *Service) Latest(ctx context.Context, id uuid.UUID) (*Encounter, error) {
	record, err := s.store.Encounter(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.open(record)
}

// Load returns an encounter that the caller reaches. Its secrets are still in it.
func (s *Service) Load(ctx context.Context, caller access.Caller, id string) (*Encounter, error) {
	record, err := s.record(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	e, err := s.open(record)
	if record.Restored { // so that the next commitment is public before it is used
		err = s.lock(ctx, caller, record.ID, func(reseeded *Encounter, _ Locked) error { e = reseeded; return nil })
	}
	if err == nil {
		s.recent.add(e)
	}
	return e, err
}

// lock runs do on an encounter that the caller reaches, with no other writer. A
// restored one first gets its fresh seed, which stands whatever do decides.
func (s *Service) lock(ctx context.Context, caller access.Caller, id uuid.UUID, do func(*Encounter, Locked) error) error {
	release, err := s.locks.Take(ctx, fair.Party{Owner: caller.Owner, Group: id.String()}, 1)
	if err != nil {
		return err
	}
	defer release()
	for {
		var reseeded *successor
		err := s.store.Lock(ctx, id, func(record Record, locked Locked) error {
			if !caller.Reaches(record.Owner, record.ID, record.CampaignID) {
				return ErrNoEncounter
			}
			e, err := s.open(record)
			if err != nil {
				return err
			}
			if !record.Restored {
				return do(e, locked)
			}
			reseeded = e.reseed()
			return locked.Commit(ctx, reseeded.change)
		})
		if err != nil || reseeded == nil {
			return orNotFound(err)
		}
		s.publish(reseeded)
	}
}
