package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Amount is what an effect adds to a roll: a whole number, or dice.
type Amount struct{ dice.Expression }

// Flat returns an amount with no dice.
func Flat(n int) Amount { return Amount{dice.Expression{Bonus: n}} }

// MarshalJSON writes a number, or else dice as text.
func (a Amount) MarshalJSON() ([]byte, error) {
	if a.HasDice() {
		return jsondoc.Encode(a.String())
	}
	return []byte(a.String()), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (a *Amount) UnmarshalJSON(doc []byte) (err error) {
	text := string(doc)
	if strings.HasPrefix(text, `"`) {
		if err := json.Unmarshal(doc, &text); err != nil {
			return err
		}
	}
	a.Expression, err = dice.ParseAmount(text)
	return err
}

// Modifiers are what a roll gains from its roller's effects, and from the command.
type Modifiers struct {
	// Dice are rolled after the roll's own, in this order.
	Dice  []ExtraDice
	Terms []Term
}

// ExtraDice are dice with no bonus, and the name of what brings them.
type ExtraDice struct {
	Label string
	Dice  dice.Expression
}

// Modifiers returns those of c's next roll of this name. Only the first gets the
// command's, so call it before the roll is thrown. Only a roll that is among
// [Effects.Sums] gets dice.
func (p *Play) Modifiers(c *Combatant, rollName string) (m Modifiers) {
	for i := range c.Effects {
		e := &c.Effects[i]
		if amount, ok := e.Modifiers[rollName]; ok && (e.Preset == "" || c.Preset(e.Preset) == e) {
			m.Add(e.Name, amount.Expression)
		}
	}
	if sent := p.sentModifier(c, rollName); sent != 0 {
		m.Terms = append(m.Terms, Term{"modifier", sent})
	}
	return m
}

func (p *Play) sentModifier(c *Combatant, rollName string) int {
	value, _ := p.job.command.Modifiers.Get(p.nextRoll(Key{c.ID, rollName}))
	return value
}

// Add adds dice, a constant or both.
func (m *Modifiers) Add(label string, amount dice.Expression) {
	if amount.HasDice() {
		m.Dice = append(m.Dice, ExtraDice{label, amount.Plus(-amount.Bonus)})
	}
	if amount.Bonus != 0 {
		m.Terms = append(m.Terms, Term{label, amount.Bonus})
	}
}

// DiceAfter returns a roll's own dice with the extra ones, but none of the terms.
func (m Modifiers) DiceAfter(own dice.Expression) dice.Expression {
	for _, extra := range m.Dice {
		own = own.And(extra.Dice)
	}
	return own
}

// Listed returns the terms for a roll's record. Extra dice are named by a term of
// 0, as their faces are counted among the roll's dice.
func (m Modifiers) Listed() (terms []Term) {
	for _, extra := range m.Dice {
		terms = append(terms, Term{Label: fmt.Sprintf("%s (%s)", extra.Label, extra.Dice)})
	}
	return append(terms, m.Terms...)
}

// String writes them to follow a roll's own dice: " + 1d4 (Bless) - 2 (modifier)".
func (m Modifiers) String() string {
	var text strings.Builder
	for _, extra := range m.Dice {
		sign := "+"
		written, negative := strings.CutPrefix(extra.Dice.String(), "-")
		if negative {
			sign = "-"
		}
		fmt.Fprintf(&text, " %s %s (%s)", sign, written, extra.Label)
	}
	return text.String() + Spell(m.Terms)
}

// Working writes how the dice of [Modifiers.DiceAfter] add up: "12 + 3 (Bless)".
func (m Modifiers) Working(own dice.Expression, rolled []dice.Die) string {
	text := own.Working(rolled)
	rolled = rolled[own.Hand().Count():]
	for _, extra := range m.Dice {
		faces := extra.Dice.Working(rolled)
		if text != "" && !strings.HasPrefix(faces, "-") {
			faces = "+ " + faces
		}
		text = strings.TrimSpace(fmt.Sprintf("%s %s (%s)", text, faces, extra.Label))
		rolled = rolled[extra.Dice.Hand().Count():]
	}
	return text
}

// working writes how any dice, the roll's own terms and these make a sum, which
// counts as total.
func (m Modifiers) working(own dice.Expression, rolled []dice.Die, terms []Term, sum, total int) string {
	text := strconv.Itoa(sum)
	if terms = slices.Concat(terms, m.Terms); len(rolled) > 0 && len(rolled)+len(terms)+len(m.Dice) > 1 {
		text = m.Working(own, rolled) + Spell(terms) + " = " + text
	}
	if total != sum {
		text += ", which counts as " + strconv.Itoa(total)
	}
	return text
}

// BonusThisRound is a [Preset.Make] that adds the preset's amount to a roll. With it a
// player can adjust a roll that another's command brings, and that nobody asks about.
func BonusThisRound(roll string) func(*Combatant, int) Effect {
	return func(_ *Combatant, amount int) Effect {
		return Effect{Modifiers: map[string]Amount{roll: Flat(amount)}, Rounds: 1}
	}
}
