package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// Damage describes one roll that deals several kinds of damage at once. Odds
// branch on its total alone, and not on every mix of the kinds.
type Damage struct {
	Who, Victim *Combatant
	Name, Rule  string
	// Parts each count as at least 0. Who's [Modifiers] go to the first.
	Parts []Part
	// Adjust, if set, lets the game add to those, or multiply them.
	Adjust func(*Modifiers)
	// Through returns how much the victim takes, of all that was rolled of one kind.
	Through func(kind string, rolled int) int
	// IfBlank, if set, is called when every part comes to 0. Odds then tell that
	// from damage which was all stopped.
	IfBlank func()
	// Like, if set, is a key as for [Merge]: odds count the dice once for all the paths that share it.
	Like any
	// Purpose, if set, follows "for" in the sentence.
	Purpose string
}

// Part is dice, or a constant, of one kind of damage.
type Part struct {
	Kind string
	Dice dice.Expression
	// Called, if set, is the part's own type, where Kind is one that it counts as.
	Called string
}

func (p Part) name() string { return cmp.Or(p.Called, p.Kind) }

// Dealt is the damage of one kind, as rolled and as taken.
type Dealt struct {
	Kind           string
	Rolled, Amount int
}

// Throw makes the roll, if it has dice, and counts the [Play.Harm]. The kinds are
// for words only, never for a decision: odds leave them out.
func (d Damage) Throw(p *Play) (total int, kinds []Dealt) {
	if len(d.Parts) == 0 {
		return 0, nil
	}
	modifiers := p.Modifiers(d.Who, d.Name)
	if d.Adjust != nil {
		d.Adjust(&modifiers)
	}
	if modifiers.Dice != nil || slices.ContainsFunc(d.Parts, func(part Part) bool { return part.Dice.HasDice() }) {
		if source := p.Sample(d.Who, d.Name); source != nil {
			return d.draw(p, modifiers, source), nil
		}
	}
	roll := d.roll(modifiers)
	// With no dice it is no roll, and uses up nothing but a modifier.
	if len(roll.Hand) > 0 || p.sentModifier(d.Who, d.Name) != 0 {
		defer p.countRoll(d.Who, d.Name)
	}
	var t Throw[int]
	if len(roll.Hand) == 0 {
		p.driver.entered(p, roll.key().diceless(), Entry{Form: AsTotal})
		if terms := roll.modifiers.Terms; terms != nil {
			p.Explain(d.Rule, d.Who, func() string {
				return fmt.Sprintf("%s has a modifier of %+d on damage that needs no roll: %s%s.", d.Who, SumOf(terms), d.Parts[0].Dice, Spell(terms))
			})
		}
	} else {
		p.Together(roll)
		entry, known := p.entryFor(roll)
		if !known {
			harm, isHarm := roll.chance(p).(Harm)
			if harm.Amount > 0 {
				p.harms = append(p.harms, harm)
			}
			d.noteBlank(!isHarm)
			return harm.Amount, nil
		}
		t = roll.read(entry)
	}
	sums := roll.byKind(t)
	d.noteBlank(slices.Max(sums) == 0)
	for i, rolled := range sums {
		dealt := Dealt{roll.kinds[i], rolled, d.Through(roll.kinds[i], rolled)}
		p.Harm(d.Victim, dealt.Kind, dealt.Amount)
		total, kinds = total+dealt.Amount, append(kinds, dealt)
	}
	return total, kinds
}

// ThrowAtPart is [Damage.Throw] at something that the victim has, such as a limb
// or a shield. Odds count no harm to the victim itself.
func (d Damage) ThrowAtPart(p *Play) (total int) {
	before := len(p.harms)
	total, _ = d.Throw(p)
	p.harms = p.harms[:before]
	return total
}

func (d *Damage) noteBlank(blank bool) {
	if blank && d.IfBlank != nil {
		d.IfBlank()
	}
}

func (d *Damage) appendKinds(kinds []string) []string {
	for _, part := range d.Parts {
		if !slices.Contains(kinds, part.Kind) {
			kinds = append(kinds, part.Kind)
		}
	}
	return kinds
}

