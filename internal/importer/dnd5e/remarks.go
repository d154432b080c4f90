package dnd5e

import (
	"regexp"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// remark is a sentence that gives one fact about an effect that was already
// told, such as how to get out of it. These are worded in too many ways for
// phrases, and can start nothing, so they are known by their key words alone.
type remark struct {
	about *regexp.Regexp
	read  func(a *action, text string) bool
	// inTraits is set if a trait that names the attack may say it too.
	inTraits bool
}

var remarks = []remark{
	{pattern(`\b(?:attacked|damaged|destroyed|severed|cut)\b.*\bac \d|\bac \d.*\b(?:severed|destroyed|destroying)\b`), (*action).readLimb, true},
	{pattern(`\bpull (?:an?|the) [\pL ]*?\b(?:out|free)\b|\bfree(?:ing)? (?:an?|the) (?:\pL+ed )?<target>|\bbroken if a creature\b`), (*action).readRescue, true},
	{pattern(`\baction\b.*\bdetach|\bdetach\b.*\baction\b`), (*action).readDetaching, false},
	{pattern(`\b(?:escap|burst|break)\pL*\b.*\bdc \d+ str|\bdc \d+ str.*\b(?:escap|burst|break|free)`), (*action).readEscape, false},
	{pattern(`^[\pL ]*<target> (?:can )?repeats? (?:the|this) sav(?:e|ing throw) at the end of each of its turns,? ending [\pL ]+ on a success\.$`), (*action).readRepeat, false},
	{pattern(`\bcan (?:enter|move through) [\pL' ]*?<size> or smaller`), (*action).readEntering, false},
	{pattern(`\bcan (?:hold|have|contain|swallow) .*\b(?:inside|swallowed|engulfed)\b.*\bat (?:a time|one time|once)`), (*action).readCapacity, true},
}

// readRemark reports whether the sentence was one.
func (a *action) readRemark(text string) bool {
	for _, r := range remarks {
		if r.about.MatchString(text) && r.read(a, text) {
			return true
		}
	}
	return false
}

// readTrait takes what a trait adds to the attack's hold. The trait is in the notes anyway.
func (a *action) readTrait(text string) {
	noted := a.partly[a.now.index]
	for _, r := range remarks {
		if at := r.about.FindStringIndex(text); r.inTraits && at != nil {
			r.read(a, text[strings.LastIndex(text[:at[0]], ". ")+1:])
		}
	}
	a.partly[a.now.index] = noted
}

var (
	limbFigures   = pattern(`\bac (\d+)[;,]? (?:and )?(?:(\d+) hit points|hit points (\d+))`)
	limbImmunity  = pattern(`\bimmun\pL+ to ([\pL, ]+)`)
	limbHasMore   = pattern(`vulnerab|resist|threshold`)
	strengthCheck = pattern(`\bdc (\d+) str(?:ength)?\b(?: \(athletics\))?(?: or dexterity \(acrobatics\))?(?: check| and succeeding|\.)`)
	hurtsRescuer  = pattern(`\b(?:attempt|puller|rescuer) takes \d+ \((<dice>)\) (<damage type>)`)
	anyone        = pattern(`^(?:as an action, )?(?:an?|any|another|the target or an?) creature\b`)
	anyDC         = pattern(`\bdc ?\d`)
	lastCount     = pattern(`^.*\b(<count>) (?:<size>|<target>)`)
)

func (a *action) readLimb(text string) bool {
	m := limbFigures.FindStringSubmatch(text)
	if m == nil || a.Hold == nil || number(m[2]+m[3]) < 1 {
		return false
	}
	a.Hold.Limb = &rules.Limb{AC: number(m[1]), HitPoints: number(m[2] + m[3]),
		Immunities: importer.Among(rules.DamageTypes, importer.ASCIIWords(group(limbImmunity, text)))}
	if limbHasMore.MatchString(text) {
		a.leave()
	}
	return true
}

func (a *action) readRescue(text string) bool {
	dc := optionalNumber(group(strengthCheck, text))
	if dc == nil {
		return false
	}
	rescue := &rules.Rescue{DC: *dc}
	if m := hurtsRescuer.FindStringSubmatch(text); m != nil {
		if part, ok := damagePart(m[1], m[2]); ok {
			rescue.Damage = rules.Damage{part}
		}
	} else if strings.Contains(text, "damage") {
		a.leave()
	}
	switch {
	case a.Swallow != nil:
		a.Swallow.Rescue = rescue
	case a.Hold != nil:
		a.Hold.Rescue = rescue
	case a.Rider != nil:
		a.Rider.EscapeDC, a.Rider.Rescuable = dc, true
	default:
		return false
	}
	return true
}

func (a *action) readDetaching(text string) bool {
	dc := group(strengthCheck, text)
	if a.Hold == nil || !a.Hold.Attaches || !strings.Contains(text, "target") && !anyone.MatchString(text) || dc == "" && anyDC.MatchString(text) {
		return false
	}
	a.Hold.EscapeDC = new(number(dc))
	if anyone.MatchString(text) && !strings.Contains(text, "from itself") {
		a.Hold.Rescue = &rules.Rescue{DC: number(dc)}
	}
	if strings.Contains(text, "other than") || strings.Contains(text, "damage") {
		a.leave()
	}
	return true
}

func (a *action) readEscape(text string) bool {
	dc := optionalNumber(group(strengthCheck, text))
	switch {
	case dc == nil || !strings.Contains(text, "action"):
		return false
	case a.Swallow != nil:
		a.Swallow.EscapeDC = dc
	case a.Rider != nil && a.Hold == nil:
		a.Rider.EscapeDC, a.Rider.Rescuable = dc, anyone.MatchString(text) && !strings.Contains(text, "creature restrained")
	case a.Hold != nil && a.Hold.EscapeDC == nil:
		a.Hold.EscapeDC = dc
	default:
		return false
	}
	if strings.Contains(text, "damage") || strings.Contains(text, "advantage") {
		a.leave()
	}
	return true
}

func (a *action) readRepeat(string) bool {
	repeats := a.Rider != nil && a.riderSentence >= a.now.index-2 && (a.Rider.Save != nil || a.Save != nil)
	if repeats {
		a.Rider.RepeatSave = true
	}
	return repeats
}

// readEntering reads whose space an ooze can flow into. The table moves it there.
func (a *action) readEntering(text string) bool {
	if a.rolls() || anyDC.MatchString(text) {
		return false
	}
	a.size = new(rules.Size(group(mentionsSize, text)))
	a.leave()
	return true
}

// readCapacity takes the last count: in "one Large creature or four Medium", the most that fit.
func (a *action) readCapacity(text string) bool {
	text, _, _ = strings.Cut(text, " at ")
	count := number(group(lastCount, text))
	if count == 0 || a.Swallow == nil {
		return false
	}
	a.capacity, a.Swallow.Capacity = count, count
	if firstSize.MatchString(text) {
		a.leave()
	}
	return true
}
