package encounter

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// keepsSecretsOf reports whether any secrets under a character's id are its own. Where a
// secret stranger has had that id, the character's seat reads the secrets of neither.
func (e *Encounter) keepsSecretsOf(id string, madeAt time.Time) bool {
	return !slices.Contains(e.SecretStrangers, id) && !e.endedBefore(madeAt)
}

// endedBefore tells a character from a deleted one that had its id.
func (e *Encounter) endedBefore(madeAt time.Time) bool {
	return e.State.Ended && e.UpdatedAt.Before(madeAt)
}

func (e *Encounter) noteSecretStrangers() {
	for _, c := range e.State.Combatants {
		if e.CampaignID != uuid.Nil && c.Secret && c.Character == nil && !slices.Contains(e.SecretStrangers, c.ID) {
			e.SecretStrangers = append(slices.Clip(e.SecretStrangers), c.ID)
		}
	}
}

// permitCreate lets a campaign's game master through, to be held to that campaign.
func permitCreate(caller access.Caller, in Input) error {
	switch {
	case caller.CampaignID == uuid.Nil:
		return caller.NeedKey("create an encounter")
	case caller.Role == access.GameMaster && in.CampaignID == "":
		return forbid("This seat starts encounters only in its own campaign; send campaign_id, which GET /v1/me gives.")
	}
	return caller.NeedGameMaster("start an encounter")
}

// createInCampaign starts an encounter and takes its characters, all or nothing.
func (s *Service) createInCampaign(ctx context.Context, caller access.Caller, in Input, attempt *receipt.Attempt) (reply receipt.Reply, err error) {
	var first *successor
	create := func(record campaign.Record, locked CampaignLocked) error {
		c, err := campaign.OpenFor(caller, record, s.games)
		if err != nil {
			return err
		}
		// A retry that has waited for the lock would find its own characters busy.
		if reply, err = attempt.Replay(ctx, locked); err != nil || reply.Replayed {
			return err
		}
		mover := campaign.Mover{Campaign: c, Store: locked, EncounterID: uuid.Must(uuid.NewV7())}
		if err := fillFromCampaign(ctx, mover, &in); err != nil {
			return err
		}
		if first, err = s.firstVersion(caller, in, mover.EncounterID, c.ID, attempt); err != nil {
			return err
		}
		if err := locked.CreateEncounter(ctx, first.change, s.meter.OnEncounters()); err != nil {
			return err
		}
		return mover.Follow(ctx, first.transition())
	}
	id, err := campaign.ParseID(caller, in.CampaignID)
	if err == nil {
		err = s.store.LockCampaignToCreate(ctx, id, create)
	}
	switch {
	case errors.Is(err, campaign.ErrNoCampaign), errors.Is(err, fault.ErrMissing):
		return reply, fault.At("/campaign_id", "this key or token has no campaign with that id; GET /v1/campaigns lists a key's")
	case reply.Replayed:
		return reply, err
	case err == nil:
		s.observer.Changed(id)
	}
	return s.afterStoring(ctx, first, attempt, err)
}

func fillFromCampaign(ctx context.Context, mover campaign.Mover, in *Input) (err error) {
	if in.Ruleset != "" && in.Ruleset != mover.Ruleset {
		pointer := "/ruleset"
		if in.CopyFrom != "" {
			pointer = "/copy_from"
		}
		return fault.At(pointer, "the campaign's ruleset is %s, not %s; leave this out", mover.Ruleset, in.Ruleset)
	}
	in.Ruleset = mover.Ruleset
	for i, newcomer := range in.Combatants {
		if in.Combatants[i], err = mover.Resolve(ctx, newcomer); err != nil {
			return fault.Under("/combatants/"+strconv.Itoa(i), err)
		}
	}
	if in.CopyFrom != "" {
		return nil // its options and settings are whole
	}
	return in.Draft.CopyFrom(mover.Setup)
}

// refuseReferences is for newcomers outside any campaign.
func refuseReferences(newcomers []json.RawMessage) error {
	for i, newcomer := range newcomers {
		if field := campaign.Reference(newcomer); field != "" {
			return fault.Under("/combatants/"+strconv.Itoa(i), errNotInCampaign(field))
		}
	}
	return nil
}

func errNotInCampaign(field string) error {
	return fault.At("/"+field, "only an encounter that starts with a campaign_id has characters; here, leave %s out and give an id and a sheet", field)
}

func (e *Encounter) mover(ctx context.Context, locked Locked) (campaign.Mover, error) {
	record, store, err := locked.LockCampaign(ctx, e.CampaignID)
	if err != nil {
		return campaign.Mover{}, err
	}
	c, err := campaign.Open(record, e.referee)
	return campaign.Mover{Campaign: c, Store: store, EncounterID: e.ID}, err
}

// withNewcomer gives an add_combatant the fields of the character that it names, if any.
func (e *Encounter) withNewcomer(ctx context.Context, caller access.Caller, cmd engine.Command, locked Locked) (engine.Command, error) {
	var args engine.AddArgs
	if err := json.Unmarshal(cmd.Args, &args); err != nil {
		return cmd, err
	}
	switch field := campaign.Reference(args.Combatant); {
	case field == "":
		return cmd, nil
	case e.CampaignID == uuid.Nil:
		return cmd, fault.Under("/combatant", errNotInCampaign(field))
	case caller.EncounterID != uuid.Nil:
		return cmd, forbid("This seat is for one encounter; only an API key or the campaign's gm seat may use %s.", field)
	}
	mover, err := e.mover(ctx, locked)
	if err != nil {
		return cmd, err
	}
	if args.Combatant, err = mover.Resolve(ctx, args.Combatant); err != nil {
		return cmd, fault.Under("/combatant", err)
	}
	cmd.Args, err = jsondoc.Encode(args)
	return cmd, err
}

// previewNewcomer is withNewcomer for a command that will not be stored.
func (s *Service) previewNewcomer(ctx context.Context, e *Encounter, caller access.Caller, cmd engine.Command) (_ engine.Command, err error) {
	if cmd.Type == engine.AddCombatantCommand {
		err = s.lock(ctx, caller, e.ID, func(_ *Encounter, locked Locked) (err error) {
			cmd, err = e.withNewcomer(ctx, caller, cmd, locked)
			return err
		})
	}
	return cmd, err
}

func (next *successor) transition() campaign.Transition {
	return campaign.Transition{Before: next.prior.State, After: next.State, Version: next.Version, IsUndo: next.change.Undone != nil}
}

func (next *successor) movesCharacters() bool {
	return next.CampaignID != uuid.Nil && next.transition().MovesCharacters()
}

// moveCharacters takes, frees and writes back characters as a command requires.
func (next *successor) moveCharacters(ctx context.Context, cmd engine.Command, locked Locked) error {
	transition := next.transition()
	var args engine.EndArgs
	if err := json.Unmarshal(jsondoc.OrEmpty(cmd.Args), &args); err != nil {
		return err
	}
	transition.WriteBack = args.WriteBack == nil || *args.WriteBack
	mover, err := next.mover(ctx, locked)
	if err != nil {
		return err
	}
	return mover.Follow(ctx, transition)
}
