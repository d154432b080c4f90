package dnd5e

import (
	"slices"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	conditionList = `<condition>(?:(?:,| and|, and) (?:knocked )?<condition>)*`
	holdsOne      = `can (?:only )?(?:grapple|hold) (?:only )?(?:one|1|a single) <target>(?: at a time)?`
)

var (
	anyCondition = pattern(`<condition>`)
	mainClause   = pattern(`^ (?:it|is|must|the <target>|that <target>) `)
	targetsOwn   = pattern(`^(?:its|their|(?:the |that |an? )?(?:grappled |swallowed )?(?:<target>|victim)'?s)$`)
)

// holdPhrases tell of a grapple, and of what lasts as long as it or a swallow.
var holdPhrases = []phrase{
	says(`if (?:it's|(?:it|(?:the |that )?<target>) is) (?:an? )?(?:(?:creature (?:that is |of size )?)?`+sizeLimit+`(?: <target>)?|`+
		`no (?:larger|bigger) than (<size>)|creature\b)( (?:and (?:is )?)?`+heldByMonster+`)?`, func(a *action, m []string) bool {
		return a.provided(m[1]+m[2], m[3] != "")
	}),
	says(`(?:if|and) <monster> (?:(?:isn't|is not) already \pL+ing (?:a|another) <target>|`+
		`(?:doesn't|does not) (?:already )?have (?:(<count>) other|another|a) <target>s? grappled)`, func(a *action, m []string) bool {
		a.limbs = max(number(m[1]), 1)
		return true
	}),

	says(`(each <target> )?`+heldByMonster+`(,? or )?`, (*action).aimAtHeld),
	says(`(?:(is|be|becomes?|has the|have the|gains? the) )?(?:also )?(`+conditionList+`)(?: conditions?)?\b(?: by (?:it\b|the \pL+))?`, (*action).suffer),
	says(`<monster> (can )?(?:grapples? (?:it|(?:the|that) <target>)\b|gives? (?:it|the <target>) the grappled condition)`, func(a *action, m []string) bool {
		a.now.optional = m[1] != ""
		return a.grapple()
	}),
	says(`instead of (?:dealing|doing)( <damage type>)? damage`, func(a *action, m []string) bool {
		if a.now.instead = true; m[1] != "" && len(a.Damage) > 1 {
			a.leave()
		}
		return true
	}),
	says(`\(?(?:escape dc:? ?(\d+)|dc (\d+) to escape)\)?`, func(a *action, m []string) bool {
		a.now.escapeDC = new(number(m[1] + m[2]))
		return true
	}),

	says(`(?:from|by|with|in) one of (?:its |<monster>'s )?(<count>) [\pL-]+`, (*action).countLimbs),
	says(`<monster> has (<count>) [\pL -]+,? each of which `+holdsOne, (*action).countLimbs),
	says(`each of (?:its|<monster>'s) (<count>) [\pL -]+? `+holdsOne, (*action).countLimbs),
	says(`<monster> can (?:only )?(?:grapple|hold|have|constrict|smother) (?:only |up to |no more than )?(<count>) <target>s?(?: grappled)?`+
		`(?: (?:by|with|in) (?:this|its) \pL+)?(?: at (?:a time|one time|once)|\.$)`, (*action).countLimbs),
	says(`<monster> can grapple one <size> <target> or up to (<count>)`, (*action).countLimbs),
	says(`from (?:both|all <count>)(?: of)?(?: its| <monster>'s)?(?: front| hind)? [\pL-]+`, (*action).isGrappling),
	// The rules already keep a limb that holds someone from striking anyone else.
	says(`<monster> (?:can't|cannot) (?:(bite|constrict|smother|grapple|grab)|(?:use (?:its |the same |this )?|make )([\pL ]+?)(?: attacks)? (?:on|against)) `+
		`(?:(?:another|a different) <target>|other <target>s)`, func(a *action, m []string) bool {
		return (m[1] != "" || a.isCalled(m[2])) && a.isGrappling(m)
	}),

	says(`<monster> can \pL+ only the grappled <target> and has advantage on attack rolls to do so`, func(a *action, _ []string) bool {
		return a.gainOnHeld(rules.WithAdvantage)
	}),
	says(`<monster> (?:can )?automatically hits? (?:the <target>|it) with (?:its (\pL+)(?: attack)?|this attack)`, func(a *action, m []string) bool {
		return (m[1] == "" || a.isCalled(m[1])) && a.gainOnHeld(rules.AlwaysHits)
	}),
	says(`(?:ability )?checks (?:made )?to escape (?:this|the) grapple (?:have|are made with) disadvantage`, func(a *action, _ []string) bool {
		if a.Hold != nil {
			a.Hold.EscapeDisadvantage = true
		}
		return a.Hold != nil
	}),

	says(`until (?:this|the|that) grapple ends|while (?:it is |(?:the|a) <target> is |so )?grappled(?: (?:in )?this way)?|`+
		`(?:an?|the|each|any) (?:grappled <target>\b|<target> grappled (?:in )?this way)`, func(a *action, _ []string) bool { return a.lastWith(toGrapple) }),
	says(`at the (start|beginning|end) of (?:each of )?(<monster>|its|their) turns?\b`, (*action).recur),
}

// provided reads a proviso about the target. One that is joined on after the
// grapple limits some further effect, which the sheet cannot do.
func (a *action) provided(size string, held bool) bool {
	s := &a.now
	if s.joined && (s.grapples || s.swallows) {
		return false
	}
	s.proviso, s.inProviso, s.ifHeld, s.stranger = true, !mainClause.MatchString(s.rest), held, false
	if size != "" {
		s.size = new(rules.Size(size))
	}
	return true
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
	a.now.grapples, a.now.joined = true, false
	return a.lastWith(toGrapple)
}

func (a *action) lastWith(t tie) bool {
	a.now.tie, a.now.stranger = t, false
	return true
}

// isCalled reports whether the text means this attack: "its tail", of Tail Slap.
func (a *action) isCalled(words string) bool {
	return slices.ContainsFunc(append(strings.Fields(a.Name), a.Name), func(name string) bool { return noun(name) == noun(words) })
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
// end of the target's turn, nor one that comes only once.
func (a *action) recur(m []string) bool {
	switch targets, atEnd := targetsOwn.MatchString(m[2]), strings.HasPrefix(m[1], "end"); {
	case targets && atEnd, strings.HasSuffix(m[2], " next"):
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
