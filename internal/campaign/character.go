package campaign

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// MaxCharacters bounds the characters of one campaign.
const MaxCharacters = 1000

// Refusals of a change to a character.
const (
	CharacterBusy     fault.Code = "character_busy"
	TooManyCharacters fault.Code = "too_many_characters"
)

// Character is a combatant between fights.
type Character struct {
	// These are the fields of a combatant that mean something outside a fight.
	ID         string            `json:"id"`
	Name       string            `json:"name"`
	Sheet      engine.Sheet      `json:"sheet"`
	Initiative float64           `json:"initiative"`
	Dice       string            `json:"dice"`
	Choices    string            `json:"choices"`
	Defaults   map[string]string `json:"defaults"`
	Team       *string           `json:"team"`
	Secret     bool              `json:"secret"`
	Hidden     bool              `json:"hidden"`
	Metadata   json.RawMessage   `json:"metadata"`

	Revision
	engine.Vitals
	Conditions  []string   `json:"conditions"`
	EncounterID *uuid.UUID `json:"encounter_id"`
}

// serverFields are ignored in a request, so that what was fetched can be sent back.
var serverFields = []string{"version", "created_at", "updated_at", "encounter_id", "gauges", "stats", "conditions"}

func isConcealed(c *engine.Combatant) bool { return c.Secret || c.Hidden }

// read opens the stored fields of a character.
func (c *Campaign) read(fields json.RawMessage) (*engine.Combatant, error) {
	combatant, err := c.referee.NewCombatant(fields)
	if err != nil {
		// Not wrapped: a fault in stored data is not the caller's to mend.
		return nil, fmt.Errorf("read a character of campaign %s: %s", c.ID, err.Error())
	}
	return combatant, nil
}

func (c *Campaign) character(record CharacterRecord) (Character, error) {
	combatant, err := c.read(record.Fields)
	if err != nil {
		return Character{}, err
	}
	return c.show(combatant, record), nil
}

func (c *Campaign) show(of *engine.Combatant, record CharacterRecord) Character {
	defaults := map[string]string{}
	maps.Copy(defaults, of.Defaults)
	return Character{
		ID: of.ID, Name: of.Name, Sheet: of.Sheet, Initiative: of.Initiative, Dice: of.Dice, Choices: of.Choices,
		Defaults: defaults, Team: of.Team, Secret: of.Secret, Hidden: of.Hidden, Metadata: jsondoc.OrEmpty(of.Metadata),
		Revision: record.Revision, Vitals: c.referee.Display.Vitals(of.Sheet),
		Conditions: append([]string{}, of.Sheet.Conditions()...), EncounterID: record.EncounterID,
	}
}

// revised returns the record's next version, with a combatant's fields.
func (r CharacterRecord) revised(c *engine.Combatant) CharacterRecord {
	r.ID, r.Revision, r.Concealed, r.Fields = c.ID, r.next(), isConcealed(c), c.OwnFields()
	return r
}

func (r CharacterRecord) isSeenBy(caller access.Caller) bool {
	concealed := r.Concealed || r.ConcealedThere && r.EncounterID != nil
	return !concealed || caller.Role == access.GameMaster || slices.Contains(caller.Characters(), r.ID)
}

func (r CharacterRecord) needFree() error {
	if r.EncounterID != nil {
		return fault.Refuse(CharacterBusy, "The character %q is in the encounter %s until that ends or is deleted; change it there, or use copy_of for a double.", r.ID, r.EncounterID)
	}
	return nil
}

var errNoCharacter = fault.Refuse(fault.NotFound, "This campaign has no such character for this key or token; its characters route lists them.")

// Characters returns a page of the characters that the caller may read.
func (s *Service) Characters(ctx context.Context, caller access.Caller, id string, request paging.Request) (page paging.Page[Character], err error) {
	c, err := s.Get(ctx, caller, id)
	if err != nil {
		return page, err
	}
	records, err := paging.Stored[CharacterRecord, int]{
		Start: paging.Request.Number,
		Read: func(after, limit int) ([]CharacterRecord, error) {
			return s.Store.Characters(ctx, c.ID, paging.Span{After: after, Limit: limit})
		},
		Cursor: func(r CharacterRecord) int { return r.Position },
		Show:   func(r CharacterRecord) (CharacterRecord, bool) { return r, r.isSeenBy(caller) },
		Size:   func(r CharacterRecord) int { return len(r.Fields) },
	}.Page(request)
	if err != nil {
		return page, err
	}
	return paging.Convert(records, c.character)
}

// Character returns a character, unless it is concealed from the caller.
func (s *Service) Character(ctx context.Context, caller access.Caller, id, characterID string) (Character, error) {
	c, err := s.Get(ctx, caller, id)
	if err != nil {
		return Character{}, err
	}
	if c.checkID(characterID) != nil {
		return Character{}, errNoCharacter
	}
	record, err := s.Store.Character(ctx, c.ID, characterID)
	if errors.Is(err, fault.ErrMissing) || err == nil && !record.isSeenBy(caller) {
		return Character{}, errNoCharacter
	} else if err != nil {
		return Character{}, err
	}
	return c.character(record)
}

