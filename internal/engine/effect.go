package engine

import (
	"encoding/json"
	"slices"
)

// MaxEffects bounds the effects on one combatant.
const MaxEffects = 20

// Effect changes a combatant for a while. States share effects and their lists,
// so a change is always made to a copy.
type Effect struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Preset names what filled the effect in, and Amount the figure that it was given.
	Preset string `json:"preset,omitempty"`
	Amount *int   `json:"amount,omitempty"`

	// Modifiers go on every roll of their name.
	Modifiers map[string]Amount `json:"modifiers,omitempty"`
	// Sheet is an object of fields to lay over the bearer's own.
	Sheet json.RawMessage `json:"sheet,omitempty"`

	// The first of these to come about ends it. Rounds counts down.
	Rounds int `json:"rounds,omitempty"`
	// Source must stay in the fight, and not go down.
	Source string `json:"source,omitempty"`
	// HeldBy must keep its hold on the bearer.
	HeldBy string `json:"held_by,omitempty"`
	// The rest are for a game with turns, which makes the rolls.
	Until  *Until  `json:"until,omitempty"`
	Save   *Trial  `json:"save,omitempty"`
	Escape *Escape `json:"escape,omitempty"`

	// SecretOf is the secret combatant, if any, whose figures Amount and the DCs are.
	SecretOf string `json:"secret_of,omitempty"`
	ByPlayer bool   `json:"by_player,omitempty"`
}

// Until is the start or the end of someone's next turn.
type Until struct {
	When TurnEdge `json:"when"`
	Of   string   `json:"of"`
	// UnderWay is set once the turn whose end is meant has started.
	UnderWay bool `json:"under_way,omitempty"`
}

// TurnEdge is the start or the end of a turn.
type TurnEdge string

// The edges of a turn.
const (
	TurnStart TurnEdge = "turn_start"
	TurnEnd   TurnEdge = "turn_end"
)

// Trial is a roll that ends an effect. The game says what its ability means.
type Trial struct {
	Ability string `json:"ability,omitempty"`
	DC      int    `json:"dc,omitempty"`
}

// Escape is a trial that the bearer may choose to make.
type Escape struct {
	Trial
	// Rescue lets another make it for the bearer.
	Rescue bool `json:"rescue,omitempty"`
}

// Effects is what a game knows about effects.
type Effects struct {
	Presets []Preset
	// Sums are the rolls to which an effect may add dice.
	Sums []string
	// Fixed are the fields of a sheet that no effect may have: its wounds, its
	// maximum health, and whatever else the rules count up or down.
	Fixed []string

	// Check is set by a game with turns. It notes what is wrong with an effect's
	// until, save and escape, pointing into the effect. The target is the bearer.
	Check func(c *Check, e Effect)
	// Apply, if set, is called by apply_effect in place of [Play.ApplyEffect].
	Apply func(p *Play, bearer *Combatant, e Effect)
}

// Preset is one of a game's named effects.
type Preset struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Amount says what the amount stands for; it is empty if the preset takes none.
	Amount string `json:"amount,omitempty"`
	// Default is nil if the amount is required.
	Default *int `json:"default_amount,omitempty"`
	// Make, if set, returns the preset's modifiers, sheet and endings. For all else
	// the rules ask [Combatant.Preset].
	Make func(bearer *Combatant, amount int) Effect `json:"-"`
}

func (fx *Effects) preset(id string) *Preset {
	if i := slices.IndexFunc(fx.Presets, func(p Preset) bool { return p.ID == id }); i >= 0 {
		return &fx.Presets[i]
	}
	return nil
}

// Effect returns the combatant's effect with this id, or nil.
func (c *Combatant) Effect(id string) *Effect {
	return c.latestEffect(func(e *Effect) bool { return e.ID == id })
}

// Preset returns the combatant's effect of this preset, or nil. Of several, only
// the latest counts.
func (c *Combatant) Preset(id string) *Effect {
	return c.latestEffect(func(e *Effect) bool { return e.Preset == id })
}

func (c *Combatant) latestEffect(matches func(*Effect) bool) *Effect {
	for i := range slices.Backward(c.Effects) {
		if matches(&c.Effects[i]) {
			return &c.Effects[i]
		}
	}
	return nil
}

// effectsBesides returns a new list, which is nil if empty.
func (c *Combatant) effectsBesides(id string) (others []Effect) {
	for _, e := range c.Effects {
		if e.ID != id {
			others = append(others, e)
		}
	}
	return others
}

func (e *Effect) awaitsTurnOf(id string) bool { return e.Until != nil && e.Until.Of == id }

// dependsOn reports whether another's fall or removal would end the effect.
func (e *Effect) dependsOn(id string) bool { return e.Source == id || e.awaitsTurnOf(id) }
