package encounter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Format is the number of the stored form of states and undo points.
// A change that an older reader would misread, or lose, must raise it.
const Format = 2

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
	bookkeeping

	referee engine.Referee
	// waiting is set together with Pending.
	waiting *waiting
}

// bookkeeping is the counts and facts that undo never takes back.
type bookkeeping struct {
	LastRoll    int `json:"last_roll,omitempty"`
	DiceCounter int `json:"dice_counter,omitempty"`
	// Undoable is the last version of the command that undo would take back.
	Undoable int `json:"undoable,omitempty"`
	// HistoryBytes is roughly the size of the history in an archive.
	HistoryBytes int      `json:"history_bytes,omitempty"`
	EverSecret   []string `json:"ever_secret,omitempty"`
	ChosenSeed   bool     `json:"chosen_seed,omitempty"`
	Imported     bool     `json:"imported,omitempty"`
}

// waiting is what the service adds to the engine's record of a waiting command.
type waiting struct {
	Start commandStart `json:"start"`
	// Ruled points to the entries that a game master has made, which no
	// player's answer may replace.
	Ruled []string `json:"ruled,omitempty"`
}

// storedState is the form of Record.Stored.
type storedState struct {
	Fight       engine.Snapshot `json:"fight"`
	Bookkeeping bookkeeping     `json:"books"`
	Waiting     *storedWaiting  `json:"waiting,omitempty"`
}

type storedWaiting struct {
	waiting
	Pending *engine.Pending `json:"pending"`
	// Before leans on Fight.
	Before engine.Snapshot `json:"before"`
}

// onlyOptions is the base that Record.Stored leans on: options seldom change,
// and so are stored apart.
func onlyOptions(options engine.Options) *engine.State {
	return &engine.State{Setup: engine.Setup{Options: options}}
}

// seal brings the Record up to date with everything else.
func (e *Encounter) seal(optionsChanged bool) (err error) {
	s := e.State
	for _, c := range s.Combatants {
		if c.Secret && !slices.Contains(e.EverSecret, c.ID) {
			e.EverSecret = append(slices.Clip(e.EverSecret), c.ID)
		}
	}
	e.Format, e.Name, e.ExternalID, e.Round, e.Status = Format, s.Name, s.ExternalID, s.Round, Active
	if s.Ended {
		e.Status = Ended
	}
	if optionsChanged {
		if e.Options, err = engine.Encode(s.Options); err != nil {
			return err
		}
	}
	e.Stored, err = engine.Encode(e.stored())
	return err
}

func (e *Encounter) stored() *storedState {
	stored := &storedState{Fight: e.State.Snapshot(onlyOptions(e.State.Options)), Bookkeeping: e.bookkeeping}
	if e.Pending != nil {
		stored.Waiting = &storedWaiting{*e.waiting, e.Pending, e.Pending.Before.Snapshot(e.State)}
	}
	return stored
}

// open reads a record, unless it has been read lately.
func (s *Service) open(record Record) (*Encounter, error) {
	if e, ok := s.recent.Get(record.ID); ok && e.Version == record.Version && e.UpdatedAt.Equal(record.UpdatedAt) {
		return e, nil
	}
	referee, known := s.Referee(record.Ruleset)
	if record.Format > Format || !known {
		return nil, ErrNewerFormat
	}
	e := &Encounter{Record: record, referee: referee}
	if err := e.unseal(); err != nil {
		// Not wrapped: a fault in stored data is not the caller's to mend.
		return nil, fmt.Errorf("read encounter %s: %s", record.ID, err.Error())
	}
	return e, nil
}

// ErrNewerFormat refuses an encounter that this release cannot read.
var ErrNewerFormat = fault.Refuse(fault.NewerFormat, "A newer version of Clinch wrote this encounter; retry on an upgraded server.")

func (e *Encounter) unseal() error {
	var stored storedState
	if err := json.Unmarshal(e.Stored, &stored); err != nil {
		return err
	}
	options, err := e.referee.NewOptions(e.Options)
	if err != nil {
		return err
	}
	e.bookkeeping = stored.Bookkeeping
	if e.State, err = e.referee.Restore(stored.Fight, onlyOptions(options)); err != nil {
		return err
	}
	if w := stored.Waiting; w != nil && w.Pending != nil {
		e.waiting, e.Pending = &w.waiting, w.Pending
		e.Pending.Before, err = e.referee.Restore(w.Before, e.State)
	}
	return err
}

// remember leaves out a large encounter, which bounds the cache's memory.
func (s *Service) remember(e *Encounter) {
	if !e.IsLarge() {
		s.recent.Add(e.ID, e)
	} else {
		s.recent.Remove(e.ID)
	}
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
	return s.open(record)
}

// lock runs do on an encounter that the caller reaches, with no other writer.
func (s *Service) lock(ctx context.Context, caller access.Caller, id uuid.UUID, do func(*Encounter, Locked) error) error {
	return orNotFound(s.store.Lock(ctx, id, func(record Record, locked Locked) error {
		if !caller.Reaches(record.Owner, record.ID, record.CampaignID) {
			return ErrNoEncounter
		}
		e, err := s.open(record)
		if err != nil {
			return err
		}
		return do(e, locked)
	}))
}
