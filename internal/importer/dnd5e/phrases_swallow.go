package dnd5e

import (
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// swallowPhrases tell of being swallowed, and of getting out.
var swallowPhrases = []phrase{
	says(`(?:is|be) (?:also |then )?(swallowed|engulfed)(?: whole)?(?: by <monster>)?|(?:<monster> )?(swallows|engulfs) (?:it\b|(?:the|that) <target>\b)?`, (*action).swallow),
	says(`while (?:it is |the <target> is )?(?:swallowed|engulfed)|(?:(?:an?|the|each|any) )?(?:swallowed|engulfed) <target>s?\b`, func(a *action, _ []string) bool {
		return a.lastWith(toSwallow)
	}),
	says(hasRoom+`(?:hasn't (?:already )?swallowed`+someOthers+`|doesn't (?:already )?have`+someOthers+` (?:swallowed|engulfed))`, func(a *action, m []string) bool {
		a.capacity = max(number(m[1]+m[2]), 1)
		return true
	}),
	says(`\(?<monster> can (?:only )?(?:(?:have|hold) `+atMost+`(<count>) (?:<target>s? (?:swallowed|engulfed)|swallowed <target>s?)|`+
		`(?:swallow|engulf) `+atMost+`(<count>) <target>s?)(?: `+atOnce+`)?\)?`, func(a *action, m []string) bool {
		a.capacity = number(m[1] + m[2])
		return true
	}),
	// The table moves an ooze, and then has it strike each creature that it has met.
	says(`(?:whenever|when|the first time) <monster> enters an? <target>'s space(?: during this move)?`, func(a *action, _ []string) bool {
		a.leave()
		return !a.rolls()
	}),
	says(`if <monster> takes (?:at least )?(\d+)\+? (?:damage or more|or more damage|damage) (?:on|in|during) (?:a single|one) turn from [\pL ]+?,? `+
		`<monster> must (?:succeed on|make) (?:an? )?dc (\d+) con(?:stitution)? (?:saving throw|save)(?: at the end of (?:that|the) turn)? or (?:regurgitate|disgorge) .*`,
		func(a *action, m []string) bool {
			if a.Swallow != nil {
				a.Swallow.Regurgitate = &rules.Regurgitate{Damage: number(m[1]), DC: number(m[2])}
			}
			return a.Swallow != nil
		}),

	// The rules do all of these for any swallow.
	says(`takes the \pL+'s damage`, func(a *action, _ []string) bool { return len(a.Damage) > 0 }),
	says(`(?:the )?grapple(?:d condition)? ends|(?:is )?no longer grappled|isn't grappled`, func(a *action, _ []string) bool {
		a.keepsGrapple = false
		return a.now.swallows || a.Swallow != nil
	}),
	says(`has total cover (?:against|from) attacks (?:and (?:other )?effects? )?(?:from )?outside (?:of )?(?:the [\pL'-]+(?: [\pL'-]+){0,2}?(?:[.,]| and |$)|<monster>)|`+
		`if <monster> dies,? [\pL ]+ no longer [\pL ]+ can escape (?:(?:from )?(?:the )?corpse )?(?:by )?using .*`, func(a *action, _ []string) bool {
		return a.now.swallows || a.Swallow != nil
	}),
}

func (a *action) swallow(m []string) bool {
	if !a.affectsTarget() || a.now.grapples || negated.MatchString(m[0]) && m[2] != "" {
		return false
	}
	a.now.swallows, a.now.engulfs, a.now.joined = true, strings.HasPrefix(m[1]+m[2], "engulf"), false
	a.keepsGrapple = a.now.engulfs
	return a.lastWith(toSwallow)
}
