package dnd5e

import (
	"slices"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const conditionList = `<condition>(?:(?:,| and|, and) (?:knocked )?<condition>)*`

var (
	anyCondition = pattern(`<condition>`)
	targetsOwn   = pattern(`^(?:its|their|(?:the|that) (?:grappled |swallowed )?<target>'s)$`)
)

// holdPhrases tell of a grapple, and of what lasts as long as it or a swallow.
var holdPhrases = []phrase{
	says(`if (?:it|the <target>|that <target>) is (?:an? )?(?:(?:creature (?:that is |of size )?)?`+sizeLimit+`(?: <target>)?|`+
		`no (?:larger|bigger) than (<size>)|creature\b)( (?:and (?:is )?)?`+heldByMonster+`)?`, func(a *action, m []string) bool {
		s := &a.now
		s.proviso, s.inProviso, s.ifHeld, s.stranger = true, true, m[3] != "", false
		if size := m[1] + m[2]; size != "" {
			s.size = new(rules.Size(size))
		}
		return true
	}),
	says(`(?:if|and) <monster> (?:(?:isn't|is not) already \pL+ing (?:a|another) <target>|`+
		`(?:doesn't|does not) (?:already )?have (?:(<count>) other|another|a) <target>s? grappled)`, func(a *action, m []string) bool {
		a.limbs = max(number(m[1]), 1)
		return true
	}),

	says(`(each <target> )?`+heldByMonster+`(,? or )?`, (*action).aimAtHeld),
	says(`(?:(is|be|becomes?|has the|have the|gains? the) )?(?:also )?(`+conditionList+`)(?: conditions?)?\b(?: by (?:it\b|the \pL+))?`, (*action).suffer),
	says(`<monster> (can )?(?:grapples? (?:it|the <target>)\b|gives? (?:it|the <target>) the grappled condition)`, func(a *action, m []string) bool {
		a.now.optional = m[1] != ""
		return a.grapple()
	}),
	says(`instead of dealing damage`, func(a *action, _ []string) bool { a.now.instead = true; return true }),
	says(`\(?(?:escape dc:? ?(\d+)|dc (\d+) to escape)\)?`, func(a *action, m []string) bool {
		a.now.escapeDC = new(number(m[1] + m[2]))
		return true
	}),

	says(`(?:from|by|with|in) one of (?:its |<monster>'s )?(<count>) [\pL-]+`, (*action).countLimbs),
	says(`<monster> has (<count>) [\pL -]+, each of which can (?:grapple|hold) (?:only )?(?:one|a single) <target>(?: at a time)?`, (*action).countLimbs),
	says(`<monster> can (?:grapple|hold|have|constrict|smother) (?:only |up to |no more than )?(<count>) <target>s?(?: grappled)?`+
		`(?: (?:by|with|in) (?:this|its) \pL+)?(?: at (?:a time|one time|once)|\.$)`, (*action).countLimbs),
	says(`<monster> can grapple one <size> <target> or up to (<count>)`, (*action).countLimbs),
	says(`from (?:both|all <count>)(?: of)?(?: its| <monster>'s)?(?: front| hind)? [\pL-]+`, (*action).isGrappling),
	// The rules already keep a limb that holds someone from striking anyone else.
	says(`<monster> (?:can't|cannot) (?:(?:bite|constrict|smother|grapple)|(?:use (?:its|the same|this) \pL+|make \pL+ attacks) (?:on|against)) `+
		`(?:another <target>|other <target>s)`, (*action).isGrappling),

	says(`<monster> can \pL+ only the grappled <target> and has advantage on attack rolls to do so`, func(a *action, m []string) bool {
		return a.gainOnHeld(rules.WithAdvantage)
	}),
	says(`<monster> (?:can )?automatically hits? (?:the <target>|it) with (?:its (\pL+)|this attack)`, func(a *action, m []string) bool {
		return (m[1] == "" || sameNoun(m[1], a.Name)) && a.gainOnHeld(rules.AlwaysHits)
	}),
	says(`(?:ability )?checks (?:made )?to escape (?:this|the) grapple (?:have|are made with) disadvantage`, func(a *action, _ []string) bool {
		if a.Hold != nil {
			a.Hold.EscapeDisadvantage = true
		}
		return a.Hold != nil
	}),

	says(`until (?:this|the|that) grapple ends|while (?:it is |the <target> is |so )?grappled(?: (?:in )?this way)?|`+
		`(?:an?|the|each|any) (?:grappled <target>\b|<target> grappled (?:in )?this way)`, func(a *action, _ []string) bool { return a.lastWith(toGrapple) }),
	says(`at the (start|beginning|end) of (?:each of )?(<monster>'s?|its|their) turns?\b`, (*action).recur),
}

// aimAtHeld reads "grappled by it": in the target line, a limit on the attack,
// and later on, those whom an effect is for.
func (a *action) aimAtHeld(m []string) bool {
	switch {
	case m[2] != "":
		return false // others may be targeted too
	case a.struck || a.holds():
		return a.Hold != nil && a.lastWith(toGrapple)
	case m[1] != "":
		a.leave()
	}
	a.OnlyHeld = true
	return true
}

// suffer reads a list of conditions, which may start the grapple. With no
// verb, it goes on from the grapple: "is grappled (escape DC 13) and restrained".
func (a *action) suffer(m []string) bool {
	conditions := anyCondition.FindAllString(m[2], -1)
	if !a.affectsTarget() || m[1] == "" && !a.now.grapples {
		return false
	}
	if i := slices.Index(conditions, rules.Grappled); i >= 0 {
		conditions = slices.Delete(conditions, i, i+1)
		a.grapple()
	}
	a.now.conditions = append(a.now.conditions, conditions...)
	return true
}

func (a *action) grapple() bool {
	if a.offTrack || !a.rolls() && a.otherSave {
		return false
	}
	a.now.grapples = true
	return a.lastWith(toGrapple)
}

func (a *action) lastWith(t tie) bool {
	a.now.tie, a.now.stranger = t, false
	return true
}

func (a *action) isGrappling([]string) bool { return a.now.grapples || a.Hold != nil }

func (a *action) countLimbs(m []string) bool {
	if a.isGrappling(m) {
		a.limbs = number(m[1])
	}
	return a.isGrappling(m)
}

func (a *action) gainOnHeld(gain rules.AgainstHeld) bool {
	if a.isGrappling(nil) {
		a.AgainstHeld = &gain
	}
	return a.isGrappling(nil)
}

// recur reads when ongoing damage is dealt. The rules have no moment at the
// end of the target's turn.
func (a *action) recur(m []string) bool {
	switch targets, atEnd := targetsOwn.MatchString(m[2]), strings.HasPrefix(m[1], "end"); {
	case targets && atEnd:
		a.now.damage = nil
		return false
	case targets:
		a.now.when = rules.HeldStart
	case atEnd:
		a.now.when = rules.HolderEnd
	default:
		a.now.when = rules.HolderStart
	}
	return true
}