// diceless is where the ledger notes damage that needed no roll, so that no later
// answer brings it a modifier.
func (k Key) diceless() Key { return Key{k.Combatant, k.Name + "#0"} }

// damageRoll has a reading only when it is entered as a total. Its dice are added
// up by byKind in play, and by Count for odds.
type damageRoll struct {
	Roll[int]
	damage    Damage
	modifiers Modifiers
	kinds     []string
}

func (d Damage) roll(modifiers Modifiers) *damageRoll {
	r := &damageRoll{damage: d, modifiers: modifiers, kinds: d.appendKinds(nil)}
	r.Roll = Roll[int]{
		Who: d.Who, Name: d.Name, Rule: d.Rule, Read: func(int, dice.Die) int { return 0 }, Describe: r.describe, Report: r.report,
	}
	for i := range d.Parts {
		whole := r.whole(i)
		r.Hand, r.Whole = append(r.Hand, whole.Hand()...), r.Whole.And(whole)
	}
	if !slices.ContainsFunc(d.Parts, func(part Part) bool { return part.name() != d.Parts[0].name() }) {
		r.Shortcut = totalOfOneKind
	}
	return r
}

var totalOfOneKind = &Shortcut[int]{Form: AsTotal, Read: func(e Entry) (int, error) { return max(e.Number, 0), nil }}

// whole returns one part's dice, with any modifiers.
func (r *damageRoll) whole(part int) dice.Expression {
	m := r.modifiersOf(part)
	return m.DiceAfter(r.damage.Parts[part].Dice).Plus(SumOf(m.Terms))
}

func (r *damageRoll) modifiersOf(part int) Modifiers {
	if part == 0 {
		return r.modifiers
	}
	return Modifiers{}
}

// byPart shares the dice out, and adds each part up.
func (r *damageRoll) byPart(rolled []dice.Die, visit func(part int, own []dice.Die, sum int)) {
	for i := range r.damage.Parts {
		e := r.whole(i)
		own := rolled[:e.Hand().Count()]
		visit(i, own, dice.Reader[dice.Tally](e.Tally).Read(own).Sum+e.Bonus)
		rolled = rolled[len(own):]
	}
}

func (r *damageRoll) byKind(t Throw[int]) []int {
	if t.ByShortcut {
		return []int{t.Reading}
	}
	sums := make([]int, len(r.kinds))
	r.byPart(t.Dice, func(part int, _ []dice.Die, sum int) {
		sums[slices.Index(r.kinds, r.damage.Parts[part].Kind)] += max(sum, 0)
	})
	return sums
}

func (r *damageRoll) describe() string {
	parts := make([]string, len(r.damage.Parts))
	for i, part := range r.damage.Parts {
		parts[i] = r.whole(i).String() + " " + part.name()
	}
	text := fmt.Sprintf("%s rolls %s damage", r.Who, series(parts, "and"))
	if r.damage.Purpose != "" {
		text += " for " + r.damage.Purpose
	}
	return text
}

func (r *damageRoll) report(_ Sight, t Throw[int]) Report {
	report, workings := Report{Total: new(0)}, []string{strconv.Itoa(t.Reading)}
	terms := make([][]Term, len(r.damage.Parts))
	for i, part := range r.damage.Parts {
		terms[i] = Terms(Term{"bonus", part.Dice.Bonus})
		report.Terms = slices.Concat(report.Terms, terms[i], r.modifiersOf(i).Listed())
		report.Expression += "+" + r.whole(i).String()
	}
	report.Expression = strings.ReplaceAll(report.Expression[1:], "+-", "-")
	for _, sum := range r.byKind(t) {
		*report.Total += sum
	}
	if !t.ByShortcut {
		workings = nil
		r.byPart(t.Dice, func(part int, own []dice.Die, sum int) {
			workings = append(workings, r.modifiersOf(part).working(r.damage.Parts[part].Dice, own, terms[part], sum, max(sum, 0)))
		})
	}
	report.Text = r.describe() + ": " + strings.Join(workings, "; ") + "."
	return report
}
