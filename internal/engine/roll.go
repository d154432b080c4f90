package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Roll is dice that a rule needs. The rule sees only their reading, of type R,
// which is what lets odds branch on a few readings and not on every face.
type Roll[R comparable] struct {
	Who  *Combatant
	Name string
	Rule string
	Hand dice.Hand
	Read dice.Reader[R]
	// Shortcut, if set, is a way to enter the roll other than its faces.
	Shortcut *Shortcut[R]
	// Whole is what the roll adds up, bonuses included, if it can be entered as a total.
	Whole dice.Expression
	// Describe words what is to be rolled, for prompts and for entries that do
	// not fit: "Marius rolls 6 dice here: Strength 3 + Brawl 3". It must tell
	// nothing of another combatant's sheet.
	Describe func() string
	// Report explains the roll to a reader who sees Who.
	Report func(v Sight, t Throw[R]) Report
	// Private rolls are left out altogether for other readers, because their
	// being made at all tells something of the sheet.
	Private bool

	// sum is set for the roll of a [Sum].
	sum *dice.Expression
	// gap is set for a roll whose dice are not known.
	gap *Gap
}

// Shortcut reads an entry of one form. Read returns an error, which says what
// would fit, for a value that does not.
type Shortcut[R comparable] struct {
	Form string
	Read func(Entry) (R, error)
	// Most, if set, is the highest number that may be entered. One that a waiting
	// command has already taken stands.
	Most int
	// TakesNatural is set if Read heeds [Entry.Natural].
	TakesNatural bool
}

// Throw is a roll that has been made.
type Throw[R comparable] struct {
	Reading R
	// Dice are for words only, never for a decision: odds leave them out.
	Dice []dice.Die
	// ByShortcut is set when the roll was entered without faces.
	ByShortcut bool
}

// countRoll counts c's next roll of this name as made, with or without dice.
func (p *Play) countRoll(c *Combatant, rollName string) {
	// Exploring notes only the rolls that something is known of, or paths that
	// differ in nothing else could not be merged.
	key := Key{c.ID, rollName}
	if in := &p.job.command.Inputs; p.ledger.Thrown.Has(key) || in.Dice.Has(key) || in.Modifiers.Has(key) {
		p.thrown += key.line()
	}
}

func (k Key) line() string { return "\t" + k.Combatant + " " + k.Name + "\n" }

// nextRoll returns the key of the next roll of a name. From the second on they
// are numbered, so that nothing sent ahead can match them.
func (p *Play) nextRoll(key Key) Key {
	if p.thrown == "" {
		return key
	}
	return key.numbered(strings.Count(p.thrown, key.line()))
}

func (k Key) numbered(earlier int) Key {
	if earlier > 0 {
		k.Name += "#" + strconv.Itoa(earlier+1)
	}
	return k
}

func (p *Play) keyOf(roll AnyRoll) Key { return p.nextRoll(roll.key()) }

// Throw returns the roll's result: as entered, as the server rolls it, or once
// someone has answered a prompt for it.
func (r Roll[R]) Throw(p *Play) Throw[R] {
	if !r.lacksDice() {
		if source := p.Sample(r.Who, r.Name); source != nil {
			return Throw[R]{Reading: r.Read.Draw(r.Hand, source)}
		}
	}
	return r.throw(p)
}

func (r Roll[R]) throw(p *Play) (t Throw[R]) {
	p.Together(&r)
	if entry, known := p.entryFor(&r); known {
		t = r.read(entry)
	} else {
		t.Reading, _ = p.driver.read(p, &r).(R)
	}
	p.countRoll(r.Who, r.Name)
	return t
}

// AnyRoll is a *[Roll] of any reading.
type AnyRoll interface {
	Readings
	key() Key
	hand() dice.Hand
	lacksDice() bool
	misfit(Entry) (field, why string)
	unreadable(Entry) (field, why string)
	await(p *Play, why string)
	publish(p *Play, t Thrown)
}

// Together makes several rolls at once: their prompts open together, and every
// entry is checked before the server rolls anything. The rule then calls Throw
// on each for its result.
func (p *Play) Together(rolls ...AnyRoll) {
	for _, roll := range rolls {
		p.gather(roll)
	}
	p.waitIfAsked()
	p.driver.roll(p, rolls)
}

// gather checks a roll's entry, opens its prompt, or leaves it to the server.
func (p *Play) gather(roll AnyRoll) {
	key := p.keyOf(roll)
	if t, settled := p.ledger.Thrown.Get(key); settled {
		if t.Entry == nil {
			return
		}
		if field, why := roll.misfit(*t.Entry); why != "" && p.job.answered.asksFor(DicePrompt, key) {
			panic(stop{fault.At("/roll/"+field, "%s", why)})
		}
		if _, why := roll.unreadable(*t.Entry); why != "" {
			panic(stop{errRulesChanged})
		}
		return
	}
	entry, sent := p.job.command.Dice.Get(key)
	if !sent {
		manual := p.State.Combatant(key.Combatant).Dice == ManualDice && p.Settings.ManualDice != Nobody
		if manual || roll.lacksDice() {
			roll.await(p, "")
		}
		return
	}
	if field, why := roll.misfit(entry); why != "" {
		p.refuseUnlessCommitted(fault.Pointer("dice", key.Combatant, key.Name, field), why)
		roll.await(p, why)
	} else {
		p.driver.entered(p, key, entry)
	}
}

