package engine

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// These bound what a combatant's effects add to one roll, and to the state.
const (
	maxEffectBonus     = 100
	maxExtraDice       = 20
	maxExtraGroups     = 4
	maxEffectSheetSize = 20 << 10
)

// newEffect reads an effect for a bearer, from a document that fits the contract.
func (r Referee) newEffect(s *State, bearer *Combatant, doc json.RawMessage) (Effect, error) {
	e, err := r.readEffect(doc)
	if err != nil {
		return e, err
	}
	if err := r.Effects.checkPreset(e); err != nil {
		return e, err
	}
	return r.checked(s, bearer, r.Effects.complete(bearer, e))
}

func (r Referee) readEffect(doc json.RawMessage) (Effect, error) {
	var in struct {
		Effect
		Modifiers jsondoc.Object `json:"modifiers"`
	}
	if err := json.Unmarshal(doc, &in); err != nil {
		return Effect{}, fault.At("", "this is not an effect: %v", err)
	}
	e := in.Effect
	for _, name := range slices.Sorted(maps.Keys(in.Modifiers)) {
		if jsondoc.IsNull(in.Modifiers[name]) {
			continue
		}
		var amount Amount
		if err := amount.UnmarshalJSON(in.Modifiers[name]); err != nil {
			return e, fault.At(fault.Pointer("modifiers", name), "%v", err)
		}
		e.Modifiers = joined(e.Modifiers, map[string]Amount{name: amount})
	}
	return e, nil
}

func (fx *Effects) checkPreset(e Effect) error {
	switch preset := fx.preset(e.Preset); {
	case e.Preset == "" && e.ID == "":
		return fault.At("/id", "id is required, unless preset names one of the game's effects")
	case e.Preset == "" && e.Amount != nil:
		return fault.At("/amount", "amount goes with a preset; for a bonus of your own, send modifiers")
	case e.Preset == "":
	case fx.Presets == nil:
		return fault.At("/preset", "this ruleset has no presets; send id, with modifiers or sheet")
	case preset == nil:
		return fault.At("/preset", "%q is not a preset in this ruleset; use %s", e.Preset, either(pluck(fx.Presets, func(p Preset) string { return p.ID })))
	case preset.Amount == "" && e.Amount != nil:
		return fault.At("/amount", "%s takes no amount; leave it out", preset.ID)
	case preset.Amount != "" && e.Amount == nil && preset.Default == nil:
		return fault.At("/amount", "%s needs amount: %s", preset.ID, preset.Amount)
	}
	return nil
}

// complete fills in the defaults, and whatever a preset has that e does not.
func (fx *Effects) complete(bearer *Combatant, e Effect) Effect {
	if !strings.ContainsFunc(e.Name, isVisible) {
		e.Name = ""
	}
	if preset := fx.preset(e.Preset); preset != nil {
		e = preset.fill(bearer, e)
	}
	return withDefaults(bearer, e)
}

func withDefaults(bearer *Combatant, e Effect) Effect {
	e.Name, e.Sheet = cmp.Or(e.Name, e.ID), jsondoc.AsObject(e.Sheet).Encode()
	if e.Until != nil {
		e.Until = &Until{e.Until.When, cmp.Or(e.Until.Of, bearer.ID), e.Until.UnderWay && e.Until.When == TurnEnd}
	}
	return e
}

func (preset *Preset) fill(bearer *Combatant, e Effect) Effect {
	e.ID, e.Name, e.Amount = cmp.Or(e.ID, preset.ID), cmp.Or(e.Name, preset.Name), cmp.Or(e.Amount, preset.Default)
	if preset.Make == nil {
		return e
	}
	made := preset.Make(bearer.bareOf(e.ID), *cmp.Or(e.Amount, new(0)))
	e.Modifiers, e.Sheet = joined(made.Modifiers, e.Modifiers), joined(jsondoc.AsObject(made.Sheet), jsondoc.AsObject(e.Sheet)).Encode()
	e.Rounds, e.Until, e.Save, e.Escape = cmp.Or(e.Rounds, made.Rounds), cmp.Or(e.Until, made.Until), cmp.Or(e.Save, made.Save), cmp.Or(e.Escape, made.Escape)
	return e
}

// bareOf returns the combatant as it would be without one effect, so that a preset
// does not build on the very effect that it replaces.
func (c *Combatant) bareOf(id string) *Combatant {
	if c.Effect(id) == nil {
		return c
	}
	bare := *c
	bare.Effects = c.effectsBesides(id)
	fresh, _ := bare.withOverlay() // these effects have been read before
	return fresh
}

