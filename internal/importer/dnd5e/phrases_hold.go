package dnd5e

import (
	"slices"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	conditionList = `<condition>(?:(?:,| and|, and) (?:knocked )?<condition>)*`
	atMost        = `(?:only |up to |no more than |at most |a maximum of )?`
	atOnce        = `(?:at (?:a time|one time|once|the same time)|simultaneously)`
	another       = `(?:(?:another|a different)(?: <target>)?|other <target>s|anyone else)`
	// hasRoom starts a proviso that is only a limit of limbs or of stomach, and someOthers is its count.
	hasRoom    = `(?:if|and|provided|provided that|as long as|so long as) <monster> `
	someOthers = `(?: (?:(<count>)(?: other <target>s?| others?| <target>s?)?|(?:another|an?|any other) <target>s?|another|(?:anyone|someone)(?: else)?))`
	holdsOne   = `can (?:only )?(?:grapple|hold) (?:only )?(?:one|1|a single) <target>(?: at a time)?`
)

var (
	anyCondition  = pattern(`<condition>`)
	mainClause    = pattern(`^:? (?:it|is|has|must|makes|grappled|(?:the |that )?<target>) `)
	negated       = pattern(`n't |\b(?:not|never|while|when|if|is|by|tries to|attempts to) `)
	escapeFollows = pattern(`^[^,.]{0,40}\(escape dc`)
	describes     = pattern(`^ (?:by|<target>)`)
	targetsOwn    = pattern(`^(?:its|their|(?:the |that |an? )?(?:grappled |swallowed |engulfed )?<target>'?s)$`)
)

