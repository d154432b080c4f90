// Package toy is a whole game, for tests. The engine is tested through it alone,
// so nothing that passes there can lean on a real ruleset.
package toy

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// Ruleset is the game.
var Ruleset = &engine.Ruleset{
	ID: "toy",
	Rules: []engine.Rule{
		{ID: "toy.grapple", Text: "The target stands or braces. Both roll Might dice, and a higher attacker holds by the margin, and may then wrench for a die of damage."},
		{ID: "toy.strike", Text: "A strike deals a die of damage, which may be rolled again if it shows 1."},
		{ID: "toy.escape", Text: "The held gets away if the game master allows it."},
		{ID: "toy.wounds", Text: "Wounds of 10 put a fighter down, and 20 kill."},
	},
	Moves:     []engine.AnyMove{Grapple, Strike, escape, basic.Release, basic.Declare, basic.Pass, basic.NextRound, setHold},
	RollNames: []string{"might", "damage", "again"},
	Choices: []engine.ChoiceName{
		{Name: "stance", Options: []string{"stand", "brace", "shield"}},
		{Name: "wrench", Options: []string{engine.Yes, engine.No, "twice"}},
		{Name: "again", Options: []string{engine.Yes, engine.No}},
		{Name: "allow", Options: []string{engine.Yes, engine.No}, GameMaster: true},
	},
	Conditions:     []string{"down", "dead"},
	ConditionWords: map[string]string{"down": "on the floor"},
	ConditionRule:  "toy.wounds",
	Precedence:     []fault.Code{engine.TargetDead, engine.ActorHeld, engine.AlreadyHolding, engine.NotHeld},
	Turns:          basic.Turns,
	Display:        display,
	Tactics: engine.Tactics{
		Routine: func(r *engine.Routine) bool { return len(r.Foes) > 0 && Strike.Try(r, r.Foes[0], StrikeArgs{}) },
		Advised: []string{"escape", "grapple", "strike"},
		Unhurt:  func(s engine.Sheet) engine.Sheet { return &Sheet{Might: s.(*Sheet).Might, Shield: s.(*Sheet).Shield} },
	},
	Holds: engine.Holds{
		Read: engine.ReadHoldState[Hold], Check: basic.CheckHold, SecretFields: []string{"control"},
		Strength: func(hold *engine.Hold) int { return hold.State.(Hold).Control },
	},
	Effects: engine.Effects{
		Sums: []string{"might", "damage"}, Fixed: []string{"wounds"},
		Presets: []engine.Preset{{
			ID: "fury", Name: "Fury", Summary: "Adds to damage.", Amount: "the bonus", Default: new(2),
			Make: func(_ *engine.Combatant, amount int) engine.Effect {
				return engine.Effect{Modifiers: map[string]engine.Amount{"damage": engine.Flat(amount)}}
			},
		}},
	},
	ConditionsOf: func(_ *engine.State, c *engine.Combatant) []string { return c.Current().Conditions() },
	Altered:      basic.Altered,
	AfterScene:   engine.Sheet.Clone,
	Heal: func(p *engine.Play, c *engine.Combatant, _ string, amount int) {
		p.Emit("toy.wounds", func(engine.Sight) engine.Story {
			return engine.Tell(engine.Healed{Combatant: c.ID}, "%s is healed.", c)
		})
		p.Alter(c, func() { SheetOf(c).Wounds = max(0, SheetOf(c).Wounds-amount) })
	},
	DamageKinds: []string{"real"},
	UsualRoll:   "1d6",
	NewSheet:    func(doc json.RawMessage) (engine.Sheet, error) { return readOnto(&Sheet{Might: 1}, doc) },
	NewOptions:  func(doc json.RawMessage) (engine.Options, error) { return readOnto(&options{Sides: 6}, doc) },
	Hurt:        func(p *engine.Play, target *engine.Combatant, _ string, amount int) { Wound(p, target, amount) },
}

// Sheet is a fighter.
type Sheet struct {
	Might  int  `json:"might"`
	Shield bool `json:"shield"`
	Wounds int  `json:"wounds"`
}

