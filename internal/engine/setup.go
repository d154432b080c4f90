package engine

import (
	"cmp"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Setup is what a game master decides about an encounter as a whole.
type Setup struct {
	Name       string          `json:"name"`
	ExternalID *string         `json:"external_id"`
	Options    Options         `json:"options"`
	Settings   Settings        `json:"settings"`
	Metadata   json.RawMessage `json:"metadata,omitempty"`
}

// Settings are the table's habits, the same in every ruleset.
type Settings struct {
	Order        string `json:"order"`
	Declarations bool   `json:"declarations"`
	ManualDice   string `json:"manual_dice"`
	Modifiers    string `json:"modifiers"`
}

// Values of [Settings].
const (
	FreeOrder       = "free"
	InitiativeOrder = "initiative"

	GameMasterOnly = "gm"
	Anyone         = "anyone"
	Nobody         = "nobody"
)

// Draft is a new encounter as a client describes it.
type Draft struct {
	Name       string            `json:"name,omitempty"`
	ExternalID *string           `json:"external_id,omitempty"`
	Options    json.RawMessage   `json:"options,omitempty"`
	Settings   json.RawMessage   `json:"settings,omitempty"`
	Metadata   json.RawMessage   `json:"metadata,omitempty"`
	Combatants []json.RawMessage `json:"combatants,omitempty"`
}

// CopyFrom puts another encounter's options and settings under the draft's own.
func (d *Draft) CopyFrom(other Setup) (err error) {
	if d.Options, err = mergePatch(mustEncode(other.Options), OrEmpty(d.Options)); err != nil {
		return fault.Under("/options", err)
	}
	d.Settings, err = mergePatch(mustEncode(other.Settings), OrEmpty(d.Settings))
	return fault.Under("/settings", err)
}

// Start returns the first state of a fight, from a draft that fits the contract.
func (r Referee) Start(draft Draft) (*State, error) {
	setup, err := r.newSetup(draft)
	if err != nil {
		return nil, err
	}
	s := &State{Setup: setup, Round: 1}
	for i, doc := range draft.Combatants {
		c, err := r.newcomer(s, doc)
		if err != nil {
			return nil, fault.Under(item("/combatants", i), err)
		}
		s.Combatants = append(s.Combatants, c)
	}
	return s, nil
}

func (r Referee) newSetup(draft Draft) (Setup, error) {
	setup := Setup{
		Name: draft.Name, ExternalID: draft.ExternalID,
		Settings: Settings{Order: FreeOrder, ManualDice: GameMasterOnly, Modifiers: Anyone},
	}
	err := json.Unmarshal(OrEmpty(draft.Settings), &setup.Settings)
	if err != nil {
		return setup, fault.At("/settings", "%v", err)
	}
	if setup.Metadata, err = newMetadata(draft.Metadata); err != nil {
		return setup, err
	}
	if err = r.Schemas.CheckOptions(r.ID, OrEmpty(draft.Options)); err == nil {
		setup.Options, err = r.NewOptions(OrEmpty(draft.Options))
	}
	return setup, fault.Under("/options", err)
}

// newcomer reads a combatant who is to join s.
func (r Referee) newcomer(s *State, doc json.RawMessage) (*Combatant, error) {
	c, err := r.newCombatant(doc)
	switch {
	case err != nil:
		return nil, err
	case c.ID == "":
		return nil, fault.At("/id", "id is required, unless character or copy_of names one of a campaign's characters")
	case s.Combatant(c.ID) != nil:
		return nil, fault.At("/id", "another combatant already has the id %q; choose a different one", c.ID)
	case len(s.Combatants) >= MaxCombatants:
		return nil, fault.At("", "an encounter holds at most %d combatants; remove one first", MaxCombatants)
	}
	c.HasAction = !c.Sheet.Down()
	return c, nil
}

// storedCombatant is a combatant whose sheet has not been read yet.
type storedCombatant struct {
	Combatant
	Sheet json.RawMessage `json:"sheet"`
}

func (r Referee) newCombatant(doc json.RawMessage) (*Combatant, error) {
	var in storedCombatant
	err := json.Unmarshal(doc, &in)
	if err != nil {
		return nil, fault.At("", "this is not a combatant: %v", err)
	}
	c := &Combatant{
		ID: in.ID, Name: cmp.Or(in.Name, in.ID), Initiative: in.Initiative, Secret: in.Secret,
		Dice: cmp.Or(in.Dice, ServerDice), Choices: cmp.Or(in.Choices, AskChoices),
	}
	if c.Metadata, err = newMetadata(in.Metadata); err != nil {
		return nil, err
	}
	if err = r.Schemas.CheckSheet(r.ID, OrEmpty(in.Sheet)); err == nil {
		c.Sheet, err = r.NewSheet(OrEmpty(in.Sheet))
	}
	return c, fault.Under("/sheet", err)
}

// newMetadata returns the document without its white space; nil if it is empty.
func newMetadata(doc json.RawMessage) (json.RawMessage, error) {
	compact, err := Encode(OrEmpty(doc))
	if err != nil || string(compact) == "{}" {
		return nil, err
	}
	return compact, nil
}

// OrEmpty returns an empty object in place of a document that is absent or null.
func OrEmpty(doc json.RawMessage) json.RawMessage {
	if len(doc) == 0 || string(doc) == "null" {
		return json.RawMessage("{}")
	}
	return doc
}
