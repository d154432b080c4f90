package dnd5e

import (
	"cmp"
	"slices"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// action is an entry on its way to being an attack.
type action struct {
	rules.Attack
	body      anatomy
	sentences []string
	partly    []bool // which of them have something unread
	now       sentence

	// What was said about a hold or a swallow, perhaps ahead of it.
	size            *rules.Size
	limbs, capacity int
	lastTie         tie
	// keepsGrapple is set by an engulfing, unless the grapple is said to end.
	keepsGrapple  bool
	riderSentence int

	borrowed rules.Damage // from the attack that it is made with
	struck   bool         // the target line is over
	// called is a further save whose failure is still to be told, and failed one that now governs.
	called, failed *gate
	gates          []*gate
	// otherSave is set by a roll that the sheet cannot make, and
	// offTrack by a label under which effects do not simply follow a hit.
	otherSave, offTrack bool
	ranOn               bool // into another attack, whose name was not found
}

// maxSentence is longer than real ones. The time to read one grows with its square.
const maxSentence = 1000

func readAction(e entry, body anatomy) *action {
	a := &action{Attack: rules.NewAttack("", e.name), body: body}
	if e.isAction() {
		a.read(e)
	}
	return a
}

func (a *action) read(e entry) {
	a.sentences = sentences(e.text)
	a.partly = make([]bool, len(a.sentences))
	for i, text := range a.sentences {
		a.now = sentence{index: i, gate: a.failed}
		if len(text) > maxSentence {
			a.offTrack = true
			a.leave()
		} else if text = a.body.anonymous(standard(text)); a.ranOn || !a.readRemark(text) {
			a.readPhrases(text)
			a.settle()
		}
	}
	a.finishHold()
	a.finishSwallow()
	a.finishRider()
	for _, g := range a.gates {
		a.partly[g.sentence] = a.partly[g.sentence] || !a.decides(g)
	}
	for _, trait := range a.body.traits {
		if a.holds() && mentions(trait, a.Name) {
			a.readTrait(trait)
		}
	}

	switch {
	case e.section == legendaryActions:
		a.Cost, a.LegendaryCost = rules.LegendaryAction, max(number(group(onlyACost, e.limit)), 1)
	case e.section == bonusActions || strings.EqualFold(e.limit, "bonus action"):
		a.Cost = rules.BonusAction
	case a.Cost == rules.OneAttack && (a.ToHit == nil || a.borrowed != nil):
		a.Cost = rules.WholeAction
	}
}

// decides reports whether anything on the sheet depends on a further save.
func (a *action) decides(g *gate) bool {
	return a.holdsAfter(g) || a.Rider != nil && a.Rider.Save == &g.save
}

func (a *action) holdsAfter(g *gate) bool {
	return a.Hold != nil && a.Hold.Save == &g.save || a.Swallow != nil && a.Swallow.Save == &g.save
}

// finishHold drops a hold that nothing could stop: its sentence was about some other grapple.
func (a *action) finishHold() {
	if !a.rolls() && (!a.OnlyHeld || a.otherSave) {
		a.Hold = nil
	}
	if a.Hold != nil {
		a.Hold.Limbs = cmp.Or(a.limbs, a.body.counts[noun(a.Name)], 1)
	}
}

func (a *action) finishSwallow() {
	if a.Swallow == nil || a.Swallow.Engulfs && !a.rolls() {
		a.Swallow = nil
		return
	}
	const noLimit = 99
	a.Swallow.Capacity = cmp.Or(a.capacity, noLimit)
	if a.keepsGrapple && !a.Swallow.Engulfs {
		a.Swallow.EscapeDC = cmp.Or(a.Swallow.EscapeDC, a.body.escapeDC)
	}
}

// finishRider leaves to the table a condition whose end was not understood.
func (a *action) finishRider() {
	r := a.Rider
	if r == nil {
		return
	}
	ends := r.Until != nil || r.Rounds != nil || r.RepeatSave || r.EscapeDC != nil || slices.Equal(r.Conditions, []string{rules.Prone})
	if !ends || !a.rolls() && !a.OnlyHeld || a.Hold == nil && r.Until != nil && *r.Until == rules.HoldEnds {
		a.Rider, a.partly[a.riderSentence] = nil, true
	}
}

var (
	// movesItsTarget are the actions whose damage means nothing without the map.
	movesItsTarget = pattern(`(?i)\bengulf|\bthrown\b`)
	binding        = []string{rules.Restrained, rules.Paralyzed, rules.Stunned}
)

func (a *action) isAttack() bool {
	binds := a.Rider != nil && slices.ContainsFunc(a.Rider.Conditions, func(c string) bool { return slices.Contains(binding, c) })
	// A legendary action that only names an attack needs none of its own: any attack can be made as one.
	return a.ToHit != nil && (a.Cost != rules.LegendaryAction || a.borrowed == nil) || a.holds() ||
		a.Save != nil && (len(a.Damage) > 0 || binds) && !slices.ContainsFunc(a.sentences, movesItsTarget.MatchString)
}

func (a *action) holds() bool { return a.Hold != nil || a.Swallow != nil }

func (a *action) rolls() bool { return a.ToHit != nil || a.Save != nil }

// affectsTarget reports whether an effect named now befalls the target
// whenever the attack lands, and any further save is failed.
func (a *action) affectsTarget() bool {
	return !a.offTrack && !a.now.stranger && (a.rolls() || !a.otherSave)
}

// leave marks the present sentence for the notes.
func (a *action) leave() { a.partly[a.now.index] = true }

func (a *action) unread() []string {
	var unread []string
	for i, text := range a.sentences {
		if a.partly[i] {
			unread = append(unread, text)
		}
	}
	return unread
}
