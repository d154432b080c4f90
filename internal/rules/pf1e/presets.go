package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// The presets that do more than a boost can say, so that rules ask for them.
const (
	rage    = "rage"
	enlarge = "enlarge"
	reduce  = "reduce"
	haste   = "haste"
	ropes   = "ropes"
)

type preset struct {
	engine.Preset
	gives func(amount int) boost
}

// None has a duration, since most last as long as their caster's level says.
var presets = []preset{
	{engine.Preset{
		ID: rage, Name: "Rage", Amount: "the bonus to Strength and Constitution", Default: new(4),
		Summary: "More Strength and Constitution, and -2 on AC and CMD, until unconscious. The hit points that it brings are not added.",
	}, func(amount int) boost { return boost{strength: amount / 2, constitution: amount / 2, armor: -2} }},
	{engine.Preset{
		ID: enlarge, Name: "Enlarge Person", Summary: "One size larger, with +2 Strength, -2 Dexterity and larger melee dice.",
	}, always(boost{size: 1, strength: 1, dexterity: -1})},
	{engine.Preset{
		ID: reduce, Name: "Reduce Person", Summary: "One size smaller, with -2 Strength, +2 Dexterity and smaller dice.",
	}, always(boost{size: -1, strength: -1, dexterity: 1})},
	{engine.Preset{ID: "bulls_strength", Name: "Bull's Strength", Summary: "+4 Strength."}, always(boost{strength: 2})},
	{engine.Preset{ID: "cats_grace", Name: "Cat's Grace", Summary: "+4 Dexterity."}, always(boost{dexterity: 2})},
	{engine.Preset{ID: "bless", Name: "Bless", Summary: "+1 on attacks and combat maneuvers."}, always(boost{attack: 1})},
	{engine.Preset{ID: "bane", Name: "Bane", Summary: "-1 on attacks and combat maneuvers."}, always(boost{attack: -1})},
	{engine.Preset{
		ID: haste, Name: "Haste",
		Summary: "+1 on attacks and combat maneuvers, a +1 dodge bonus, up to 30 feet more speed, and one more swing in a full attack.",
	}, always(boost{attack: 1, dodge: 1})},
	{engine.Preset{
		ID: "inspire_courage", Name: "Inspire Courage", Amount: "the bonus", Default: new(1), Summary: "A bonus on attacks, combat maneuvers and damage.",
	}, func(amount int) boost { return boost{attack: amount, damage: amount} }},
	{engine.Preset{ID: "grease", Name: "Grease", Summary: "+10 on escapes, and on CMD against grapple checks."}, always(boost{slipping: 10})},
	{engine.Preset{ID: "shaken", Name: "Shaken", Summary: "-2 on attacks, combat maneuvers and Escape Artist."}, always(boost{attack: -2, skills: -2})},
	{engine.Preset{
		ID: "sickened", Name: "Sickened", Summary: "-2 on attacks, combat maneuvers, damage and Escape Artist.",
	}, always(boost{attack: -2, damage: -2, skills: -2})},
	{engine.Preset{ID: ropes, Name: "Ropes", Amount: "the DC", Summary: "Bound and pinned, until an escape reaches the DC."}, always(boost{})},
}

func always(b boost) func(int) boost { return func(int) boost { return b } }

// presetNamed gives nothing for an id that is none of the game's.
func presetNamed(id string) preset {
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.ID == id }); i >= 0 {
		return presets[i]
	}
	return preset{gives: always(boost{})}
}

func presetsForEngine() (all []engine.Preset) {
	for _, p := range presets {
		all = append(all, p.Preset)
	}
	return all
}
