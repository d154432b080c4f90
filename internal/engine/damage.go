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

// draw is Throw for a [Play.Sample].
func (d *Damage) draw(p *Play, modifiers Modifiers, source dice.Source) (total int) {
	r, blank := damageRoll{damage: *d, modifiers: modifiers}, true
	for first, part := range d.Parts {
		isOfKind := func(other Part) bool { return other.Kind == part.Kind }
		if slices.IndexFunc(d.Parts, isOfKind) < first {
			continue
		}
		rolled := 0
		for i := range d.Parts {
			if whole := r.whole(i); isOfKind(d.Parts[i]) {
				rolled += max(whole.Draw(source), 0)
			}
		}
		total, blank = total+d.Through(part.Kind, rolled), blank && rolled == 0
	}
	p.Harm(d.Victim, "", total)
	d.noteBlank(blank)
	return total
}

// chance returns a reading of a roll that has no entry.
func (r *damageRoll) chance(p *Play) any {
	if r.damage.Like == nil {
		return p.driver.read(p, r)
	}
	return Merge(p, r.damage.Like, func() any { return p.driver.read(p, r) })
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
	r := &damageRoll{damage: d, modifiers: modifiers}
	r.Roll = Roll[int]{
		Who: d.Who, Name: d.Name, Rule: d.Rule, Read: func(int, dice.Die) int { return 0 }, Describe: r.describe, Report: r.report,
	}
	for i, part := range d.Parts {
		whole := r.whole(i)
		r.Hand, r.Whole = append(r.Hand, whole.Hand()...), r.Whole.And(whole)
		if !slices.Contains(r.kinds, part.Kind) {
			r.kinds = append(r.kinds, part.Kind)
		}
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

// Count returns the distribution of the roll's [Harm].
func (r *damageRoll) Count(afford func(faces int) error) (*dice.Distribution[any], error) {
	split := &Split{kinds: r.kinds, each: slices.Repeat([]*dice.Distribution[int]{dice.Certain(0)}, len(r.kinds))}
	most := 0
	for i, part := range r.damage.Parts {
		e, kind := r.whole(i), slices.Index(r.kinds, part.Kind)
		sums, err := e.Sums(afford)
		if err != nil {
			return nil, err
		}
		// Each kind's spread will set this part against all the others.
		if err := afford(len(r.kinds) * most * len(sums.Values)); err != nil {
			return nil, err
		}
		most += len(sums.Values)
		split.each[kind] = dice.Sum(split.each[kind], dice.Map(sums, func(sum int) int { return max(sum, 0) }))
	}
	blank := r.chanceOfBlank(split.each)
	for i, kind := range r.kinds {
		split.each[i] = dice.Map(split.each[i], func(rolled int) int { return r.damage.Through(kind, rolled) })
	}
	if split.total = split.allBut(-1); len(r.kinds) > 1 {
		if err := afford(split.Effort()); err != nil {
			return nil, err
		}
	}
	return withBlank(blank, dice.Map(split.total, func(total int) any {
		if len(r.kinds) == 1 {
			return Harm{Combatant: r.damage.Victim.ID, Kind: r.kinds[0], Amount: total}
		}
		return Harm{Combatant: r.damage.Victim.ID, Amount: total, Split: split}
	})), nil
}

// Split is how a roll's total is made up of several kinds of damage.
type Split struct {
	kinds []string
	each  []*dice.Distribution[int]
	total *dice.Distribution[int]
}

// Has reports whether the roll deals this kind.
func (s *Split) Has(kind string) bool { return s != nil && slices.Contains(s.kinds, kind) }

// Share returns the distribution of one of its kinds, given that of the total.
func (s *Split) Share(kind string, totals *dice.Distribution[int]) *dice.Distribution[int] {
	i := slices.Index(s.kinds, kind)
	return dice.Given(s.each[i], s.allBut(i), s.total, totals)
}

// Effort is about as many faces as could be tried in the time that Share takes.
func (s *Split) Effort() int {
	totals := len(s.total.Values)
	return totals * (10 + totals/4)
}

func (s *Split) allBut(kind int) *dice.Distribution[int] {
	if len(s.each) == 1 && kind != 0 {
		return s.each[0]
	}
	sum := dice.Certain(0)
	for i, each := range s.each {
		if i != kind {
			sum = dice.Sum(sum, each)
		}
	}
	return sum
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
