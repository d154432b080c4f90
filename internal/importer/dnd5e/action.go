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
	sizeSentence    int
	limbs, capacity int
	lastTie         tie

	struck bool // the target line is over
	// otherSave is set by a saving throw that the sheet cannot make, and
	// offTrack by a label under which effects do not simply follow a hit.
	otherSave, offTrack bool
	ranOn               bool // into another attack, whose name was not found
}

// tie is what an effect lasts as long as.
type tie int

const (
	untied tie = iota
	toGrapple
	toSwallow
)

// sentence is what one sentence has said so far. It takes effect at the full
// stop, since its parts come in any order.
type sentence struct {
	index int
	rest  string // what follows the phrase being read

	landing  bool // it tells what a hit or a failed save does
	joined   bool // a comma or an "and" has come since the grapple or the swallow
	stranger bool // its subject is no longer the target
	// proviso is set by an "if" that was understood, and inProviso until its comma.
	proviso, inProviso bool
	size               *rules.Size
	ifHeld             bool

	grapples, optional, instead bool
	escapeDC                    *int
	swallows                    bool
	swallowSave                 *rules.Save

	tie        tie
	inAddition bool
	conditions []string
	damage     rules.Damage
	when       rules.Moment
}

func readAction(e entry, body anatomy) *action {
	a := &action{Attack: rules.NewAttack("", e.name), body: body}
	if e.isAction() {
		a.read(e)
	}
	return a
}

func (a *action) read(e entry) {
	if e.section == bonusActions || strings.EqualFold(e.limit, "bonus action") {
		a.Cost = rules.BonusAction
	}
	a.sentences = sentences(e.text)
	a.partly = make([]bool, len(a.sentences))
	for i, text := range a.sentences {
		a.now = sentence{index: i}
		a.readPhrases(strings.ToLower(text))
		a.takeHold()
		a.takeLastingEffects()
	}

	if a.Cost == rules.OneAttack && !attackRoll.MatchString(strings.ToLower(e.text)) {
		a.Cost = rules.WholeAction
	}
	if !a.rolls() && a.otherSave {
		a.Hold = nil // it would always land
	}
	if a.Hold != nil {
		a.Hold.Limbs = cmp.Or(a.limbs, a.body.counts[noun(e.name)], 1)
	}
	if a.Swallow != nil {
		const noLimit = 99
		a.Swallow.Capacity = cmp.Or(a.capacity, noLimit)
	}
	if a.size != nil && !a.holds() {
		a.partly[a.sizeSentence] = true
	}
}

// movesItsTarget are the actions whose damage means nothing without the map.
var movesItsTarget = pattern(`(?i)\bengulf|\bthrown\b`)

func (a *action) isAttack() bool {
	return a.ToHit != nil || a.holds() ||
		a.Save != nil && len(a.Damage) > 0 && !slices.ContainsFunc(a.sentences, movesItsTarget.MatchString)
}

func (a *action) holds() bool { return a.Hold != nil || a.Swallow != nil }

func (a *action) rolls() bool { return a.ToHit != nil || a.Save != nil }

// affectsTarget reports whether an effect named now befalls the target
// whenever the attack lands.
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

// takeHold starts the grapple or the swallow that the sentence tells of.
func (a *action) takeHold() {
	s := &a.now
	size := cmp.Or(s.size, a.size)
	switch {
	case s.grapples && a.Hold == nil && !s.ifHeld && !s.swallows:
		a.Hold = &rules.Hold{MaxSize: size, InsteadOfDamage: s.instead}
		if s.optional && !s.instead {
			a.leave()
		}
	case s.swallows && a.Swallow == nil && !s.grapples:
		a.Swallow = &rules.Swallow{MaxSize: size, Save: s.swallowSave, Conditions: []string{}}
		// Without a save, the rules swallow only someone already grappled.
		if !a.OnlyHeld && !s.ifHeld && s.swallowSave == nil {
			a.leave()
		}
	case s.grapples || s.swallows || s.size != nil || s.ifHeld || s.instead:
		a.leave()
		*s = sentence{index: s.index}
	}
	if s.escapeDC != nil && a.Hold != nil && a.Hold.EscapeDC == nil {
		a.Hold.EscapeDC = s.escapeDC
	} else if s.escapeDC != nil {
		a.leave()
	}
}

// takeLastingEffects gives a hold the conditions and the damage that the
// sentence ties to it.
func (a *action) takeLastingEffects() {
	s := &a.now
	a.lastTie = cmp.Or(s.tie, a.lastTie)
	if s.inAddition && s.conditions == nil {
		s.tie = a.lastTie
	}
	var conditions *[]string
	var ongoing **rules.Ongoing
	switch {
	case s.tie == toGrapple && a.Hold != nil:
		conditions, ongoing = &a.Hold.Conditions, &a.Hold.Ongoing
	case s.tie == toSwallow && a.Swallow != nil:
		conditions, ongoing = &a.Swallow.Conditions, &a.Swallow.Ongoing
	default:
		if s.conditions != nil || s.damage != nil || s.when != "" {
			a.leave()
		}
		return
	}
	if len(among(rules.HoldConditions, s.conditions)) < len(s.conditions) {
		a.leave()
	}
	*conditions = among(rules.HoldConditions, append(*conditions, s.conditions...))
	switch {
	case s.damage != nil && s.when != "" && *ongoing == nil:
		*ongoing = &rules.Ongoing{When: s.when, Damage: s.damage}
	case s.damage != nil && s.when == "" && s.landing && !s.proviso:
		a.Damage = append(a.Damage, s.damage...)
	case s.damage != nil || s.when != "":
		a.leave()
	}
}
