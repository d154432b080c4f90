package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

func rule(from, to string) importer.Rewrite { return importer.Rewrite{From: pattern(from), To: to} }

// spellings bring the ways of writing one thing down to one, so that no phrase
// has to know them all. They restore what abridged stat blocks leave out, too.
var spellings = []importer.Rewrite{
	rule(`,[,.]`, ","),
	// Scanning left these in dice, and many programs' bestiaries still have them.
	rule(`\((\d+) d(\d)`, "(${1}d$2"),
	rule(`\(l ?(\d?) ?d(\d)`, "(1${1}d$2"),
	rule(`(\dd1)o\b`, "${1}0"),
	rule(`\bvs\b\.?`, "against"),
	rule(`\b(it|that)'s\b`, "$1 is"),
	rule(`\bif its (an? |med|large|small|huge|tiny)`, "if it is $1"),
	rule(`\b(?:cannot|can not)\b`, "can't"),
	rule(`\b(is|does|has) not\b`, "${1}n't"),
	rule(`\b(?:foe|victim|opponent)(s?)\b`, "target$1"),
	rule(`\bhp\b`, "hit points"),
	rule(`\b(at|until) (start|beginning|end) of`, "$1 the $2 of"),
	rule(`\b(until|if) (grapple ends|attack hits)`, "$1 the $2"),
	rule(`(damage|<damage type>) \+ (\d)`, "$1 plus $2"),
	rule(`\) ongoing (<damage type>)`, ") $1"),
	rule(`\bescaped? ?(?:check )?dc:? ?(\d)`, "escape dc $1"),

	rule(`\bunless ((?:[\pL'-]+ ){1,3})is (already )`, "if ${1}isn't $2"),
	rule(`\bhas (?:fewer|less) than (<count>) `, "doesn't have $1 "),
	rule(`(dc \d+ \pL+ (?:saving throw|save)),? (becoming|being|falling) ([^,.]+) on a fail(?:ure|ed save)\.`, "$1 or be $3."),
	rule(`\b(?:an?|the) <target> that fails (an? dc \d+ \pL+ (?:saving throw|save)) is `, "the target must make $1 or be "),
	rule(`( plus \d*d\d+(?: ?[+-] ?\d+)? <damage type>)([,.]| and |$)`, "$1 damage$2"),

	rule(`(<target>)'s size is`, "$1 is"),
	rule(`\bmed\b\.?`, "medium"),
	rule(`\blg\b`, "large"),
	rule(`\bany (<target> (?:that|which|who) is <size>|<size>)`, "a $1"),
	rule(`\b(?:(?:of )?size )?(<size>)(?:[- ]sized?)? or (?:smaller|less|below|under)(?: in size| size)?`, "$1 or smaller"),
	rule(`\b(?:up to|at most|no (?:larger|bigger|more) than) (?:size )?(<size>)(?:[- ]sized?| in size)?`, "$1 or smaller"),
	rule(`\b(?:small or medium|medium or small)\b`, "medium or smaller"),
	rule(`\b(an?|one|each) (<target>) (?:(?:that|which|who) is |of )?(<size> or smaller)`, "$1 $3 $2"),
	rule(`\bif (?:an? )?(<size> or smaller)((?: <target>)?(?:[,.]| and |$))`, "if it is $1$2"),
}

// standard is a sentence as the phrases expect it: in lower case, and in one spelling.
func standard(sentence string) string {
	return importer.Rewritten(strings.ToLower(sentence), spellings)
}
