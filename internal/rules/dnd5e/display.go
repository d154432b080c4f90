package dnd5e

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

var display = engine.Display{
	Gauges: gauges, TurnGauges: turnGauges, Stats: stats, Hold: engine.LabelHolds(holdLabel),

	Options: []engine.Field{{Name: "edition", Label: "Edition", Kind: engine.ChoiceField, Options: engine.Named("2024", "2014")}},
	Fields: map[string][]engine.Field{
		"strike":   {{Name: "distance", Label: "Feet away", Kind: engine.NumberField, Default: "within reach"}},
		"set_hold": {{Name: "escape_dc", Label: "Escape DC", Kind: engine.NumberField, Default: "the holder's"}},
		"save": {
			{Name: "ability", Label: "Ability", Kind: engine.ChoiceField, Required: true, Options: engine.Named(Abilities...)},
			{Name: "dc", Label: "DC", Kind: engine.NumberField, Required: true},
		},
	},
	Adjusters: []engine.Adjuster{
		{Name: edgeChoice, Label: "Roll with", Options: edgeOptions, Suits: rollsD20},
		{Name: attackRoll, Label: "Attack roll", Suits: rollsD20},
		{Name: damageRoll, Label: "Damage"},
		{Name: checkRoll, Label: "Check", Suits: rollsD20},
		{Name: saveRoll, Label: "Save", Suits: rollsD20},
	},
	Fold: fold, Extras: distanceWhereItCounts,
}

func fold(_ *engine.State, cmd engine.Command) string {
	args := jsondoc.AsObject(cmd.Args)
	switch using := Cost(args.Text("using")); {
	case using == BonusAction || using == reaction:
		return "With a bonus action or a reaction"
	case args.Text("limb_holding") != "":
		return "At a limb"
	case cmd.Type == "save" || cmd.Type == "teleport":
		return "At any time"
	}
	return ""
}

// distanceWhereItCounts is for a shot, which is harder up close, and for a long
// reach at someone who is easier to hit, or to hit hard, only up close.
func distanceWhereItCounts(s *engine.State, cmd engine.Command) []engine.Field {
	if cmd.Type != "strike" {
		return nil
	}
	a, target := sheetOf(s.Combatant(cmd.Actor)).weapon(jsondoc.AsObject(cmd.Args).Text("attack")), s.Combatant(cmd.Target)
	if a.ToHit != nil && (a.Ranged || a.Reach > armsReach && (is(s, target, Prone) || is(s, target, Paralyzed) || is(s, target, Unconscious))) {
		return []engine.Field{{Name: "distance", Label: "Feet away", Kind: engine.NumberField, Default: "as usual"}}
	}
	return nil
}

// rollsD20 leaves out the side of a strike or an escape that only stands there.
func rollsD20(s *engine.State, cmd engine.Command, c *engine.Combatant) bool {
	switch cmd.Type {
	case "escape":
		hold := s.HoldBetween(c, s.Combatant(cmd.Actor))
		return c.ID == cmd.Actor || hold != nil && stateOf(hold).EscapeDC == nil
	case "strike":
		a := sheetOf(s.Combatant(cmd.Actor)).weapon(jsondoc.AsObject(cmd.Args).Text("attack"))
		return a != nil && (c.ID == cmd.Actor && a.ToHit != nil || c.ID != cmd.Actor && a.asksForSave())
	}
	return true
}

func (a *Attack) asksForSave() bool {
	return a.Save != nil || a.Hold != nil && a.Hold.Save != nil || a.Swallow != nil && a.Swallow.Save != nil || a.Rider != nil && a.Rider.Save != nil
}

func gauges(of engine.Sheet) []engine.Gauge {
	s := of.(*Sheet)
	all := []engine.Gauge{engine.Wounded(engine.Health, "Hit points", s.HitPoints, engine.Wound{Kind: Untyped, Amount: s.DamageTaken})}
	const deathSaves = 3
	for _, g := range []engine.Gauge{
		{ID: "temporary_hit_points", Name: "Temporary hit points", Value: s.TemporaryHitPoints, Max: s.TemporaryHitPoints},
		{ID: "exhaustion", Name: "Exhaustion", Value: s.Exhaustion, Max: kills},
		{ID: "death_successes", Name: "Death saves made", Value: s.DeathSuccesses, Max: deathSaves},
		{ID: "death_failures", Name: "Death saves failed", Value: s.DeathFailures, Max: deathSaves},
	} {
		if g.Value > 0 {
			all = append(all, g)
		}
	}
	if most := s.LegendaryResistances; most > 0 {
		all = append(all, engine.Gauge{ID: "legendary_resistances", Name: "Legendary resistances", Value: max(most-s.ResistancesUsed, 0), Max: most})
	}
	return all
}

func turnGauges(s *engine.State, c *engine.Combatant) []engine.Gauge {
	sheet := sheetOf(c)
	attacks := engine.Gauge{ID: "attacks", Name: "Attacks left", Value: sheet.AttacksPerAction, Max: sheet.AttacksPerAction}
	if !hasAction(s, c) {
		attacks.Value = 0
	} else if c.Marks.Has(actionSpent) {
		attacks.Value = int(c.Marks.Count(attacksLeft))
		attacks.Max = max(attacks.Max, attacks.Value)
	}
	feet := engine.Gauge{ID: "feet", Name: "Feet left", Value: feetLeft(s, c), Max: speedOf(s, c)}
	if sheet.Down() || isInert(s, sheet) || stoppedBy(s, c) != "" {
		feet.Value = 0
	}
	if sheet.LegendaryActions == 0 {
		return []engine.Gauge{attacks, feet}
	}
	return []engine.Gauge{attacks, feet, {ID: "legendary_actions", Name: "Legendary actions", Value: legendaryLeft(c), Max: sheet.LegendaryActions}}
}

func stats(of engine.Sheet) []string {
	s := of.(*Sheet)
	return []string{engine.Title(string(s.Size)), fmt.Sprint("AC ", s.armorClass()), fmt.Sprint("Str ", s.Strength), fmt.Sprint("Dex ", s.Dexterity)}
}

func holdLabel(seen record, holder engine.Sheet) engine.HoldLabel {
	var parts []string
	if seen.EscapeDC != nil && *seen.EscapeDC > 0 {
		parts = append(parts, fmt.Sprint("DC ", *seen.EscapeDC))
	}
	return engine.HoldLabel{Label: strings.Join(append(parts, seen.manner(holder)), ", "), Tight: seen.Swallowed || seen.Pinned}
}

func (h record) manner(holder engine.Sheet) string {
	switch sheet, seen := holder.(*Sheet); {
	case h.Engulfed:
		return "Engulfed"
	case h.Swallowed:
		return "Swallowed"
	case h.Pinned:
		return "Pinned"
	case h.Attached:
		return "Attached"
	case seen && sheet.attack(h.Attack) != nil:
		return sheet.attack(h.Attack).Name
	}
	return "Grappled"
}
