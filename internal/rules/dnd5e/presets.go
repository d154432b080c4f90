package dnd5e

import (
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// The presets that do more than modifiers and a sheet can say, so that rules ask for them.
const (
	rage     = "rage"
	enlarge  = "enlarge"
	reduce   = "reduce"
	dodge    = "dodge"
	reckless = "reckless"
	net      = "net"
)

// aMinute is in rounds.
const aMinute = 10

var (
	plusD4     = dice.Plain(1, 4)
	minusD4, _ = dice.Parse("-1d4")
)

var presets = []engine.Preset{
	{
		ID: rage, Name: "Rage", Amount: "the bonus to melee damage", Default: new(2),
		Summary: "Advantage on Strength checks and saves, resistance to bludgeoning, piercing and slashing, and more melee damage.",
		Make:    always(engine.Effect{Sheet: layer{Features: []Feature{Raging}}.encode()}),
	},
	{
		ID: enlarge, Name: "Enlarge",
		Summary: "One size larger, with Advantage on Strength checks and saves, and 1d4 more damage, for 10 rounds.",
		Make:    always(engine.Effect{Rounds: aMinute}),
	},
	{
		ID: reduce, Name: "Reduce",
		Summary: "One size smaller, with Disadvantage on Strength checks and saves, and 1d4 less damage, for 10 rounds.",
		Make:    always(engine.Effect{Rounds: aMinute}),
	},
	{
		ID: "bless", Name: "Bless", Summary: "Adds 1d4 to attack rolls and saves, for 10 rounds.",
		Make: always(engine.Effect{Modifiers: onAttacksAndSaves(plusD4), Rounds: aMinute}),
	},
	{
		ID: "bane", Name: "Bane", Summary: "Takes 1d4 off attack rolls and saves, for 10 rounds.",
		Make: always(engine.Effect{Modifiers: onAttacksAndSaves(minusD4), Rounds: aMinute}),
	},
	{
		ID: "save_bonus", Name: "Save bonus", Amount: "the bonus", Summary: "Adds to its saves this round, as cover or an aura would.",
		Make: engine.BonusThisRound(saveRoll),
	},
	{
		ID: dodge, Name: "Dodge",
		Summary: "Until its next turn starts, attacks on it have Disadvantage and its Dexterity saves Advantage, while it can act and move.",
		Make:    always(engine.Effect{Until: &engine.Until{When: engine.TurnStart}}),
	},
	{
		ID: reckless, Name: "Reckless Attack",
		Summary: "Until its next turn starts, its melee attacks have Advantage, and so do all attacks on it.",
		Make:    always(engine.Effect{Until: &engine.Until{When: engine.TurnStart}}),
	},
	{
		ID: "web", Name: "Web", Amount: "the DC to escape", Summary: "Restrained until it escapes, with a Strength check.",
		Make: func(_ *engine.Combatant, dc int) engine.Effect {
			return engine.Effect{Sheet: giving(Restrained), Escape: &engine.Escape{Trial: trial(Strength, dc)}}
		},
	},
	{
		ID: "hold_person", Name: "Hold Person", Amount: "the DC of the save",
		Summary: "Paralyzed for 10 rounds, or until it makes a Wisdom save as one of its turns ends.",
		Make: func(_ *engine.Combatant, dc int) engine.Effect {
			return engine.Effect{Sheet: giving(Paralyzed), Save: new(trial(Wisdom, dc)), Rounds: aMinute}
		},
	},
	{
		ID: net, Name: "Net", Summary: "Restrained, if Large or smaller, until it or a rescuer makes a DC 10 Strength check.",
		Make: always(engine.Effect{Sheet: giving(Restrained), Escape: &engine.Escape{Trial: trial(Strength, 10), Rescue: true}}),
	},
}

func always(e engine.Effect) func(*engine.Combatant, int) engine.Effect {
	return func(*engine.Combatant, int) engine.Effect { return e }
}

func onAttacksAndSaves(extra dice.Expression) map[string]engine.Amount {
	amount := engine.Amount{Expression: extra}
	return map[string]engine.Amount{attackRoll: amount, saveRoll: amount, regurgitateRoll: amount}
}

// layer is the part of an effect's sheet that the rules write.
type layer struct {
	Features   []Feature `json:"features,omitempty"`
	Conditions []string  `json:"conditions,omitempty"`
}

func (l layer) encode() json.RawMessage { return jsondoc.MustEncode(l) }

func giving(conditions ...string) json.RawMessage { return layer{Conditions: conditions}.encode() }

// trial gives an effect a DC, the least of which is 1.
func trial(a Ability, dc int) engine.Trial { return engine.Trial{Ability: string(a), DC: max(dc, 1)} }

// resizing returns Enlarge and 1, or Reduce and -1. With both or neither it is nil and 0.
func resizing(c *engine.Combatant) (*engine.Effect, int) {
	switch larger, smaller := c.Preset(enlarge), c.Preset(reduce); {
	case (larger == nil) == (smaller == nil):
		return nil, 0
	case larger != nil:
		return larger, 1
	default:
		return smaller, -1
	}
}

// dodging returns the Dodge of c, while that does it any good.
func dodging(s *engine.State, c *engine.Combatant) *engine.Effect {
	e := c.Preset(dodge)
	if e == nil || sheetOf(c).is(Incapacitated) || speedOf(s, c) == 0 || stoppedBy(s, c) != "" {
		return nil
	}
	return e
}

// addDamage adds what the attacker's presets give to an attack that is not saved against.
func addDamage(m *engine.Modifiers, attacker *engine.Combatant, a *Attack) {
	if e := attacker.Preset(rage); e != nil && !a.Ranged {
		m.Add(e.Name, dice.Expression{Bonus: *e.Amount})
	}
	if e, steps := resizing(attacker); steps > 0 {
		m.Add(e.Name, plusD4)
	} else if steps < 0 {
		m.Add(e.Name, minusD4)
	}
}