// joined returns a new map, in which later overrules earlier; nil if both are empty.
func joined[M ~map[string]V, V any](earlier, later M) M {
	if len(earlier)+len(later) == 0 {
		return nil
	}
	both := M{}
	maps.Copy(both, earlier)
	maps.Copy(both, later)
	return both
}

// checked refuses a complete effect that does not fit the game or its bearer, and
// fills in the defaults within its sheet.
func (r Referee) checked(s *State, bearer *Combatant, e Effect) (_ Effect, err error) {
	if err := cmp.Or(r.checkEffectModifiers(e), r.checkEffectLinks(s, e)); err != nil {
		return e, err
	}
	if e.Sheet, err = r.checkedLayer(bearer.Sheet, e.Sheet); err != nil {
		return e, fault.Under("/sheet", err)
	}
	return e, bearer.checkRoomFor(e)
}

func (r Referee) checkEffectModifiers(e Effect) error {
	names, sums := without(r.AllRollNames(), r.Unmodified), append(slices.Clip(r.Effects.Sums), freeRoll)
	for _, name := range slices.Sorted(maps.Keys(e.Modifiers)) {
		switch pointer := fault.Pointer("modifiers", name); {
		case !slices.Contains(names, name):
			return fault.At(pointer, "%q is not a roll that takes a modifier in this ruleset; use %s", name, either(names))
		case max(e.Modifiers[name].Bonus, -e.Modifiers[name].Bonus) > maxEffectBonus:
			return fault.At(pointer, "a modifier adds or takes at most %d, besides its dice", maxEffectBonus)
		case e.Modifiers[name].HasDice() && !slices.Contains(sums, name):
			return fault.At(pointer, "%s is not a sum of dice, so send a whole number; dice can be added to %s", name, either(sums))
		}
	}
	return nil
}

func (r Referee) checkEffectLinks(s *State, e Effect) error {
	until := cmp.Or(e.Until, &Until{})
	for _, link := range [][2]string{{"/source", e.Source}, {"/held_by", e.HeldBy}, {"/until/of", until.Of}} {
		if pointer, id := link[0], link[1]; id != "" && s.Combatant(id) == nil {
			return s.UnknownCombatant(pointer, id)
		}
	}
	if e.SecretOf != "" && s.SecretOwner(&e) == nil {
		return s.UnknownCombatant("/secret_of", e.SecretOf)
	}
	const instead = "end the effect with rounds, source or end_effect"
	switch {
	case r.Effects.Check != nil && e.Save != nil && e.Save.DC == 0:
		return fault.At("/save/dc", "dc is required: what the roll must reach")
	case r.Effects.Check != nil && e.Escape != nil && e.Escape.DC == 0:
		return fault.At("/escape/dc", "dc is required: what the roll must reach")
	case r.Effects.Check != nil:
	case e.Until != nil:
		return fault.At("/until", "this ruleset has no turns that start and end; "+instead)
	case e.Save != nil:
		return fault.At("/save", "this ruleset has no saves against effects; "+instead)
	case e.Escape != nil:
		return fault.At("/escape", "this ruleset has no escapes from effects; "+instead)
	}
	return nil
}

// checkRoomFor refuses an effect that would take the combatant past a bound.
func (c *Combatant) checkRoomFor(e Effect) error {
	all := append(c.effectsBesides(e.ID), e)
	if len(all) > MaxEffects {
		return fault.At("", "a combatant has at most %d effects; end one of those of %s first", MaxEffects, c)
	}
	size := 0
	for _, each := range all {
		size += len(each.Sheet)
	}
	if size > maxEffectSheetSize {
		return fault.At("/sheet", "the sheets of a combatant's effects come to at most %d KiB; end one of those of %s first", maxEffectSheetSize>>10, c)
	}
	for _, name := range slices.Sorted(maps.Keys(e.Modifiers)) {
		var extra dice.Hand
		for _, each := range all {
			extra = append(extra, each.Modifiers[name].Hand()...)
		}
		if len(extra) > maxExtraGroups || extra.Count() > maxExtraDice {
			return fault.At(fault.Pointer("modifiers", name),
				"a combatant's effects add at most %d dice to a roll, in %d groups; send fewer, or end one of those of %s first", maxExtraDice, maxExtraGroups, c)
		}
	}
	return nil
}
