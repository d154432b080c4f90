package engine

import (
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Setup is what a game master decides about an encounter as a whole.
type Setup struct {
	Name       string          `json:"name"`
	ExternalID *string         `json:"external_id"`
	Options    Options         `json:"options,omitempty"`
	Settings   Settings        `json:"settings,omitzero"`
	Metadata   json.RawMessage `json:"metadata,omitempty"`
}

// Settings are a group's habits, the same in every ruleset.
type Settings struct {
	Order        string `json:"order"`
	Declarations bool   `json:"declarations"`
	ManualDice   string `json:"manual_dice"`
	Modifiers    string `json:"modifiers"`
	Sheets       string `json:"sheets"`
	SecretOdds   string `json:"secret_odds"`
	// PromptTimeout is in seconds.
	PromptTimeout *int `json:"prompt_timeout_seconds"`
}

// Values of [Settings].
const (
	FreeOrder       = "free"
	InitiativeOrder = "initiative"

	GameMasterOnly = "gm"
	Anyone         = "anyone"
	Nobody         = "nobody"
)

// UnmarshalJSON fills in the defaults.
func (s *Settings) UnmarshalJSON(doc []byte) error {
	type plain Settings
	*s = Settings{Order: FreeOrder, ManualDice: GameMasterOnly, Modifiers: Anyone, Sheets: GameMasterOnly, SecretOdds: GameMasterOnly}
	return json.Unmarshal(doc, (*plain)(s))
}

// Draft is a new encounter as a client describes it.
type Draft struct {
	Name       string            `json:"name,omitempty"`
	ExternalID *string           `json:"external_id,omitempty"`
	Options    json.RawMessage   `json:"options,omitempty"`
	Settings   json.RawMessage   `json:"settings,omitempty"`
	Metadata   json.RawMessage   `json:"metadata,omitempty"`
	Combatants []json.RawMessage `json:"combatants,omitempty"`
	Grapples   []jsondoc.Object  `json:"grapples,omitempty"`
}

// CopyFrom puts another encounter's options and settings under the draft's own.
func (d *Draft) CopyFrom(other Setup) (err error) {
	if d.Options, err = jsondoc.MergePatch(jsondoc.MustEncode(other.Options), jsondoc.OrEmpty(d.Options)); err != nil {
		return fault.Under("/options", err)
	}
	d.Settings, err = jsondoc.MergePatch(jsondoc.MustEncode(other.Settings), jsondoc.OrEmpty(d.Settings))
	return fault.Under("/settings", err)
}

// Start returns the first state of a fight, from a draft that fits the contract.
func (r Referee) Start(draft Draft) (*State, error) {
	s, err := r.Assemble(draft)
	if err != nil {
		return nil, err
	}
	if s.rosterBytes(MaxRosterBytes) > MaxRosterBytes {
		return nil, errRosterTooLarge("/combatants")
	}
	if len(draft.Grapples) == 0 {
		return s, nil
	}
	if s, err = r.withHolds(s, draft.Grapples); err == nil && (Position{State: s}).Bytes() > MaxPositionBytes {
		return nil, fault.At("/grapples", "with these, the encounter would be over %d MiB of JSON; send fewer", MaxPositionBytes>>20)
	}
	return s, err
}

// Assemble is Start for a fight that has been played already. The caller bounds
// its whole position, by [MaxPositionBytes].
func (r Referee) Assemble(draft Draft) (*State, error) {
	setup, err := r.NewSetup(draft)
	if err != nil {
		return nil, err
	}
	s := &State{Setup: setup, Round: 1}
	for i, doc := range draft.Combatants {
		joining, err := r.newcomers(s, doc)
		if err != nil {
			return nil, fault.Under(item("/combatants", i), err)
		}
		s.Combatants = append(s.Combatants, joining...)
	}
	s.findNamesakes()
	return s, nil
}

// NewSetup reads all of a draft but its combatants.
func (r Referee) NewSetup(draft Draft) (Setup, error) {
	setup := Setup{Name: draft.Name, ExternalID: draft.ExternalID}
	err := json.Unmarshal(jsondoc.OrEmpty(draft.Settings), &setup.Settings)
	if err != nil {
		return setup, fault.At("/settings", "%v", err)
	}
	if r.CheckSettings != nil {
		if err := r.CheckSettings(setup.Settings); err != nil {
			return setup, fault.Under("/settings", err)
		}
	}
	if setup.Metadata, err = newMetadata(draft.Metadata); err != nil {
		return setup, err
	}
	if err = r.Schemas.CheckOptions(r.ID, jsondoc.OrEmpty(draft.Options)); err == nil {
		setup.Options, err = r.NewOptions(jsondoc.OrEmpty(draft.Options))
	}
	return setup, fault.Under("/options", err)
}

// newMetadata returns the document without its white space; nil if it is empty.
func newMetadata(doc json.RawMessage) (json.RawMessage, error) {
	compact, err := jsondoc.Encode(jsondoc.OrEmpty(doc))
	if err != nil || string(compact) == "{}" {
		return nil, err
	}
	return compact, nil
}
