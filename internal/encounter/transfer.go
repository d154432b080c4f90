package encounter

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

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

type imported struct{}

func (imported) EventType() string { return "encounter_imported" }

// Restorer gives a blank encounter the position, counts and books of an archive, whose history
// it hands to keep as it goes. It returns where the archive's dice came from.
type Restorer func(e *Encounter, keep Keep) (EarlierDice, error)

// Import makes a new encounter that goes on from an archive. The reply's Body is a [View].
func (s *Service) Import(ctx context.Context, caller access.Caller, referee engine.Referee, attempt *receipt.Attempt, restore Restorer) (receipt.Reply, error) {
	e := blank(caller, referee)
	e.Imported = true
	var next *successor
	err := s.store.Import(ctx, Owned{e.ID, e.Owner}, s.meter.OnEncounters(), func(keep Keep) (Change, error) {
		earlier, err := restore(e, keep)
		if err != nil {
			return Change{}, err
		}
		next = e.goOnFrom(earlier, caller)
		next.replyWith(attempt, Viewer{caller}.View(next.Encounter))
		return next.change, nil
	})
	return s.afterStoring(ctx, next, attempt, err)
}

func (e *Encounter) goOnFrom(earlier EarlierDice, caller access.Caller) *successor {
	next := e.successor(senderOf(caller))
	next.CreatedAt = next.UpdatedAt
	// As for any new encounter, the options must be written, and every prompt is new.
	next.prior = &Encounter{Position: engine.Position{State: &engine.State{Combatants: e.State.Combatants, Holds: e.State.Holds}}}
	next.announce(nil, imported{}, "The encounter is loaded from an archive.")
	next.finish(ImportCommand, jsondoc.MustEncode(earlier))
	return next
}