// holdPhrases tell of a grapple, and of what lasts as long as it or a swallow.
var holdPhrases = []phrase{
	says(`(?:if|provided|provided that|as long as|so long as) (?:it|(?:the |that )?<target>) is (?:an? )?(?:(?:creature (?:that is |and (?:is )?)?)?`+sizeLimit+`(?: <target>)?|`+
		`creature\b)( (?:and (?:is )?)?`+heldByMonster+`)?`, func(a *action, m []string) bool { return a.provided(m[1], m[2] != "") }),
	says(`if (?:it|(?:the |that )?<target>) is `+heldByMonster, func(a *action, _ []string) bool { return a.provided("", true) }),
	says(hasRoom+`(?:(?:isn't (?:already \pL+ing|(?:currently )?(?:grappling|holding|constricting))`+someOthers+`?|`+
		`doesn't (?:already )?have`+someOthers+` (?:already )?(?:grappled|held))(?: (?:with|in|by) (?:its|this|that) \pL+)?|has an? (?:free|empty) \pL+)`,
		func(a *action, m []string) bool {
			if !strings.Contains(m[0], " has ") {
				a.limbs = max(number(m[1]+m[2]), 1)
			}
			return true
		}),

	says(`(each <target> )?`+heldByMonster+`(,? or )?`, (*action).aimAtHeld),
	says(`(?:(is|be|becomes?|has the|have the|gains? the|falls?) )?(?:also |then )?(?:knocked )?(`+conditionList+`)(?: conditions?)?\b(?: by (?:it\b|the \pL+))?`, (*action).suffer),
	says(`(?:<monster> )?(can )?(?:(?:grapples?|grappling) (?:it|(?:the |that )?<target>)\b|gives? (?:it|the <target>) the grappled condition)|grapples\b`, func(a *action, m []string) bool {
		a.now.optional = m[1] != ""
		return a.struck && !negated.MatchString(m[0]) && a.grapple()
	}),
	says(`(?:<monster> )?(?:attaches|latches)(?: itself)? (?:on ?)?to (?:it|(?:the |that )?<target>)\b`, func(a *action, m []string) bool {
		a.now.attaches = a.struck && !negated.MatchString(m[0])
		return a.now.attaches && a.grapple()
	}),
	says(`instead of (?:dealing|doing)(?: (<damage type>))? damage`, func(a *action, m []string) bool {
		a.now.instead = true
		// The sheet can give up only all the damage, so the choice stays in the notes too.
		if slices.ContainsFunc(a.Damage, func(part rules.DamagePart) bool { return m[1] != "" && part.Type != m[1] }) {
			a.leave()
		}
		return true
	}),
	says(`\(?(?:escape dc (\d+)|dc (\d+) to escape)\)?`, func(a *action, m []string) bool {
		a.now.escapeDC = new(number(m[1] + m[2]))
		return true
	}),

	says(`(?:from|by|with|in) one of (?:its |<monster>'s )?(<count>) [\pL-]+`, (*action).countLimbs),
	says(`(?:<monster> )?has (<count>) [\pL -]+?,? (?:(?:and )?each(?: of which| of them| one)? `+holdsOne+`|and `+holdsOne+` (?:with|in) each(?: one)?)`, (*action).countLimbs),
	says(`each of (?:its|<monster>'s) (<count>) [\pL -]+? `+holdsOne, (*action).countLimbs),
	says(`(?:<monster> )?can (?:only )?(?:grapple|hold|have|constrict|smother|grab) `+atMost+`(<count>) (?:`+sizeLimit+` )?<target>s?(?: grappled| held)?`+
		`(?: (?:by|with|in) (?:this|its) \pL+| (?:in )?this way)?(?: `+atOnce+`|\.$)`, (*action).countLimbs),
	says(atMost+`(<count>) <target>s? (?:can|may) be (?:grappled|held)(?: (?:by|with|in) <monster>)?(?: (?:in )?this way)?(?: `+atOnce+`|\.$)`, (*action).countLimbs),
	says(`<monster> can't (?:grapple|hold) more than (<count>) <target>s?(?: `+atOnce+`)?`, (*action).countLimbs),
	says(`<monster> can grapple (?:one <size> <target> or (?:up to )?(<count>)|up to (<count>) <size> or smaller <target>s or one)`, func(a *action, m []string) bool {
		a.leave() // the sheet counts captives, whatever their size
		return a.countLimbs([]string{m[0], m[1] + m[2]})
	}),
	says(`from (?:both|all <count>)(?: of)?(?: its| <monster>'s)?(?: front| hind)? [\pL-]+`, (*action).isGrappling),
	// The rules already keep a limb that holds someone from striking anyone else.
	says(`<monster> can't (?:(bite|constrict|smother|grapple|grab)|(?:use (?:its |the same |this |that |same )?|make (?:an? )?)([\pL ]+?)(?: attacks?)? (?:on|against)) `+another,
		func(a *action, m []string) bool { return (m[1] != "" || a.isCalled(m[2])) && a.isGrappling(m) }),
	says(`<monster> can't attack `+another+` with (?:its|that|this) ([\pL -]+?)(?:[.,]|$)`, func(a *action, m []string) bool { return a.isCalled(m[1]) && a.isGrappling(m) }),
	says(`<monster> can detach itself(?: from (?:the|a) target)? (?:by spending|by using|via) 5<feet> of (?:its )?move(?:ment)?`, (*action).isGrappling),

	says(`<monster> can (?:\pL+ only the (?:grappled )?<target>|make this attack only against the <target>|attack no other creature except the <target>) `+
		`(?:and|but) has advantage on (?:its |the )?attack rolls?(?: to do so)?`, func(a *action, _ []string) bool { return a.gainOnHeld(rules.WithAdvantage) }),
	says(`<monster> (?:can )?automatically hits? (?:(?:the )?(?:grappled )?<target>|it) with (?:(?:its|the) ([\pL ]+?)(?: attack)?|this attack)(?:[.,]| and | but |$)`, func(a *action, m []string) bool {
		return (m[1] == "" || a.isCalled(m[1])) && a.gainOnHeld(rules.AlwaysHits)
	}),
	says(`has disadvantage on strength checks and (?:strength )?sav(?:es|ing throws)`, func(a *action, _ []string) bool {
		weakens := a.Hold != nil && a.now.tie == toGrapple && a.affectsTarget() && !a.now.proviso
		if weakens {
			a.Hold.StrengthDisadvantage = true
		}
		return weakens
	}),
	says(`(?:ability )?checks (?:made )?to escape (?:this|the) grapple (?:have|are made with) disadvantage`, func(a *action, _ []string) bool {
		if a.Hold != nil {
			a.Hold.EscapeDisadvantage = true
		}
		return a.Hold != nil
	}),

	says(`until (?:this|the|that) grapple ends|(?:while|as long as|for as long as) (?:it is |it remains |(?:the|a) <target> is |so )?grappled(?: (?:in )?this way)?|`+
		`while (?:<monster> is )?attached(?: to (?:it|(?:the |a )?<target>)\b)?`, func(a *action, _ []string) bool { return a.lastWith(toGrapple) }),
	says(`(an?|the|one|each|any) (?:grappled <target>\b|<target> grappled (?:in )?this way)`, func(a *action, m []string) bool {
		if a.struck || a.holds() {
			return a.lastWith(toGrapple)
		}
		a.OnlyHeld, a.AllHeld, a.now.stranger = true, m[1] == "each", false
		return true
	}),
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
		a.AllHeld = true
	}
	a.OnlyHeld = true
	return true
}

// suffer reads a list of conditions, which may start the grapple. It needs a
// verb, or to go on from one: "is grappled (escape DC 13) and restrained".
func (a *action) suffer(m []string) bool {
	conditions := anyCondition.FindAllString(m[2], -1)
	s := &a.now
	verb := m[1] != "" || s.grapples || s.passive || escapeFollows.MatchString(s.rest) ||
		(s.tie != untied || strings.HasPrefix(m[0], "knocked") || s.conditions != nil) && !describes.MatchString(s.rest)
	// In "if the target is Small and prone", it is a part of the proviso.
	if !a.affectsTarget() || !verb || s.isTimed() && m[2] != rules.Prone && !escapeFollows.MatchString(s.rest) || s.inProviso && s.joined && !s.grapples && !escapeFollows.MatchString(s.rest) {
		return false
	}
	if i := slices.Index(conditions, rules.Grappled); i >= 0 {
		conditions = slices.Delete(conditions, i, i+1)
		if s.tie == untied || a.Hold == nil { // otherwise it only recalls the grapple
			a.grapple()
		}
	}
	s.conditions, s.inProviso = append(s.conditions, conditions...), s.inProviso && !escapeFollows.MatchString(s.rest)
	a.struck = a.struck || a.ToHit != nil // the word "Hit" was left out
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
