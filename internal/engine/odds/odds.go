package odds

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// Odds are the exact chances of what a command does.
type Odds struct {
	Outcomes []OutcomeChance `json:"outcomes"`
	Assumed  []Assumption    `json:"assumed"`
	Damage   []DamageOdds    `json:"damage"`
	Holds    []HoldOdds      `json:"control"`
	// Warnings are those of the options that the odds rest on.
	Warnings []engine.Warning `json:"warnings,omitempty"`
}

// Chance is a probability, rounded and exact.
type Chance struct {
	Probability float64 `json:"probability"`
	Fraction    string  `json:"fraction"`
}

// OutcomeChance is the chance of one outcome.
type OutcomeChance struct {
	Outcome engine.Outcome `json:"outcome"`
	Chance
}

// Assumption is a choice that the odds took as made.
type Assumption struct {
	Combatant string `json:"combatant"`
	Name      string `json:"name"`
	Choice    string `json:"choice"`
}

// Spread is the distribution of a number.
type Spread struct {
	Mean   float64       `json:"mean"`
	Values []ValueChance `json:"values"`
}

// ValueChance is the chance of one number.
type ValueChance struct {
	Value int `json:"value"`
	Chance
}

// DamageOdds is the damage that one combatant takes, in all and by kind.
type DamageOdds struct {
	Combatant string `json:"combatant"`
	Spread
	Kinds []KindOdds `json:"kinds"`
}

// KindOdds is the damage of one kind.
type KindOdds struct {
	Kind string `json:"kind"`
	Spread
}

// HoldOdds is the strength that one hold ends up with; 0 is no hold.
type HoldOdds struct {
	Holder string `json:"holder"`
	Held   string `json:"held"`
	Spread
}

type holdStrength struct {
	holder, held string
	strength     int
}

// ending is all that odds report of one path through a rule.
type ending struct {
	outcome engine.Outcome
	harms   []engine.Harm
	holds   []holdStrength
}

// Certainly returns the odds of a command that rolls nothing.
func Certainly(outcome engine.Outcome) Odds {
	return Odds{[]OutcomeChance{{outcome, chance(big.NewRat(1, 1))}}, []Assumption{}, []DamageOdds{}, []HoldOdds{}, nil}
}

// Of returns the odds of a job. It calls involve with each secret combatant whose
// numbers they draw on, and gives up if that returns an error.
func Of(budget *Budget, job *engine.Job, involve func(*engine.Combatant) error) (Odds, error) {
	var t tally
	ruleset := job.Ruleset()
	permit := func(path engine.Path) error {
		for _, c := range path.Involved {
			if c.Secret {
				if err := involve(c); err != nil {
					return err
				}
			}
		}
		return nil
	}
	assumed, err := explore(budget, job, permit, func(next Next) error {
		t.add(ending{next.Outcome, next.Harms, strengths(ruleset, next.Path)}, next.Ways, next.OutOf)
		return budget.spend(stepsToUnmix(next.Harms))
	})
	if err != nil {
		return Odds{}, err
	}
	damage, err := t.damage(budget, ruleset.DamageKinds)
	if err != nil {
		return Odds{}, err
	}
	return Odds{Outcomes: t.outcomes(), Assumed: assumed, Damage: damage, Holds: t.holds(), Warnings: job.Warnings()}, nil
}

// strengths lists the holds between the combatants that the rule dealt with.
func strengths(ruleset *engine.Ruleset, path engine.Path) (all []holdStrength) {
	if ruleset.Holds.Strength == nil {
		return nil
	}
	involved := func(id string) bool {
		return slices.ContainsFunc(path.Involved, func(c *engine.Combatant) bool { return c.ID == id })
	}
	for _, hold := range path.State.Holds {
		if involved(hold.Holder) && involved(hold.Held) {
			all = append(all, holdStrength{hold.Holder, hold.Held, ruleset.Holds.Strength(hold)})
		}
	}
	return all
}

func (e ending) appendSignature(b []byte) []byte {
	field := func(first, second string, n int) {
		b = append(append(append(append(b, 0), first...), 0), second...)
		b = binary.AppendVarint(append(b, 0), int64(n))
	}
	field(string(e.outcome), "", len(e.harms))
	for _, h := range e.harms {
		if field(h.Combatant, h.Kind, h.Amount); h.Split != nil {
			b = fmt.Appendf(b, "%p", h.Split)
		}
	}
	for _, g := range e.holds {
		field(g.holder, g.held, g.strength)
	}
	return b
}

// tally holds the distinct endings, and the distribution of their indexes.
type tally struct {
	endings []ending
	paths   dice.Distribution[int]

	indexes   map[string]int
	signature []byte
}

func (t *tally) add(end ending, ways, outOf *big.Int) {
	t.signature = end.appendSignature(t.signature[:0])
	index, seen := t.indexes[string(t.signature)]
	if !seen {
		if t.indexes == nil {
			t.indexes = map[string]int{}
		}
		index = len(t.endings)
		t.indexes[string(t.signature)], t.endings = index, append(t.endings, end)
	}
	t.paths.Add(index, ways, outOf)
}

func project[V comparable](t *tally, measure func(ending) V) *dice.Distribution[V] {
	var d dice.Distribution[V]
	for i, number := range t.paths.Values {
		d.Add(measure(t.endings[number]), t.paths.Weights[i], t.paths.Total)
	}
	return &d
}

// outcomes lists the likeliest first.
func (t *tally) outcomes() []OutcomeChance {
	d := project(t, func(e ending) engine.Outcome { return e.outcome })
	chances := make([]OutcomeChance, len(d.Values))
	for i, outcome := range d.Values {
		chances[i] = OutcomeChance{outcome, chance(d.Chance(i))}
	}
	slices.SortStableFunc(chances, func(a, b OutcomeChance) int { return cmp.Compare(b.Probability, a.Probability) })
	return chances
}

func (t *tally) holds() []HoldOdds {
	all := []HoldOdds{}
	for _, e := range t.endings {
		for _, g := range e.holds {
			if !slices.ContainsFunc(all, func(c HoldOdds) bool { return c.Holder == g.holder && c.Held == g.held }) {
				all = append(all, HoldOdds{g.holder, g.held, spreadOf(project(t, strengthOf(g.holder, g.held)))})
			}
		}
	}
	return all
}

func strengthOf(holder, held string) func(ending) int {
	return func(e ending) int {
		for _, g := range e.holds {
			if g.holder == holder && g.held == held {
				return g.strength
			}
		}
		return 0
	}
}

func spreadOf(d *dice.Distribution[int]) Spread {
	var spread Spread
	var sum, term big.Int
	for i, value := range d.Values {
		spread.Values = append(spread.Values, ValueChance{value, chance(d.Chance(i))})
		sum.Add(&sum, term.Mul(d.Weights[i], big.NewInt(int64(value))))
	}
	slices.SortFunc(spread.Values, func(a, b ValueChance) int { return a.Value - b.Value })
	spread.Mean, _ = new(big.Rat).SetFrac(&sum, d.Total).Float64()
	return spread
}

func chance(exact *big.Rat) Chance {
	rounded, _ := exact.Float64()
	return Chance{Probability: rounded, Fraction: exact.String()}
}
