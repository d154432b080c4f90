package encounter

import (
	"context"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Ruled points to the entries that a game master has made for a waiting command.
func (e *Encounter) Ruled(w *engine.Waiting) []string { return e.Waits[w.ID()].Ruled }

// Export shows write an encounter and its whole history, as of one moment.
func (s *Service) Export(ctx context.Context, caller access.Caller, id string, write func(*Encounter, Histories) error) error {
	parsed, err := parseID(caller, id)
	if err != nil {
		return err
	}
	return orNotFound(s.store.Frozen(ctx, parsed, func(record Record, history Histories) error {
		if !caller.Reaches(record.Owner, record.ID, record.CampaignID) {
			return ErrNoEncounter
		}
		if err := caller.NeedGameMaster("export an encounter"); err != nil {
			return err
		}
		e, err := s.open(record)
		if err != nil {
			return err
		}
		return write(e, history)
	}))
}

// Past is an archive that has been read and checked.
type Past struct {
	Position   engine.Position
	EverSecret []string
	Stays      map[string]Stay
	// Ruled has an entry for each waiting command, by its id.
	Ruled map[int][]string
	// These count its history, and the room that it takes in an archive.
	Commands, Events, Rolls int
	HistoryBytes            int
	// Seed, if set, is kept in place of a fresh one, and with it those that it replaced.
	Seed         *dice.Seed
	ChosenSeed   bool
	EarlierSeeds []FairDice
	// Body is stored as that of the import's own command.
	Body json.RawMessage
	// Check may refuse the encounter that comes of it.
	Check func(*Encounter) error
}

type imported struct{}

func (imported) EventType() string { return "encounter_imported" }

// Import makes a new encounter that goes on from a past, whose history read hands
// over as it goes. The reply's Body is a [View].
func (s *Service) Import(ctx context.Context, caller access.Caller, referee engine.Referee, attempt *receipt.Attempt, read func(Keep) (*Past, error)) (receipt.Reply, error) {
	e := blank(caller, referee)
	var next *successor
	err := s.store.Import(ctx, Owned{e.ID, e.Owner}, s.meter.OnEncounters(), func(keep Keep) (Change, error) {
		past, err := read(keep)
		if err != nil {
			return Change{}, err
		}
		if next, err = e.goOnFrom(past, caller); err != nil {
			return Change{}, err
		}
		err = next.answerWithView(attempt, caller)
		return next.change, err
	})
	return s.afterStoring(ctx, next, attempt, err)
}

func (e *Encounter) goOnFrom(past *Past, caller access.Caller) (*successor, error) {
	e.Version, e.LastSeq, e.LastRoll = past.Commands, past.Events, past.Rolls
	e.Position, e.EverSecret, e.Stays, e.HistoryBytes, e.Imported = past.Position, past.EverSecret, past.Stays, past.HistoryBytes, true
	if past.Seed != nil {
		e.Seed, e.ChosenSeed, e.EarlierSeeds = *past.Seed, past.ChosenSeed, past.EarlierSeeds
	}
	e.Waits = map[int]Wait{}
	for id, ruled := range past.Ruled {
		e.Waits[id] = Wait{Ruled: ruled, Imported: true}
	}

	next := e.successor(senderOf(caller))
	next.CreatedAt = next.UpdatedAt
	// As for any new encounter, the options must be written, and every prompt is new.
	next.prior = &Encounter{Position: engine.Position{State: &engine.State{Combatants: e.State.Combatants, Holds: e.State.Holds}}}
	next.announce(nil, imported{}, "The encounter is loaded from an archive.")
	if err := next.finish(ImportCommand, past.Body); err != nil {
		return nil, err
	}
	return next, past.Check(next.Encounter)
}
