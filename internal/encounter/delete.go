package encounter

import (
	"context"
	"maps"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Delete removes an encounter with its history, seats and receipts. ifVersion,
// if set, must accept its version.
func (s *Service) Delete(ctx context.Context, caller access.Caller, encounterID string, ifVersion func(int) bool) error {
	id, err := parseID(caller, encounterID)
	if err != nil {
		return err
	}
	var campaignID uuid.UUID
	// The state is not read, so that one that cannot be may still be deleted.
	err = s.store.Lock(ctx, id, func(record Record, locked Locked) error {
		if !caller.Reaches(record.Owner, record.ID, record.CampaignID) {
			return ErrNoEncounter
		}
		if err := caller.NeedGameMaster("delete an encounter"); err != nil {
			return err
		}
		if ifVersion != nil && !ifVersion(record.Version) {
			return fault.Refuse(fault.VersionMismatch, "The encounter is at version %d, which If-Match does not name; read it again before you delete it.", record.Version)
		}
		campaignID = record.CampaignID
		return locked.Delete(ctx, emptied)
	})
	if err != nil {
		return orNotFound(err)
	}
	s.recent.remove(id)
	s.observer.Changed(id)
	if campaignID != uuid.Nil {
		s.observer.Changed(campaignID)
	}
	return nil
}

// emptied returns the reply that made an encounter, without anyone or anything
// that was in it. It returns nil for any other reply.
func emptied(reply []byte) []byte {
	view := jsondoc.AsObject(reply)
	if view["ruleset"] == nil {
		return nil
	}
	maps.Copy(view, jsondoc.AsObject([]byte(`{"name": "", "turn": null, "combatants": [], "grapples": [], "prompts": [], "metadata": {}}`)))
	return view.Encode()
}
