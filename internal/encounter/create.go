package encounter

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Input describes an encounter to create.
type Input struct {
	engine.Draft
	Ruleset    string `json:"ruleset,omitempty"`
	Seed       string `json:"seed,omitempty"`
	CopyFrom   string `json:"copy_from,omitempty"`
	CampaignID string `json:"campaign_id,omitempty"`
}

// The types under which version 1, and an import, stand in the history.
const (
	CreateCommand = "create"
	ImportCommand = "import"
)

type created struct {
	Ruleset string `json:"ruleset"`
}

func (created) EventType() string { return "encounter_created" }

// Create starts an encounter. The reply's Body is a [View].
func (s *Service) Create(ctx context.Context, caller access.Caller, in Input, idempotencyKey string) (receipt.Reply, error) {
	if err := permitCreate(caller, in); err != nil {
		return receipt.Reply{}, err
	}
	attempt := caller.Attempt("encounters", idempotencyKey, jsondoc.MustEncode(in))
	if replay, err := attempt.Replay(ctx, s.store); err != nil || replay.Replayed {
		return replay, err
	}
	if in.CopyFrom != "" {
		if err := s.copyInto(ctx, caller, &in); err != nil {
			return receipt.Reply{}, err
		}
	}
	if in.CampaignID != "" {
		return s.createInCampaign(ctx, caller, in, attempt)
	}
	if err := refuseReferences(in.Combatants); err != nil {
		return receipt.Reply{}, err
	}
	first, err := s.firstVersion(caller, in, uuid.Must(uuid.NewV7()), uuid.Nil, attempt)
	if err != nil {
		return receipt.Reply{}, err
	}
	return s.afterStoring(ctx, first, attempt, s.store.Create(ctx, first.change, s.meter.OnEncounters()))
}

func (s *Service) firstVersion(caller access.Caller, in Input, id, campaignID uuid.UUID, attempt *receipt.Attempt) (*successor, error) {
	referee, err := s.games.Referee(in.Ruleset)
	if err != nil {
		return nil, err
	}
	state, err := referee.Start(in.Draft)
	if err != nil {
		return nil, err
	}

	next := blank(caller, referee).successor(senderOf(caller))
	next.ID, next.CampaignID, next.State, next.CreatedAt = id, campaignID, state, next.UpdatedAt
	if in.Seed != "" {
		next.Seed, next.ChosenSeed = dice.SeedFrom(in.Seed), true
	}
	next.announce(nil, created{referee.ID}, "The encounter begins, under the rules of %s.", referee.Name)
	// The body is left out: it may hold the seed, and version 1 shows the rest.
	next.finish(CreateCommand, jsondoc.OrEmpty(nil))
	next.replyWith(attempt, Viewer{caller}.View(next.Encounter))
	return next, nil
}

// blank returns version 0 of an encounter, with a new id and a fresh seed.
func blank(owner access.Caller, referee engine.Referee) *Encounter {
	return &Encounter{
		Record:   Record{ID: uuid.Must(uuid.NewV7()), Owner: owner.Owner, Ruleset: referee.ID, Seed: freshSeed()},
		Position: engine.Position{State: &engine.State{}},
		referee:  referee,
	}
}

// afterStoring takes the outcome of storing a new encounter.
func (s *Service) afterStoring(ctx context.Context, next *successor, attempt *receipt.Attempt, err error) (receipt.Reply, error) {
	// A retry may lose a race with its own first attempt, for the key or for the last room.
	if errors.Is(err, receipt.ErrTaken) || fault.CodeOf(err) == quota.Exceeded {
		if replay, err := attempt.Replay(ctx, s.store); err != nil || replay.Replayed {
			return replay, err
		}
	}
	if err != nil {
		return receipt.Reply{}, err
	}
	s.recent.add(next.Encounter)
	s.meter.Spend(next.Owner, next.change.Size)
	return next.reply, nil
}

func (s *Service) copyInto(ctx context.Context, caller access.Caller, in *Input) error {
	source, err := s.Load(ctx, caller, in.CopyFrom)
	if errors.Is(err, ErrNoEncounter) {
		return fault.At("/copy_from", "this key or token has no encounter with that id; GET /v1/encounters lists them")
	} else if err != nil {
		return err
	}
	if in.Ruleset = cmp.Or(in.Ruleset, source.Ruleset); in.Ruleset != source.Ruleset {
		return fault.At("/copy_from", "that encounter's ruleset is %s, not %s; copy from one of the same game", source.Ruleset, in.Ruleset)
	}
	return in.Draft.CopyFrom(source.State.Setup)
}