func (s *Sheet) Clone() engine.Sheet { return new(*s) }
func (s *Sheet) Down() bool          { return s.Wounds >= 10 }
func (s *Sheet) Dead() bool          { return s.Wounds >= 20 }
func (s *Sheet) Conditions() []string {
	return slices.Clone([]string{"down", "dead"}[:min(s.Wounds/10, 2)])
}

// Hold has the margin that it was won by, which tells of both sides' dice.
type Hold struct {
	Control int  `json:"control"`
	Rolled  bool `json:"rolled,omitempty"`
}

func (h Hold) Fields() any { return Hold{Control: h.Control} }

func (h Hold) Owners(hold *engine.Hold) []string {
	if h.Rolled {
		return []string{hold.Holder, hold.Held}
	}
	return []string{hold.Holder}
}

type placing struct {
	basic.Sides
	Control int `json:"control"`
}

func (args placing) Apply(old engine.HoldState) engine.HoldState {
	if args.Control == 0 && old != nil {
		return old
	}
	return Hold{Control: max(args.Control, 1)}
}

var setHold = basic.SetHold[placing](func(bool, *engine.Hold) string { return "" }, nil)

type options struct {
	Sides int `json:"sides"`
}

func (*options) Warnings() []engine.Warning { return nil }

func readOnto[V any](defaults *V, doc json.RawMessage) (*V, error) {
	decoder := json.NewDecoder(bytes.NewReader(doc))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(defaults); err != nil {
		return nil, fault.At("", "%v", err)
	}
	return defaults, nil
}

// SheetOf returns a fighter's sheet.
func SheetOf(c *engine.Combatant) *Sheet { return c.Current().(*Sheet) }

// Roll is so many of the dice that the options name.
func Roll(p *engine.Play, who *engine.Combatant, name, rule string, count int) engine.Sum {
	return engine.Sum{
		Who: who, Name: name, Rule: rule, Purpose: name, Range: &engine.Range{Max: 99},
		Dice: dice.Plain(count, p.Options.(*options).Sides),
	}
}

func yesOrNo(who *engine.Combatant, name, rule, otherwise string) engine.Question {
	return engine.Question{
		Who: who, Name: name, Rule: rule, Options: engine.YesOrNo("Yes", "No"), Default: otherwise,
		Text: func() string { return fmt.Sprintf("For %s: %s?", who, name) },
	}
}

// Wound deals damage.
func Wound(p *engine.Play, c *engine.Combatant, amount int) {
	if amount == 0 {
		return
	}
	p.Harm(c, "real", amount)
	p.Emit("toy.wounds", func(v engine.Sight) engine.Story {
		fact := engine.Damaged{Combatant: c.ID, Kind: "real"}
		if v.Sees(c) {
			fact.Amount = &amount
		}
		return engine.Tell(fact, "%s is wounded%s.", c, v.Aside(c, " for %d", amount))
	})
	p.Alter(c, func() { SheetOf(c).Wounds += amount })
}

func labelled(verb string) func(*engine.Check) []engine.Offer[engine.NoArgs] {
	return func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled(verb) }
}

