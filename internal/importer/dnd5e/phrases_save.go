package dnd5e

import (
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	aSave    = `(?:an? )?(?:successful )?dc ?(\d+) (<ability>|str|dex|con|int|wis|cha) (?:saving throw|save)`
	mustSave = `(?:(?:must|(?:forcing|forces) (?:it|the <target>) to|has to|is forced to) (?:make|attempt|succeed(?: on| at)?) |makes |forcing )?` + aSave
)

// savePhrases tell of saving throws: the attack's own, or one that follows it.
var savePhrases = []phrase{
	says(`(<ability>) saving throw: ?dc ?(\d+)`, func(a *action, m []string) bool {
		a.offTrack = a.offTrack || !a.rollSave(m[1], m[2]) && !a.callSave(m[1], m[2])
		return !a.offTrack
	}),
	says(mustSave+`(,? or |, taking )?`, func(a *action, m []string) bool {
		if a.rollSave(m[2], m[1]) {
			a.struck, a.now.landing, a.now.stranger = true, m[3] != "", false
			return true
		}
		if m[3] == ", taking " || !a.callSave(m[2], m[1]) {
			return false
		}
		if m[3] != "" {
			a.now.gate, a.called = a.called, nil
		}
		return true
	}),
	says(`unless (?:it|the <target>) (?:succeeds on|makes) `+aSave, func(a *action, m []string) bool {
		avoids := a.ToHit != nil && a.now.gate == nil && (a.now.grapples || a.now.swallows) && a.now.when == ""
		if avoids {
			a.now.gate = &gate{save: saveOf(m[2], m[1])}
		}
		return avoids
	}),
	says(`\(dc (\d+) (<ability>|str|dex|con|int|wis|cha) (?:save |saving throw )?(?:negates|(?:negates|not|to avoid being) (?:knocked )?(<condition>))\)`, func(a *action, m []string) bool {
		s := &a.now
		avoids := a.ToHit != nil && s.gate == nil && (s.grapples && m[3] == rules.Grappled || !s.grapples && s.tie == untied && len(s.conditions) == 1)
		if avoids {
			s.gate = &gate{save: saveOf(m[2], m[1])}
		} else {
			s.conditions = nil
		}
		return avoids
	}),
	says(`(?:first )?failure:|on a fail(?:ure|ed save|ed saving throw)\b|if (?:it|the <target>|the sav(?:e|ing throw)) fails(?: the sav(?:e|ing throw))?,`, func(a *action, m []string) bool {
		if a.called == nil || strings.HasPrefix(m[0], "first") {
			return a.land(a.Save != nil && !a.otherSave && a.failed == nil && a.called == nil && !strings.HasPrefix(m[0], "first"))
		}
		a.now.gate, a.failed, a.called = a.called, a.called, nil
		return true
	}),
	says(`(?:success: |on a success(?:ful save)?, (?:it|the <target>|a <target>) takes )(?:only )?half(?: as much| the)?(?: <damage type>)? damage(?: only)?(?: and isn't (?:knocked )?<condition>\.)?|`+
		`(?:or|and) half(?: as much)?(?: damage)? on a success(?:ful (?:one|save))?`, func(a *action, m []string) bool {
		halves := a.Save != nil && !a.otherSave && a.called == nil && a.failed == nil
		if halves {
			a.Save.Half, a.offTrack = true, a.offTrack || strings.Contains(m[0], ":")
			a.now.stranger = true // whatever follows befalls those who save
		}
		return halves
	}),
	says(`(?:[\pL ]+ )?(?:success|failures?|miss)(?: by \d+ or more)?:`, func(a *action, _ []string) bool { a.offTrack = true; return false }),

	says(`until the (start|beginning|end) of (<monster>|its|their) next turn`, (*action).lastUntil),
	says(`for (<count>|an?) (round|minute|hour)s?\b`, func(a *action, m []string) bool {
		const most = 1000
		rounds := max(min(number(m[1]), most), 1) * map[string]int{"round": 1, "minute": 10, "hour": 600}[m[2]]
		if a.now.conditions == nil || a.now.isTimed() || rounds >= most {
			a.now.conditions = nil
			return false
		}
		a.now.rounds = &rounds
		return true
	}),
}

func saveOf(ability, dc string) rules.Save {
	return rules.Save{Ability: abilityNamed(ability), DC: number(dc)}
}

func (a *action) rollSave(ability, dc string) bool {
	if a.rolls() || a.holds() || a.otherSave {
		return false
	}
	a.Save = &rules.AttackSave{Save: saveOf(ability, dc)}
	return true
}

// callSave reads a further save. What the sentence has said so far does not depend on it.
func (a *action) callSave(ability, dc string) bool {
	s := a.now
	if a.ToHit == nil || !a.affectsTarget() || a.called != nil || s.gate != nil || s.ifHeld || s.when != "" || s.tie != untied && !s.grapples {
		return false
	}
	a.struck = true
	if s.grapples || s.swallows || s.conditions != nil {
		a.settle()
	}
	a.called = &gate{saveOf(ability, dc), s.size, s.index}
	a.gates = append(a.gates, a.called)
	a.now = sentence{index: s.index, rest: s.rest}
	return true
}

func (a *action) lastUntil(m []string) bool {
	if a.now.conditions == nil || a.now.isTimed() {
		return false
	}
	switch targets, atEnd := targetsOwn.MatchString(m[2]), m[1] == "end"; {
	case targets && atEnd:
		a.now.until = new(rules.TargetEnd)
	case targets:
		a.now.until = new(rules.TargetStart)
	case atEnd:
		a.now.until = new(rules.AttackerEnd)
	default:
		a.now.until = new(rules.AttackerStart)
	}
	return true
}