// entryFor returns what a gathered roll shows, unless it is left to chance.
func (p *Play) entryFor(roll AnyRoll) (Entry, bool) {
	key := p.keyOf(roll)
	if t, settled := p.ledger.Thrown.Get(key); settled {
		if t.Entry == nil {
			return Entry{}, false
		}
		return *t.Entry, true
	}
	entry, sent := p.job.command.Dice.Get(key)
	if !sent {
		return entry, false
	}
	_, why := roll.misfit(entry)
	return entry, why == ""
}

// Count returns the distribution of the roll's readings.
func (r *Roll[R]) Count(afford func(faces int) error) (*dice.Distribution[any], error) {
	d, err := dice.Count(r.Hand, r.Read, afford)
	if err != nil {
		return nil, err
	}
	boxed := &dice.Distribution[any]{Values: make([]any, len(d.Values)), Weights: d.Weights, Total: d.Total}
	for i, reading := range d.Values {
		boxed.Values[i] = reading
	}
	return boxed, nil
}

// Sum returns the dice of a roll that only adds them up, and otherwise nil.
func (r *Roll[R]) Sum() *dice.Expression { return r.sum }

func (r *Roll[R]) key() Key { return Key{r.Who.ID, r.Name} }

func (r *Roll[R]) hand() dice.Hand { return r.Hand }

func (r *Roll[R]) lacksDice() bool { return r.gap != nil }

func (r *Roll[R]) forms() []string {
	switch {
	case r.Shortcut == nil:
		return []string{AsFaces}
	case r.gap != nil:
		return []string{r.Shortcut.Form}
	}
	return []string{AsFaces, r.Shortcut.Form}
}

func (r *Roll[R]) misfit(e Entry) (field, why string) {
	if field, why = r.unreadable(e); why == "" && field != AsFaces && r.Shortcut.Most > 0 && e.Number > r.Shortcut.Most {
		why = fmt.Sprintf("%s; that can show at most %d %s, not %d", r.Describe(), r.Shortcut.Most, field, e.Number)
	}
	return field, why
}

func (r *Roll[R]) unreadable(e Entry) (field, why string) {
	switch field = e.form(); {
	case !slices.Contains(r.forms(), field):
		return field, fmt.Sprintf("%s; enter it as %s, not as %s", r.Describe(), either(r.forms()), field)
	case e.Natural != 0 && !r.Shortcut.TakesNatural:
		return naturalField, r.Describe() + "; that has no natural die, so enter the total alone"
	case field != AsFaces:
		if _, err := r.Shortcut.Read(e); err != nil {
			return field, err.Error()
		}
		return field, ""
	case len(e.Faces) != r.Hand.Count():
		return field, fmt.Sprintf("%s; send that many faces (%d), not %d", r.Describe(), r.Hand.Count(), len(e.Faces))
	}
	for _, die := range r.Hand.Showing(e.Faces) {
		if die.Face < 1 || die.Face > die.Sides {
			return field, fmt.Sprintf("a d%d shows 1 to %d, not %d", die.Sides, die.Sides, die.Face)
		}
	}
	return field, ""
}

func (r *Roll[R]) await(p *Play, why string) {
	earlier := strings.Count(p.thrown, r.key().line())
	prompt := Prompt{Kind: DicePrompt, Name: r.Name, Rule: r.Rule, Private: r.Private, Earlier: earlier}
	if r.gap != nil {
		r.awaitTotal(p, prompt, why)
		return
	}
	p.await(r.Who, prompt, why, func(Sight) PromptContent {
		hand := slices.DeleteFunc(slices.Clone(r.Hand), func(g dice.Group) bool { return g.Count == 0 })
		text := "Waiting for dice: " + r.Describe() + "."
		if strings.HasPrefix(why, r.Describe()) {
			text = "Waiting for dice." // why follows, and says the rest
		}
		return PromptContent{Text: text, Dice: hand, Accepts: r.forms(), Range: r.likelyEntries()}
	})
}

func (r *Roll[R]) likelyEntries() *Range {
	switch {
	case r.Shortcut == nil:
	case r.Shortcut.Most > 0:
		return &Range{0, r.Shortcut.Most}
	case r.Whole.HasDice():
		least, most := r.Whole.Bounds()
		return &Range{least, most}
	}
	return nil
}

// read takes an entry that is known to fit.
func (r *Roll[R]) read(e Entry) Throw[R] {
	if e.Faces == nil {
		reading, _ := r.Shortcut.Read(e)
		return Throw[R]{Reading: reading, ByShortcut: true}
	}
	rolled := r.Hand.Showing(e.Faces)
	return Throw[R]{Reading: r.Read.Read(rolled), Dice: rolled}
}
