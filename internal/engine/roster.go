package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// combatantInput is a combatant as a client describes it.
type combatantInput struct {
	Combatant
	Sheet json.RawMessage `json:"sheet"`
	Count int             `json:"count"`
	// Effects are ignored, so that a fetched combatant can be posted back.
	Effects json.RawMessage `json:"effects"`
}

// NewCombatant reads a combatant's own fields from a document that fits the
// contract. The caller must vouch for its character.
func (r Referee) NewCombatant(doc json.RawMessage) (*Combatant, error) {
	c, _, err := r.readCombatant(doc)
	return c, err
}

func (r Referee) readCombatant(doc json.RawMessage) (_ *Combatant, count int, err error) {
	var in combatantInput
	if err = json.Unmarshal(doc, &in); err != nil {
		return nil, 0, fault.At("", "this is not a combatant: %v", err)
	}
	c := new(in.Combatant)
	if !strings.ContainsFunc(c.Name, isVisible) {
		c.Name = c.ID
	}
	if c.Team != nil && !strings.ContainsFunc(*c.Team, isVisible) {
		c.Team = nil
	}
	c.Dice, c.Choices, c.Secret, c.Marks = cmp.Or(c.Dice, ServerDice), cmp.Or(c.Choices, AskChoices), c.Secret || c.Hidden, nil
	if c.Metadata, err = newMetadata(c.Metadata); err != nil {
		return nil, 0, err
	}
	maps.DeleteFunc(c.Defaults, func(_, option string) bool { return option == "" }) // it was null
	if err := r.checkDefaults(c.Defaults); err != nil {
		return nil, 0, err
	} else if len(c.Defaults) == 0 {
		c.Defaults = nil
	}
	if in.Sheet == nil || jsondoc.IsNull(in.Sheet) {
		return nil, 0, fault.At("/sheet", "sheet is required: an object")
	}
	if err = r.Schemas.CheckSheet(r.ID, in.Sheet); err == nil {
		c.Sheet, err = r.NewSheet(in.Sheet)
	}
	return c, in.Count, fault.Under("/sheet", err)
}

func isVisible(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }

func (r *Ruleset) checkDefaults(defaults map[string]string) error {
	allowed := slices.DeleteFunc(r.choiceNames(), func(name string) bool { return !r.Choice(name).MayDefault() })
	for _, name := range slices.Sorted(maps.Keys(defaults)) {
		pointer, options := fault.Pointer("defaults", name), r.Choice(name).Options
		if !slices.Contains(allowed, name) {
			return fault.At(pointer, "%q is not a choice that can have a default in this ruleset; use %s", name, either(allowed))
		}
		if len(options) > 0 && !slices.Contains(options, defaults[name]) {
			return fault.At(pointer, "%q is not an option for %s; send %s", defaults[name], name, either(options))
		}
	}
	return nil
}

// newcomers reads a combatant who is to join s, or as many as its count.
func (r Referee) newcomers(s *State, doc json.RawMessage) ([]*Combatant, error) {
	model, count, err := r.readCombatant(doc)
	if err != nil {
		return nil, err
	}
	if model.ID == "" {
		return nil, fault.At("/id", "id is required, unless character or copy_of names one of a campaign's characters")
	}
	joining, err := r.numbered(model, count)
	if err != nil {
		return nil, err
	}
	if len(s.Combatants)+len(joining) > MaxCombatants {
		return nil, fault.At("", "an encounter holds at most %d combatants, and this would make %d; remove some first", MaxCombatants, len(s.Combatants)+len(joining))
	}
	for _, c := range joining {
		if s.Combatant(c.ID) != nil {
			return nil, errIDTaken(c.ID)
		}
		if r.Turns.Join != nil {
			r.Turns.Join(s, c)
		}
	}
	return joining, nil
}

func errIDTaken(id string) error {
	return fault.At("/id", "another combatant already has the id %q; choose a different one", id)
}

// numbered returns so many copies of a model, or with no count the model itself.
func (r Referee) numbered(model *Combatant, count int) ([]*Combatant, error) {
	if count == 0 {
		return []*Combatant{model}, nil
	}
	copies := make([]*Combatant, min(count, MaxCombatants+1))
	for i := range copies {
		copies[i] = new(*model)
		copies[i].ID, copies[i].Name = fmt.Sprintf("%s-%d", model.ID, i+1), fmt.Sprintf("%s %d", model.Name, i+1)
	}
	// The last number is the longest.
	if err := r.Schemas.Check("CombatantInput", copies[len(copies)-1].OwnFields()); err != nil {
		return nil, fault.At("/count", "with its number, the id or the name would be too long; shorten it")
	}
	return copies, nil
}

// OwnFields returns the combatant as a client would describe it.
func (c *Combatant) OwnFields() json.RawMessage {
	own := *c
	own.Marks, own.Effects = nil, nil
	return jsondoc.MustEncode(&own)
}