// Grapple is toy.grapple.
var Grapple = engine.Move[engine.NoArgs]{
	Type: "grapple", Roles: engine.Actor | engine.Target, Action: true, Hostile: true, Outcomes: []engine.Outcome{"held", "missed"},
	Rolls:  engine.Always(engine.By{"might": engine.Actor | engine.Target, "damage": engine.Actor}),
	Asks:   engine.Always(engine.By{"stance": engine.Target, "wrench": engine.Actor}),
	Check:  func(c *engine.Check, _ engine.NoArgs) { basic.CheckGrapple(c) },
	Offers: labelled("Grapple"),
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		const rule = "toy.grapple"
		basic.TurnTo(p, p.Actor, p.Target, engine.RuleOneRole)
		basic.SpendAction(p, p.Actor)
		defence := SheetOf(p.Target).Might
		if stance(p) != "stand" {
			defence++
		}
		attack, resist := Roll(p, p.Actor, "might", rule, SheetOf(p.Actor).Might), Roll(p, p.Target, "might", rule, defence)
		p.Together(new(attack.Roll(p)), new(resist.Roll(p)))
		margin := attack.Total(p) - resist.Total(p)
		if margin <= 0 {
			p.Explain(rule, p.Actor, func() string { return fmt.Sprintf("%s falls short by %d.", p.Actor, -margin) }, p.Target)
			return "missed"
		}
		hold := basic.StartHold(p, p.Actor, p.Target, Hold{margin, true})
		p.Emit(rule, func(v engine.Sight) engine.Story {
			return engine.Tell(p.HoldFact(v, hold), "%s takes hold of %s.", p.Actor, p.Target)
		})
		wrench := yesOrNo(p.Actor, "wrench", rule, engine.No)
		wrench.Lenient = true
		if p.Ask(wrench) == engine.Yes {
			Wound(p, p.Target, Roll(p, p.Actor, "damage", rule, 1).Total(p))
		}
		return "held"
	},
}

func stance(p *engine.Play) string {
	stances := []engine.Option{{ID: "stand", Label: "Stand"}}
	if !p.Target.Sheet.Down() {
		stances = append(stances, engine.Option{ID: "brace", Label: "Brace"})
	}
	if SheetOf(p.Target).Shield {
		stances = append(stances, engine.Option{ID: "shield", Label: "Raise the shield"})
	}
	return p.Ask(engine.Question{
		Who: p.Target, Name: "stance", Rule: "toy.grapple", Options: stances, Default: "stand",
		Text: func() string { return fmt.Sprintf("How does %s meet the attack?", p.Target) },
	})
}

// StrikeArgs are the fields of a strike.
type StrikeArgs struct {
	With string `json:"with,omitempty"`
}

// Strike is toy.strike.
var Strike = engine.Move[StrikeArgs]{
	Type: "strike", Roles: engine.Actor | engine.Target, Action: true, Hostile: true, Outcomes: []engine.Outcome{"hit"},
	Rolls: engine.Always(engine.By{"damage": engine.Actor, "again": engine.Actor}),
	Asks:  engine.Always(engine.By{"again": engine.Actor}),
	Check: func(c *engine.Check, args StrikeArgs) {
		basic.NeedAction(c)
		basic.KeepToDeclaration(c)
		if args.With != "" {
			c.Refuse(engine.NoWeapon, "toy.strike", "Nobody is armed in this game.")
		}
	},
	Offers: func(*engine.Check) []engine.Offer[StrikeArgs] {
		return []engine.Offer[StrikeArgs]{{Label: "Punch"}, {Label: "Stab", Args: StrikeArgs{With: "weapon"}}}
	},
	Do: func(p *engine.Play, _ StrikeArgs) engine.Outcome {
		const rule = "toy.strike"
		basic.SpendAction(p, p.Actor)
		Wound(p, p.Target, engine.Merge(p, p.Actor.ID, func() int {
			first, again := Roll(p, p.Actor, "damage", rule, 1).Total(p), yesOrNo(p.Actor, "again", rule, engine.No)
			again.Silent = true
			if first == 1 && p.Ask(again) == engine.Yes {
				return Roll(p, p.Actor, "again", rule, 1).Total(p)
			}
			return first
		}))
		return "hit"
	},
}

var escape = engine.Move[engine.NoArgs]{
	Type: "escape", Roles: engine.Actor | engine.FromHolder, Action: true, Outcomes: []engine.Outcome{"escaped", "still_held"},
	Asks: engine.Always(engine.By{"allow": engine.Actor}),
	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.NeedActionOutOfTurn(c)
		c.HoldOnActor("toy.escape")
	},
	Offers: labelled("Escape"),
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		basic.SpendAction(p, p.Actor)
		if p.Ask(yesOrNo(p.Actor, "allow", "toy.escape", engine.Yes)) == engine.No {
			return "still_held"
		}
		p.EndHold(p.HoldBetween(p.From, p.Actor), engine.Escaped, "toy.escape")
		basic.GrantAction(p.Actor)
		return "escaped"
	},
}