// checkID refuses an id in a path that no character can have.
func (c *Campaign) checkID(id string) error {
	if id == "." || id == ".." {
		return fault.InParameter("character_id", "most clients drop %q from a URL, and could not reach this character; choose another id", id)
	}
	if c.referee.Schemas.Check("CombatantId", jsondoc.MustEncode(id)) != nil {
		return fault.InParameter("character_id", `an id is 1 to 64 of the letters a to z and A to Z, digits, "-", "_" and "."; put anything else in name`)
	}
	return nil
}

// PutCharacter creates or replaces a character. The reply's Body is a
// [Character]; see [IsNew].
func (s *Service) PutCharacter(ctx context.Context, caller access.Caller, id, characterID string, doc json.RawMessage, preconditions Preconditions) (receipt.Reply, error) {
	req := request{to: "change characters", path: "PUT " + characterID, body: doc, Preconditions: preconditions}
	return s.change(ctx, caller, id, req, func(c *Campaign, locked Locked) (receipt.Reply, error) {
		if err := c.checkID(characterID); err != nil {
			return receipt.Reply{}, err
		}
		fields := jsondoc.AsObject(doc)
		if id := fields.Text("id"); id != "" && id != characterID {
			return receipt.Reply{}, fault.At("/id", "the path names the character %q; give the same id here, or leave it out", characterID)
		}
		fields["id"], _ = json.Marshal(characterID)
		combatant, err := c.referee.NewCombatant(fields.Without(serverFields...))
		if err != nil {
			return receipt.Reply{}, err
		}
		record, err := c.changeable(ctx, locked, characterID, preconditions)
		if errors.Is(err, errNoCharacter) {
			record.Version, err = versionBeforeNew(ctx, locked, preconditions)
		}
		if err != nil {
			return receipt.Reply{}, err
		}
		return c.save(ctx, locked, record, combatant)
	})
}

// versionBeforeNew checks that there is room for a new character. Its versions go on
// from those of deleted ones, so that a stale If-Match cannot overwrite it.
func versionBeforeNew(ctx context.Context, locked Locked, preconditions Preconditions) (int, error) {
	if err := preconditions.check("character", 0); err != nil {
		return 0, err
	}
	if ids, err := locked.CharacterIDs(ctx); err != nil {
		return 0, err
	} else if len(ids) >= MaxCharacters {
		return 0, fault.Refuse(TooManyCharacters, "A campaign has at most %d characters; delete one first.", MaxCharacters)
	}
	return locked.DeletedVersion(ctx)
}

// IsNew reports whether a reply with a [Character] is the one that made it.
func IsNew(reply []byte) bool {
	var r Revision
	return json.Unmarshal(reply, &r) == nil && r.CreatedAt.Equal(r.UpdatedAt)
}

// PatchCharacter changes a character. The reply's Body is a [Character].
func (s *Service) PatchCharacter(ctx context.Context, caller access.Caller, id, characterID string, patch json.RawMessage, preconditions Preconditions) (receipt.Reply, error) {
	req := request{to: "change characters", path: "PATCH " + characterID, body: patch, Preconditions: preconditions}
	return s.change(ctx, caller, id, req, func(c *Campaign, locked Locked) (receipt.Reply, error) {
		record, err := c.changeable(ctx, locked, characterID, preconditions)
		if err != nil {
			return receipt.Reply{}, err
		}
		combatant, err := c.read(record.Fields)
		if err != nil {
			return receipt.Reply{}, err
		}
		if combatant, err = c.referee.PatchedCombatant(combatant, jsondoc.AsObject(patch).Without(serverFields...)); err != nil {
			return receipt.Reply{}, err
		}
		return c.save(ctx, locked, record, combatant)
	})
}

// DeleteCharacter removes a character. The encounters that it was in keep their record of it.
func (s *Service) DeleteCharacter(ctx context.Context, caller access.Caller, id, characterID string, preconditions Preconditions) error {
	return s.lock(ctx, caller, id, "delete characters", func(c *Campaign, locked Locked) error {
		if _, err := c.changeable(ctx, locked, characterID, preconditions); err != nil {
			return err
		}
		return locked.DeleteCharacter(ctx, characterID)
	})
}

// changeable returns a character that is in no encounter, and at a version that the sender accepts.
func (c *Campaign) changeable(ctx context.Context, locked Locked, id string, preconditions Preconditions) (CharacterRecord, error) {
	if c.checkID(id) != nil {
		return CharacterRecord{}, errNoCharacter
	}
	record, err := locked.Character(ctx, id)
	if errors.Is(err, fault.ErrMissing) {
		return record, errNoCharacter
	} else if err != nil {
		return record, err
	}
	if err := preconditions.check("character", record.Version); err != nil {
		return record, err
	}
	return record, record.needFree()
}

func (c *Campaign) save(ctx context.Context, locked Locked, old CharacterRecord, combatant *engine.Combatant) (receipt.Reply, error) {
	record := old.revised(combatant)
	return c.reply(record.Version, c.show(combatant, record)), locked.SaveCharacter(ctx, record)
}
