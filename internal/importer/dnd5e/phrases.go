package dnd5e

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// phrase is a turn of the stat blocks' language, in lower case.
type phrase struct {
	// pattern is compiled at its first use, as they would all slow the program's start.
	pattern func() *regexp.Regexp
	// read takes the pattern's groups, and reports whether the phrase means
	// something that the sheet can express at this point of the action.
	read func(a *action, m []string) bool
}

func says(source string, read func(*action, []string) bool) phrase {
	return phrase{sync.OnceValue(func() *regexp.Regexp { return pattern(`^(?:` + source + `)`) }), read}
}

// phrases are tried in order, so a longer one stands before its own beginning.
var phrases = slices.Concat(swallowPhrases, holdPhrases, savePhrases, attackPhrases, joiningPhrases)

var joiningPhrases = []phrase{
	says(`[,;:]`, func(a *action, _ []string) bool { a.now.inProviso = false; return true }),
	says(`in addition\b`, func(a *action, _ []string) bool { a.now.inAddition = true; return true }),
	// What an attached creature does instead of attacking goes on for as long as it is attached.
	says(`instead,? (at )`, func(a *action, m []string) bool {
		a.now.inAddition, a.now.rest = true, m[1]+a.now.rest
		return a.Hold != nil && a.Hold.Attaches
	}),
	says(`(?:(?:the|that|this|an?) )?<target>(?: |$|\.|:)`, func(a *action, _ []string) bool { a.now.stranger = false; return true }),
	says(`(?:and|but|also|then|which|it|he|she)(?: |$)|\.`, func(*action, []string) bool { return true }),
}

const provisos = `(?:if|unless|when|whenever|while|until|provided|as long as|so long as|only|once|after|before|on|at|for|each time|every)\b`

var (
	// A proviso governs the phrase just before it, and the rest of its sentence.
	trailingProviso = pattern(`^ ?(?:` + provisos + `|(?:per|against|to (?:an?|any|each|itself)|each (?:round|turn))\b)|^ \(dc \d+ (?:str|dex|con|int|wis|cha)|^, (?:unless|provided|but only|if)\b`)
	governing       = pattern(`^(?:` + provisos + `|(?:as an?|otherwise|instead|alternatively)\b)|\b(?:saving throw|save|checks?|contest|chance|dc \d|can|may)\b(?:[^']|$)`)
	conditional     = pattern(`\b(?:if|unless)\b`)
	// An aside keeps its proviso to itself: "is suffocating unless it can breathe water".
	aside         = pattern(`^(?:is|has|unable) `)
	startsClause  = pattern(`^(?:[,;]|and )`)
	mentionsSave  = pattern(`\bsaving throw\b|\bdc \d+ \pL+ save\b|\b(?:opposed|contest)`)
	contested     = pattern(`\b(?:opposed|contest)`)
	newSubject    = pattern(`^(?:the|an?|any|each|all|another|other <target>s) `)
	clauseEnd     = pattern(`[,;]| and | must | grappling | \(escape | (?:makes|forcing it to make) an? dc `)
	startsPassive = pattern(`^(?:is|be|becomes?) `)
)

// readPhrases reads one sentence from left to right.
func (a *action) readPhrases(text string) {
	beforeClause := a.now
	for text != "" {
		if a.ranOn {
			a.leave()
			return
		}
		if startsClause.MatchString(text) {
			a.now.joined = true
			beforeClause = a.now
		}
		p, m := phraseAt(text)
		a.now.rest = text[len(m[0]):]
		qualified := p != nil && isQualified(m[0], a.now.rest)
		gate := a.now.gate
		if p != nil && !qualified && p.read(a, m) {
			if a.now.gate != gate || a.called != nil {
				beforeClause = a.now // what came before a save is settled
			}
			text = strings.TrimLeft(a.now.rest, " ")
			continue
		}
		clause, rest := cutClause(text, len(m[0]))
		if !a.now.inProviso && (qualified || conditional.MatchString(clause)) {
			a.now = beforeClause
		}
		text = rest
		if !a.passOver(clause) {
			// Once it has a save of its own, only a DC shows that another is meant.
			a.otherSave = a.otherSave || mentionsSave.MatchString(clause+rest) && (a.Save == nil || anyDC.MatchString(clause+rest))
			a.offTrack = a.offTrack || contested.MatchString(clause+rest)
			return
		}
	}
}

// phraseAt returns the phrase that text starts with, or nil and an empty match.
func phraseAt(text string) (*phrase, []string) {
	for i, p := range phrases {
		if m := p.pattern().FindStringSubmatch(text); m != nil {
			return &phrases[i], m
		}
	}
	return nil, []string{""}
}

// isQualified reports whether a proviso that nobody understands follows a phrase.
func isQualified(matched, rest string) bool {
	if strings.ContainsAny(matched[len(matched)-1:], ",;: ") || !trailingProviso.MatchString(rest) {
		return false
	}
	next, _ := phraseAt(strings.TrimLeft(rest, ", "))
	return next == nil
}

// cutClause takes a clause of at least some length off the start of text.
func cutClause(text string, length int) (clause, rest string) {
	length = max(length, 1)
	end := clauseEnd.FindStringIndex(text[length:])
	if end == nil {
		return text, ""
	}
	return text[:length+end[0]], strings.TrimLeft(text[length+end[0]:], " ")
}

// passOver leaves a clause to the notes, and reports whether the rest of the
// sentence can be read without it.
func (a *action) passOver(clause string) bool {
	a.leave()
	if a.now.inProviso {
		a.now = sentence{index: a.now.index}
		return false
	}
	a.now.stranger = a.now.stranger || newSubject.MatchString(clause)
	a.now.passive = startsPassive.MatchString(clause)
	return !governing.MatchString(clause) || aside.MatchString(clause) && !mentionsSave.MatchString(clause)
}
