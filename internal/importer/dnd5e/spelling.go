package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

func respell(from, to string) importer.Rewrite { return importer.Rewrite{From: pattern(from), To: to} }

// spellings bring the ways of writing one thing down to one, so that no phrase
// has to know them all. They restore what abridged stat blocks leave out, too.
var spellings = []importer.Rewrite{
	respell(`,[,.]`, ","),
	// Scanning left these in dice, and many programs' bestiaries still have them.
	respell(`\((\d+) d(\d)`, "(${1}d$2"),
	respell(`\(l ?(\d?) ?d(\d)`, "(1${1}d$2"),
	respell(`(\dd1)o\b`, "${1}0"),
	respell(`\bvs\b\.?`, "against"),
	respell(`\b(it|that)'s\b`, "$1 is"),
	respell(`\bif its (an? |med|large|small|huge|tiny)`, "if it is $1"),
	respell(`\b(?:cannot|can not)\b`, "can't"),
	respell(`\b(is|does|has) not\b`, "${1}n't"),
	respell(`\b(?:foe|victim|opponent)(s?)\b`, "target$1"),
	respell(`\bhp\b`, "hit points"),
	respell(`\b(at|until) (start|beginning|end) of`, "$1 the $2 of"),
	respell(`\b(until|if) (grapple ends|attack hits)`, "$1 the $2"),
	respell(`(damage|<damage type>) \+ (\d)`, "$1 plus $2"),
	respell(`\) ongoing (<damage type>)`, ") $1"),
	respell(`\bescaped? ?(?:check )?dc:? ?(\d)`, "escape dc $1"),

	respell(`\bunless ((?:[\pL'-]+ ){1,3})is (already )`, "if ${1}isn't $2"),
	respell(`\bhas (?:fewer|less) than (<count>) `, "doesn't have $1 "),
	respell(`(dc \d+ \pL+ (?:saving throw|save)),? (becoming|being|falling) ([^,.]+) on a fail(?:ure|ed save)\.`, "$1 or be $3."),
	respell(`\b(?:an?|the) <target> that fails (an? dc \d+ \pL+ (?:saving throw|save)) is `, "the target must make $1 or be "),
	respell(`( plus \d*d\d+(?: ?[+-] ?\d+)? <damage type>)([,.]| and |$)`, "$1 damage$2"),

	respell(`(<target>)'s size is`, "$1 is"),
	respell(`\bmed\b\.?`, "medium"),
	respell(`\blg\b`, "large"),
	respell(`\bany (<target> (?:that|which|who) is <size>|<size>)`, "a $1"),
	respell(`\b(?:(?:of )?size )?(<size>)(?:[- ]sized?)? or (?:smaller|less|below|under)(?: in size| size)?`, "$1 or smaller"),
	respell(`\b(?:up to|at most|no (?:larger|bigger|more) than) (?:size )?(<size>)(?:[- ]sized?| in size)?`, "$1 or smaller"),
	respell(`\b(?:small or medium|medium or small)\b`, "medium or smaller"),
	respell(`\b(an?|one|each) (<target>) (?:(?:that|which|who) is |of )?(<size> or smaller)`, "$1 $3 $2"),
	respell(`\bif (?:an? )?(<size> or smaller)((?: <target>)?(?:[,.]| and |$))`, "if it is $1$2"),
}

// standard is a sentence as the phrases expect it: in lower case, and in one spelling.
func standard(sentence string) string {
	return importer.Rewritten(strings.ToLower(sentence), spellings)
}
