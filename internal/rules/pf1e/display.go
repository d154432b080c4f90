package pf1e

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var display = engine.Display{
	Gauges: gauges, TurnGauges: turnGauges, Stats: stats, Hold: engine.LabelHolds(holdLabel),

	Fields: map[string][]engine.Field{setHold.Type: {{Name: pinned, Label: "Pinned", Kind: engine.FlagField}}},
	Adjusters: []engine.Adjuster{
		{Name: attackRoll, Label: "Attack roll", Suits: isActor},
		{Name: damageRoll, Label: "Damage", Suits: isActor},
		{Name: checkRoll, Label: "Check", Suits: isActor},
	},
	Fold: func(_ *engine.State, cmd engine.Command) string {
		switch args := jsondoc.AsObject(cmd.Args); {
		case args["using"] != nil:
			return "As an attack of opportunity"
		case args[Nonlethal] != nil:
			return "Changing between lethal and nonlethal"
		}
		return ""
	},
}

// isActor leaves out the other side, which seldom rolls.
func isActor(_ *engine.State, cmd engine.Command, c *engine.Combatant) bool { return c.ID == cmd.Actor }

func gauges(of engine.Sheet) []engine.Gauge {
	s := of.(*Sheet)
	all := []engine.Gauge{engine.Wounded(engine.Health, "Hit points", s.HitPoints,
		engine.Wound{Kind: Untyped, Amount: s.DamageTaken}, engine.Wound{Kind: Nonlethal, Amount: s.NonlethalTaken})}
	if extra := s.TemporaryHitPoints; extra > 0 {
		all = append(all, engine.Gauge{ID: "temporary_hit_points", Name: "Temporary hit points", Value: extra, Max: extra})
	}
	return all
}

func turnGauges(s *engine.State, c *engine.Combatant) []engine.Gauge {
	able := sheetOf(c).canAct()
	left := opportunitiesOf(c) - int(c.Marks.Count(opportunitiesSpent))
	return []engine.Gauge{
		{ID: "standard_action", Name: "Standard action", Value: onlyIf(able && affords(c, standardAction), 1), Max: 1},
		{ID: "move_action", Name: "Move action", Value: onlyIf(able && moveAction.paysWith(c) == moveSpent, 1), Max: 1},
		{ID: "opportunities", Name: "Attacks of opportunity", Value: onlyIf(lacksOpportunity(s, c) == "", left), Max: opportunitiesOf(c)},
	}
}

func stats(of engine.Sheet) []string {
	s := of.(*Sheet)
	all := []string{engine.Title(string(s.Size)), fmt.Sprint("AC ", s.armorClass()), fmt.Sprintf("Grapple %+d", s.grappleCMB()), fmt.Sprint("CMD ", s.grappleCMD())}
	if left := s.hitPointsLeft(); left < 0 { // where the gauge stops
		all = append(all, fmt.Sprint("Hit points ", left))
	}
	if s.Bonds != nil {
		all = append(all, fmt.Sprint("Ropes DC ", *s.Bonds))
	}
	return all
}

func holdLabel(seen record, holder engine.Sheet) engine.HoldLabel {
	parts := []string{seen.manner(holder)}
	if seen.LimbOnly {
		parts = append(parts, "one limb")
	}
	if seen.Cut > 0 {
		parts = append(parts, fmt.Sprint("cut for ", seen.Cut))
	}
	if d20.Or(seen.TurnsLeft, 0) == 1 {
		parts = append(parts, "must be maintained")
	}
	return engine.HoldLabel{Label: strings.Join(parts, ", "), Tight: seen.Swallowed || seen.Pinned}
}

func (h record) manner(holder engine.Sheet) string {
	switch sheet, seen := holder.(*Sheet); {
	case h.Swallowed:
		return "Swallowed"
	case h.Pinned:
		return "Pinned"
	case seen && h.Attack != fists && h.Attack != "" && sheet.weapon(h.Attack) != nil:
		return sheet.weapon(h.Attack).Name
	}
	return "Grappled"
}
