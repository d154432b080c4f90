package dnd5e

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// settle gives the attack what the sentence has said.
func (a *action) settle() {
	s := &a.now
	started := a.takeHold()
	a.lastTie = cmp.Or(s.tie, a.lastTie)
	if s.inAddition && s.conditions == nil {
		s.tie = a.lastTie
	}
	timed := s.isTimed()
	switch {
	case s.ifHeld && !started, s.tie != untied && !started && (timed || s.size != nil || s.gate != nil && !a.holdsAfter(s.gate)):
		a.leave() // it befalls only some captives, or only for a time
	case s.tie == toGrapple && a.Hold != nil:
		a.takeLasting(&a.Hold.Conditions, &a.Hold.Ongoing)
	case s.tie == toSwallow && a.Swallow != nil:
		a.takeLasting(&a.Swallow.Conditions, &a.Swallow.Ongoing)
	case s.tie == untied && s.conditions != nil && s.damage == nil && s.when == "":
		a.takeRider(s.conditions, s.until)
	case s.conditions != nil || s.damage != nil || s.when != "" || s.size != nil || timed:
		a.leave()
	}
}

// takeHold starts the grapple or the swallow that the sentence tells of, and reports whether it did.
func (a *action) takeHold() (started bool) {
	s := &a.now
	size := cmp.Or(s.maxSize(), a.size)
	switch {
	case s.grapples && a.Hold == nil && !s.ifHeld && !s.swallows:
		a.Hold = &rules.Hold{MaxSize: size, InsteadOfDamage: s.instead, Attaches: s.attaches, Save: s.save()}
		started = true
		if s.optional && !s.instead {
			a.leave()
		}
	case s.swallows && a.Swallow == nil && !s.grapples && (s.gate == nil || a.ToHit != nil && !s.ifHeld):
		held := a.OnlyHeld || s.ifHeld
		a.Swallow = &rules.Swallow{MaxSize: size, Save: s.save(), Engulfs: !held && s.gate == nil && a.Hold == nil, Conditions: []string{}}
		started = true
		if !held && s.gate == nil && !s.engulfs && a.Save == nil {
			// It is not clear that every hit swallows, so only someone already grappled is.
			a.Swallow.Engulfs = false
			a.leave()
		}
	case s.grapples || s.swallows || s.instead:
		a.leave()
		*s = sentence{index: s.index}
	}
	switch {
	case s.escapeDC == nil:
	case a.Hold != nil && a.Hold.EscapeDC == nil:
		a.Hold.EscapeDC = s.escapeDC
	case a.Swallow != nil && started:
		a.Swallow.EscapeDC = s.escapeDC
	case a.Hold != nil || s.conditions == nil: // otherwise it is the rider's
		a.leave()
	}
	return started
}

// takeLasting gives a hold the conditions and the damage that the sentence ties to it.
func (a *action) takeLasting(conditions *[]string, ongoing **rules.Ongoing) {
	s := &a.now
	others := slices.DeleteFunc(slices.Clone(s.conditions), func(c string) bool { return slices.Contains(rules.HoldConditions, c) })
	if s.isTimed() {
		a.leave() // it is not clear which of the conditions end sooner
	} else {
		*conditions = importer.Among(rules.HoldConditions, append(*conditions, s.conditions...))
		if len(others) > 0 && s.tie == toGrapple {
			a.takeRider(others, new(rules.HoldEnds))
		} else if len(others) > 0 {
			a.leave()
		}
	}
	switch {
	case s.damage != nil && s.when != "" && *ongoing == nil:
		*ongoing = &rules.Ongoing{When: s.when, Damage: s.damage}
	case s.damage != nil && s.when == "" && s.landing && !s.proviso && s.gate == nil:
		a.Damage = append(a.Damage, s.damage...)
	case s.damage != nil || s.when != "":
		a.leave()
	}
}

// takeRider gives the attack its one rider.
func (a *action) takeRider(conditions []string, until *rules.Until) {
	s := &a.now
	known := importer.Among(rules.SheetConditions, conditions)
	// After a sentence that was not understood, it may be telling of some other case.
	adrift := !s.landing && !s.proviso && s.gate == nil && s.tie == untied && s.index > 0 && a.partly[s.index-1]
	if a.Rider != nil || adrift || len(known) == 0 || !a.struck && !a.holds() {
		a.leave()
		return
	}
	if len(known) < len(conditions) {
		a.leave()
	}
	a.Rider, a.riderSentence = &rules.Rider{Conditions: known, Until: until, Rounds: s.rounds}, s.index
	if until == nil || *until != rules.HoldEnds { // otherwise the hold's own size and save decide
		a.Rider.MaxSize, a.Rider.Save = s.maxSize(), s.save()
	}
	if a.Hold == nil {
		a.Rider.EscapeDC = s.escapeDC
	}
}
