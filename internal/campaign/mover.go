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

// Mover moves characters in and out of one encounter. It works within the
// transaction that stores the encounter's next version.
type Mover struct {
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
func (m Mover) Resolve(ctx context.Context, newcomer json.RawMessage) (json.RawMessage, error) {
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
	model, err := m.model(ctx, how, id)
	if err != nil {
		return nil, err
	}
	combatant, err := m.referee.PatchedCombatant(model, fields.Without("id", "count", itself, copyOf))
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
func (m Mover) model(ctx context.Context, how, id string) (*engine.Combatant, error) {
	record, err := m.Store.Character(ctx, id)
	switch {
	case errors.Is(err, fault.ErrMissing):
		return nil, unknownCharacter("/"+how, id)
	case err != nil:
		return nil, err
	case how == copyOf || record.EncounterID == nil:
	case *record.EncounterID != m.EncounterID:
		return nil, record.needFree()
	default:
		if left, err := m.asItLeft(ctx, id); err != nil || left != nil {
			return left, err
		}
	}
	return m.read(record.Fields)
}

// asItLeft returns nil unless the character has been removed from the encounter.
func (m Mover) asItLeft(ctx context.Context, id string) (*engine.Combatant, error) {
	fields, err := m.Store.LastDeparture(ctx, m.EncounterID, id)
	if errors.Is(err, fault.ErrMissing) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return m.read(fields)
}

// Transition is what one command does to an encounter.
type Transition struct {
	Before, After *engine.State
	// Version is the one that the command makes.
	Version int
	IsUndo  bool
	// WriteBack matters only if the transition ends the encounter.
	WriteBack bool
}

// MovesCharacters reports whether a campaign must [Mover.Follow] a transition. Few do,
// so the rest cost no more than outside a campaign.
func (t Transition) MovesCharacters() bool {
	return t.After.Ended || !maps.Equal(charactersIn(t.Before), charactersIn(t.After))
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

// Follow brings the characters up to date with a transition.
func (m Mover) Follow(ctx context.Context, transition Transition) error {
	before, after := charactersIn(transition.Before), charactersIn(transition.After)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for id := range all {
		wasConcealed, was := before[id]
		concealed, is := after[id]
		var err error
		switch {
		case was == is && wasConcealed == concealed:
			continue
		case !is && !transition.IsUndo:
			err = m.Store.AddDeparture(ctx, m.EncounterID, id, transition.Version, transition.Before.Combatant(id).OwnFields())
		case !was && transition.IsUndo:
			err = m.Store.DropLastDeparture(ctx, m.EncounterID, id)
		}
		if err == nil {
			err = m.place(ctx, transition.After, id)
		}
		if err != nil {
			return err
		}
	}
	if transition.After.Ended {
		return m.dismiss(ctx, transition)
	}
	return nil
}

// latest returns a character as it is in the fight or as it left, or nil if its arrival was undone.
func (m Mover) latest(ctx context.Context, s *engine.State, id string) (*engine.Combatant, error) {
	if present := s.Combatant(id); present != nil && present.Character != nil {
		return present, nil
	}
	return m.asItLeft(ctx, id)
}

// place notes whether a character is in the encounter, and is concealed there.
func (m Mover) place(ctx context.Context, s *engine.State, id string) error {
	latest, err := m.latest(ctx, s, id)
	if err != nil {
		return err
	}
	if latest == nil {
		return m.Store.PlaceCharacter(ctx, id, nil, false)
	}
	return m.Store.PlaceCharacter(ctx, id, &m.EncounterID, isConcealed(latest))
}

// dismiss frees every character that has been in the encounter.
func (m Mover) dismiss(ctx context.Context, transition Transition) error {
	records, err := m.Store.CharactersIn(ctx, m.EncounterID)
	if err != nil {
		return err
	}
	for _, record := range records {
		if transition.WriteBack {
			if record, err = m.writtenBack(ctx, transition.After, record); err != nil {
				return err
			}
		}
		record.EncounterID = nil
		if err := m.Store.SaveCharacter(ctx, record); err != nil {
			return err
		}
	}
	return m.Store.DropDepartures(ctx, m.EncounterID)
}

func (m Mover) writtenBack(ctx context.Context, s *engine.State, record CharacterRecord) (CharacterRecord, error) {
	fought, err := m.latest(ctx, s, record.ID)
	if err != nil || fought == nil {
		return record, err
	}
	kept, err := m.read(record.Fields)
	if err != nil {
		return record, err
	}
	kept.Sheet, kept.Choices, kept.Defaults = m.referee.AfterScene(fought.Sheet), fought.Choices, fought.Defaults
	kept.Name, kept.Team, kept.Dice, kept.Secret = fought.Name, fought.Team, fought.Dice, fought.Secret
	kept.Hidden = kept.Hidden && kept.Secret // nobody is hidden with an open sheet
	return record.revised(kept), nil
}
