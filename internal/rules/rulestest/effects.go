package rulestest

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Effect generates effects for a fight between these combatants: presets, modifiers
// and parts of other sheets. Most are accepted.
func (g Game) Effect(ids ...string) Documents {
	return Objects(func(t *rapid.T, o Object) {
		if presets := g.Ruleset.Effects.Presets; presets != nil && OneIn(t, 3) {
			preset := Pick(t, presets...)
			if o.Set("preset", preset.ID); preset.Amount != "" {
				o.Set("amount", Between(t, 1, 15))
			}
		} else {
			o.Set("id", Pick(t, "hex", "luck", "shape"))
			o.Sometimes(t, 2, "name", "Moon's touch")
			o.Sometimes(t, 2, "modifiers", g.modifiers(t))
			if o["modifiers"] == nil || OneIn(t, 3) {
				o.Set("sheet", g.layer(t))
			}
		}
		o.Sometimes(t, 3, "rounds", Between(t, 1, 3))
		o.Sometimes(t, 3, "source", Pick(t, ids...))
		if g.Endings != nil {
			g.Endings(t, o)
		}
	})
}

func (g Game) modifiers(t *rapid.T) Object {
	o := Object{}
	for _, name := range g.Ruleset.RollNames {
		switch {
		case slices.Contains(g.Ruleset.Unmodified, name) || OneIn(t, 4):
		case slices.Contains(g.Ruleset.Effects.Sums, name) && OneIn(t, 2):
			o.Set(name, Pick(t, "1d2", "-1d2", "1d2+1"))
		default:
			o.Set(name, Pick(t, -2, -1, 1))
		}
	}
	return o
}

func (g Game) layer(t *rapid.T) Object {
	sheet := decode[Object](g.Sheet.Draw(t, "layer"))
	for _, name := range slices.Sorted(maps.Keys(sheet)) {
		if slices.Contains(g.Ruleset.Effects.Fixed, name) || OneIn(t, 2) {
			delete(sheet, name)
		}
	}
	return sheet
}

// EffectCommand generates an apply_effect or an end_effect for a position.
func (g Game) EffectCommand(at engine.Position) *rapid.Generator[engine.Command] {
	return rapid.Custom(func(t *rapid.T) engine.Command { return dealer{g, t, at}.effectMove() })
}

func (d dealer) effectMove() engine.Command {
	bearer := Pick(d.t, d.at.State.Combatants...)
	if bearer.Effects != nil && OneIn(d.t, 2) {
		args := engine.EndEffectArgs{EffectID: Pick(d.t, bearer.Effects...).ID}
		return engine.Command{Type: engine.EndEffectCommand, Target: bearer.ID, Args: Encode(args)}
	}
	args := engine.ApplyEffectArgs{Effect: d.Effect(d.at.State.IDs()...).Draw(d.t, "effect")}
	return engine.Command{Type: engine.ApplyEffectCommand, Target: bearer.ID, Args: Encode(args)}
}

// checkEffects checks that an archive could restore a combatant's effects, and that
// they would lie over its sheet just as they do.
func (tb *Table) checkEffects(s *engine.State, c *engine.Combatant) {
	tb.t.Helper()
	if c.Effects == nil {
		return
	}
	again := *s
	again.Combatants = slices.Clone(s.Combatants)
	err := tb.Referee.RestoreEffects(&again, c.ID, decode[[]json.RawMessage](Encode(c.Effects)))
	tb.require(err == nil, "the effects %s cannot be restored: %v", Encode(c.Effects), err)
	restored := again.Combatant(c.ID)
	tb.require(bytes.Equal(Encode(restored), Encode(c)), "%s is restored as %s", Encode(c), Encode(restored))
	tb.require(bytes.Equal(Encode(restored.Current()), Encode(c.Current())), "the effects on %s give %s, not %s", c, Encode(restored.Current()), Encode(c.Current()))
}

// HasEffects expects exactly the effects with these ids, oldest first.
func (tb *Table) HasEffects(id string, effects ...string) *Table {
	tb.t.Helper()
	var has []string
	for _, e := range tb.Combatant(id).Effects {
		has = append(has, e.ID)
	}
	return tb.expect(slices.Equal(has, effects), "the effects on %s are %v, want %v", id, has, effects)
}

// HasCurrent expects the brief's fields on a combatant's sheet, as its effects leave it.
func (tb *Table) HasCurrent(id, brief string) *Table {
	tb.t.Helper()
	sheet := Encode(tb.Combatant(id).Current())
	return tb.expect(matches(sheet, brief), "under its effects the sheet of %s is %s, want {%s}", id, sheet, brief)
}
