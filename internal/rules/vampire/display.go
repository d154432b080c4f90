package vampire

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

var display = engine.Display{
	Gauges: gauges, Stats: stats, Hold: engine.LabelHolds(holdLabel),

	Options: []engine.Field{
		{Name: "printing", Label: "Printing", Kind: engine.ChoiceField, Options: engine.Named("current", "2018")},
		{Name: "claws_in_hold", Label: "Claws in a hold", Kind: engine.ChoiceField, Options: engine.Named(aggravated, "base")},
	},
	Fields: map[string][]engine.Field{
		"set_hold": {{Name: immobilized, Label: "Immobilized", Kind: engine.FlagField}},
		"check": {
			{Name: "label", Label: "What for?", Kind: engine.TextField},
			{Name: "pool", Label: "Dice", Kind: engine.NumberField, Required: true},
			{Name: "difficulty", Label: "Difficulty", Kind: engine.NumberField, Default: fmt.Sprint(unopposedDifficulty)},
			{Name: "hunger", Label: "With Hunger dice", Kind: engine.FlagField, On: true},
		},
	},
	Adjusters: []engine.Adjuster{
		{Name: poolRoll, Label: "Extra dice"},
		{Name: surgeChoice, Label: "Blood Surge", Options: surgeOptions, Suits: ifSheet((*Sheet).canRouse)},
		{Name: rerollChoice, Label: "Willpower re-roll", Options: rerollOptions, Suits: ifSheet((*Sheet).hasWillpower)},
		{Name: lethalChoice, Label: "Lethal powers", Options: lethalOptions, Suits: ifSheet((*Sheet).knowsLethalPower)},
	},
	Fold: foldStake,
}

// foldStake keeps the stake out of the way until its target cannot defend.
func foldStake(s *engine.State, cmd engine.Command) string {
	if target := s.Combatant(cmd.Target); jsondoc.AsObject(cmd.Args).Text("with") == withStake && !target.Sheet.Down() && !isImmobilized(s, target) {
		return "With a stake"
	}
	return ""
}

func ifSheet(suits func(*Sheet) bool) func(*engine.State, engine.Command, *engine.Combatant) bool {
	return func(_ *engine.State, _ engine.Command, c *engine.Combatant) bool { return suits(sheetOf(c)) }
}

func (s *Sheet) hasWillpower() bool { return !s.willpower().ruined() }

func (s *Sheet) knowsLethalPower() bool {
	return slices.ContainsFunc([]Power{lethalBody, feralWeapons, fistOfCaine}, s.knows)
}

func gauges(of engine.Sheet) []engine.Gauge {
	s := of.(*Sheet)
	all := []engine.Gauge{s.health().gauge(engine.Health, aggravated, superficial), s.willpower().gauge("willpower", willpowerAggravated, willpowerSuperficial)}
	if s.isVampire() {
		all = append(all, engine.Gauge{ID: "hunger", Name: "Hunger", Value: s.Hunger, Max: maxHunger})
	}
	return all
}

func (t track) gauge(id, graveKind, lightKind string) engine.Gauge {
	return engine.Wounded(id, engine.Title(id), t.boxes, engine.Wound{Kind: graveKind, Amount: t.aggravated}, engine.Wound{Kind: lightKind, Amount: t.superficial})
}

func stats(of engine.Sheet) []string {
	s := of.(*Sheet)
	all := []string{fmt.Sprint("Str ", s.Strength), fmt.Sprint("Dex ", s.Dexterity), fmt.Sprint("Brawl ", s.Brawl)}
	if s.Weapon != nil {
		all = append(all, s.Weapon.String())
	}
	for _, power := range s.ActivePowers {
		all = append(all, engine.Title(string(power)))
	}
	return all
}

func holdLabel(seen holdState, _ engine.Sheet) engine.HoldLabel {
	if seen.Immobilized {
		return engine.HoldLabel{Label: "Immobilized", Tight: true}
	}
	return engine.HoldLabel{Label: "Held"}
}
