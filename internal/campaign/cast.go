package campaign

import (
	"context"
	"encoding/json"
	"errors"
	"maps"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Cast moves characters in and out of one encounter. It works within the
// transaction that stores the encounter's next version.
type Cast struct {
	*Campaign
	Store       Locked
	EncounterID uuid.UUID
}

// The fields in which a newcomer names a character.
const (
	itself = "character"
	copyOf = "copy_of"
)

// Reference returns the field in which a newcomer names a character, or "".
func Reference(newcomer json.RawMessage) string { return reference(jsondoc.AsObject(newcomer)) }

func reference(fields jsondoc.Object) string {
	for _, field := range []string{itself, copyOf} {
		if fields.Text(field) != "" {
			return field
		}
	}
	return ""
}

// Resolve returns a newcomer with the fields of the character that it names, if any.
func (c Cast) Resolve(ctx context.Context, newcomer json.RawMessage) (json.RawMessage, error) {
	fields := jsondoc.AsObject(newcomer)
	how := reference(fields)
	if how == "" {
		return newcomer, nil
	}
	// These are no part of the patch, so null is not a change to them.
	for _, name := range []string{"id", "sheet", "count", itself, copyOf} {
		if string(fields[name]) == "null" {
			delete(fields, name)
		}
	}
	id, newID, count := fields.Text(how), fields.Text("id"), fields["count"]
	if how == itself {
		if err := checkItself(fields, id); err != nil {
			return nil, err
		}
	}
	model, err := c.model(ctx, how, id)
	if err != nil {
		return nil, err
	}
	combatant, err := c.referee.PatchedCombatant(model, fields.Without("id", "count", itself, copyOf))
	if err != nil {
		return nil, err
	}
	if how == itself {
		combatant.Character = &id
	} else if newID != "" {
		combatant.ID = newID
	}
	resolved := jsondoc.AsObject(combatant.OwnFields())
	if count != nil {
		resolved["count"] = count
	}
	return resolved.Without(), nil
}

func checkItself(fields jsondoc.Object, id string) error {
	switch {
	case fields[copyOf] != nil:
		return fault.At("/"+copyOf, "give character for the character itself, or copy_of for a copy, but not both")
	case fields["count"] != nil:
		return fault.At("/count", "there is only one %s; leave count out, or use copy_of", id)
	case fields["id"] != nil && fields.Text("id") != id:
		return fault.At("/id", "a character keeps its id, %q; leave id out, or use copy_of", id)
	}
	return nil
}

// model returns what a newcomer starts from.
func (c Cast) model(ctx context.Context, how, id string) (*engine.Combatant, error) {
	record, err := c.Store.Character(ctx, id)
	switch {
	case errors.Is(err, fault.ErrMissing):
		return nil, unknownCharacter("/"+how, id)
	case err != nil:
		return nil, err
	case how == copyOf || record.EncounterID == nil:
	case *record.EncounterID != c.EncounterID:
		return nil, record.needFree()
	default:
		if left, err := c.asItLeft(ctx, id); err != nil || left != nil {
			return left, err
		}
	}
	return c.read(record.Fields)
}

// asItLeft returns nil unless the character has been removed from the encounter.
func (c Cast) asItLeft(ctx context.Context, id string) (*engine.Combatant, error) {
	fields, err := c.Store.LastDeparture(ctx, c.EncounterID, id)
	if errors.Is(err, fault.ErrMissing) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return c.read(fields)
}

// Step is what one command does to an encounter.
type Step struct {
	Before, After *engine.State
	// Version is the one that the command makes.
	Version int
	IsUndo  bool
	// WriteBack matters only if the step ends the encounter.
	WriteBack bool
}

// MovesCharacters reports whether a campaign must [Cast.Follow] a step. Few do,
// so the rest cost no more than outside a campaign.
func (s Step) MovesCharacters() bool {
	return s.After.Ended || !maps.Equal(charactersIn(s.Before), charactersIn(s.After))
}

// charactersIn tells, for each character that is present, whether it is concealed.
func charactersIn(s *engine.State) map[string]bool {
	present := map[string]bool{}
	for _, c := range s.Combatants {
		if c.Character != nil {
			present[c.ID] = isConcealed(c)
		}
	}
	return present
}

// Follow brings the characters up to date with a step.
func (c Cast) Follow(ctx context.Context, step Step) error {
	before, after := charactersIn(step.Before), charactersIn(step.After)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for id := range all {
		wasConcealed, was := before[id]
		concealed, is := after[id]
		var err error
		switch {
		case was == is && wasConcealed == concealed:
			continue
		case !is && !step.IsUndo:
			err = c.Store.AddDeparture(ctx, c.EncounterID, id, step.Version, step.Before.Combatant(id).OwnFields())
		case !was && step.IsUndo:
			err = c.Store.DropLastDeparture(ctx, c.EncounterID, id)
		}
		if err == nil {
			err = c.place(ctx, step.After, id)
		}
		if err != nil {
			return err
		}
	}
	if step.After.Ended {
		return c.dismiss(ctx, step)
	}
	return nil
}

// latest returns a character as it is in the fight or as it left, or nil if its arrival was undone.
func (c Cast) latest(ctx context.Context, s *engine.State, id string) (*engine.Combatant, error) {
	if present := s.Combatant(id); present != nil && present.Character != nil {
		return present, nil
	}
	return c.asItLeft(ctx, id)
}

// place notes whether a character is in the encounter, and is concealed there.
func (c Cast) place(ctx context.Context, s *engine.State, id string) error {
	latest, err := c.latest(ctx, s, id)
	if err != nil {
		return err
	}
	if latest == nil {
		return c.Store.PlaceCharacter(ctx, id, nil, false)
	}
	return c.Store.PlaceCharacter(ctx, id, &c.EncounterID, isConcealed(latest))
}

// dismiss frees every character that has been in the encounter.
func (c Cast) dismiss(ctx context.Context, step Step) error {
	records, err := c.Store.CharactersIn(ctx, c.EncounterID)
	if err != nil {
		return err
	}
	for _, record := range records {
		if step.WriteBack {
			if record, err = c.writtenBack(ctx, step.After, record); err != nil {
				return err
			}
		}
		record.EncounterID = nil
		if err := c.Store.SaveCharacter(ctx, record); err != nil {
			return err
		}
	}
	return c.Store.DropDepartures(ctx, c.EncounterID)
}

func (c Cast) writtenBack(ctx context.Context, s *engine.State, record CharacterRecord) (CharacterRecord, error) {
	fought, err := c.latest(ctx, s, record.ID)
	if err != nil || fought == nil {
		return record, err
	}
	kept, err := c.read(record.Fields)
	if err != nil {
		return record, err
	}
	kept.Sheet, kept.Choices, kept.Defaults = c.referee.AfterScene(fought.Sheet), fought.Choices, fought.Defaults
	return record.revised(kept), nil
}
