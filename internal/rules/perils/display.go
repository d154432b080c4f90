package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var display = engine.Display{
	Gauges: gauges, Stats: stats, Hold: engine.LabelHolds(holdLabel),

	Options: []engine.Field{
		{Name: "figures", Label: "Combat table and damage dice", Kind: engine.ChoiceField, Options: []engine.Option{
			{ID: string(byTheBook), Label: "From the book: ask me for each"}, {ID: string(approximate), Label: "Approximate: no book needed"},
		}},
		{Name: "variant", Label: "Wording", Kind: engine.ChoiceField, Options: engine.Named(string(standard), string(alternative))},
		{Name: "improve", Label: "A better grip", Kind: engine.ChoiceField, Options: []engine.Option{
			{ID: costsAction, Label: "Takes an action"}, {ID: "free", Label: "Is free"},
		}},
	},
	Fields: map[string][]engine.Field{
		"set_hold": {{Name: "control", Label: "Control", Kind: engine.NumberField, Required: true}},
	},
	Words: map[string][]engine.Option{
		resultFromOwnTable.Form: engine.Named(resultIDs...),
	},
	Adjusters: []engine.Adjuster{
		{Name: attackRoll, Label: "Attack roll (low is good)"},
		{Name: damageRoll, Label: "Damage roll", Suits: isNotTheTarget},
		{Name: reversalAttackRoll, Label: "Reversal attack", Suits: isAnswering},
		{Name: reversalDamageRoll, Label: "Reversal damage", Suits: isAnswering},
	},
}

func isNotTheTarget(_ *engine.State, cmd engine.Command, c *engine.Combatant) bool {
	return cmd.Target != c.ID
}

// isAnswering is for a reversal, which is too rare to adjust before it is on offer.
func isAnswering(_ *engine.State, cmd engine.Command, _ *engine.Combatant) bool {
	return cmd.Type == ""
}

func gauges(of engine.Sheet) []engine.Gauge {
	s := of.(*sheet)
	return []engine.Gauge{engine.Wounded(engine.Health, "Hit points", s.HitPoints,
		engine.Wound{Kind: realDamage, Amount: s.RealDamage}, engine.Wound{Kind: subdualDamage, Amount: s.SubdualDamage})}
}

func stats(of engine.Sheet) []string {
	s := of.(*sheet)
	all := []string{fmt.Sprint("OCV ", s.OCV), fmt.Sprint("DCV ", s.DCV), fmt.Sprint("HTH ", s.HTH)}
	if left := s.hitPointsLeft(); left < 0 { // where the gauge stops
		all = append(all, fmt.Sprint("Hit points ", left))
	}
	if s.AV > 0 {
		all = append(all, fmt.Sprint("AV ", s.AV))
	}
	switch {
	case s.Guard == noGuard:
	case s.GuardLost:
		all = append(all, string(s.Guard)+" lost")
	default:
		all = append(all, string(s.Guard))
	}
	if s.Weapon != nil {
		all = append(all, s.Weapon.Name)
	}
	return all
}

func holdLabel(seen holdState, _ engine.Sheet) engine.HoldLabel {
	if seen.Control == 0 {
		return engine.HoldLabel{Label: "Held"}
	}
	return engine.HoldLabel{Label: fmt.Sprint("Control ", seen.Control)}
}
