package dnd5e

import rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"

// swallowPhrases tell of being swallowed, and of getting out.
var swallowPhrases = []phrase{
	says(mustSave+` or be swallowed(?: whole)?(?: by <monster>)?`, func(a *action, m []string) bool {
		if a.ToHit == nil {
			return a.rollSave(m[2], m[1]) && a.swallow(m)
		}
		a.now.swallowSave = &rules.Save{Ability: abilityNamed(m[2]), DC: number(m[1])}
		return a.swallow(m)
	}),
	says(`(?:is|be) (?:also )?swallowed(?: whole)?(?: by <monster>)?|<monster> swallows (?:it\b|(?:the|that) <target>\b)?`, (*action).swallow),
	says(`while (?:it is |the <target> is )?swallowed|(?:an?|the|each|any) swallowed <target>\b`, func(a *action, _ []string) bool {
		return a.lastWith(toSwallow)
	}),
	says(`\(?<monster> can (?:(?:have|hold) (?:only |up to |no more than )?(<count>) (?:<target>s? swallowed|swallowed <target>s?)|`+
		`swallow (?:only |up to |no more than )?(<count>) <target>s?)(?: at (?:a time|one time|once))?\)?`, func(a *action, m []string) bool {
		a.capacity = number(m[1] + m[2])
		return true
	}),
	says(`if <monster> takes (?:at least )?(\d+) (?:damage or more|or more damage|damage) (?:on|in|during) (?:a single|one) turn from [\pL ]+, `+
		`<monster> must succeed on an? dc (\d+) constitution (?:saving throw|save)(?: at the end of (?:that|the) turn)? or (?:regurgitate|disgorge) [^.]*`,
		func(a *action, m []string) bool {
			if a.Swallow != nil {
				a.Swallow.Regurgitate = &rules.Regurgitate{Damage: number(m[1]), DC: number(m[2])}
			}
			return a.Swallow != nil
		}),

	// The rules do all of these for any swallow.
	says(`takes the \pL+'s damage`, func(a *action, _ []string) bool { return len(a.Damage) > 0 }),
	says(`the grapple(?:d condition)? ends|(?:is )?no longer grappled|(?:isn't|is not) grappled|`+
		`has total cover (?:against|from) attacks (?:and (?:other )?effects )?(?:from )?outside (?:of )?<monster>|`+
		`if <monster> dies, [\pL ]+ no longer [\pL ]+ can escape from the corpse .*`, func(a *action, _ []string) bool {
		return a.now.swallows || a.Swallow != nil
	}),
}

func (a *action) swallow([]string) bool {
	if !a.affectsTarget() {
		return false
	}
	a.now.swallows, a.now.joined = true, false
	return a.lastWith(toSwallow)
}
