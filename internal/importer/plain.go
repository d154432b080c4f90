package importer

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Rewrite replaces whatever a pattern matches.
type Rewrite struct {
	From *regexp.Regexp
	To   string
}

func rewrite(from, to string) Rewrite { return Rewrite{regexp.MustCompile(from), to} }

var htmlTags = []Rewrite{
	rewrite(`(?is)<(?:!--.*?--|script.*?</script|style.*?</style)>`, ""),
	rewrite(`(?i)</?(?:br|div|h[1-6r]|li|p|table|tr)\b[^<>]*>`, "\n"),
	rewrite(`(?i)</?(?:b|strong)(?: [^<>]*)?>`, "**"),
	rewrite(`(?i)</?(?:a|em|i|u)(?: [^<>]*)?>`, ""),
	rewrite(`<[/!]?[a-zA-Z][^<>]*>`, " "),
}

var artefacts = []Rewrite{
	rewrite(`\x1b\[[\d;]*m`, ""), // a terminal's colours
	rewrite(`\t\r \x{a0}`, " "),  // between the words of some PDFs
	rewrite(`\r\n?|[\f\v\x{85}\x{2028}\x{2029}]`, "\n"),
	rewrite(`\x{ad}\n|([ﬁﬂﬃﬄ]) `, "$1"),
}

// diceRoller is how Obsidian's Dice Roller marks a roll: `dice:2d6+4|text(11)`.
var diceRoller = []Rewrite{
	rewrite(`\bdice: ?`+formula+`(?:\|\w+)*\|text\(([^()\n]*)\)(?:\|\w+)*`, "$1"),
	rewrite(`\bdice: ?1?d20 ?([+-] ?\d+)(?:\|\w+)*`+"`?"+`(?: \(`+"`?[+-]\\d+`?"+`\))?`, "$1"),
	rewrite(`\bdice: ?`+formula+`(?:\|\w+)*`+"`?"+` (\d+ )?\(`, "$1("),
	rewrite(`\bdice: ?(`+formula+`)(?:\|\w+)*`, "$1"),
}

const formula = `\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`

var markdown = []Rewrite{
	rewrite(`\pL+(?: \[[\pL ]+\])?\|X?(?:PHB|DMG|MM)\|`, " "), // what is left of a link of 5etools
	rewrite(`!\[[^\]\n]*\]\([^)\n]*\)|\\(?:page|column)\b|\{\{[\w,:-]*|\}\}|(?m:^ ?`+"```"+`.*|^\^[\w-]+$)`, ""),
	rewrite(`\[([^\]\n]*)\]\([^)\n]*\)|\[\[(?:[^\]|\n]*\|)?([^\]\n]*)\]\]`, "$1$2"),
	rewrite(`(?m)^[ >]*(?:#+|[-+*•] +([^\d ]))?`, "$1"),
	// A name in bold needs no full stop to stand out, but a plain one does.
	rewrite(`(?m)^[*_]{2,}([^*_\n]*[\pL)])[*_]{2,} +[*_]*(\p{Lu}\p{Ll}* \pL)`, "$1. $2"),
	rewrite(`[*_\\`+"`"+`]+`, ""),
	rewrite(`(?m)^[-|:= ]+$|\||::`, " "),
}

var spacing = []Rewrite{
	rewrite(`  +`, " "),
	rewrite(`(?m)^ | $| ([,.:;)])|(\() `, "$1$2"),
	rewrite(`(\p{Ll}{2}\.)(\p{Lu}\p{Ll})`, "$1 $2"),
	rewrite(`--+`, "-"),
	// These dashes set off another damage roll; any other at a line's end splits a word.
	rewrite(`\s?-\s?(or|plus)\s(\d)`, ", $1 $2"),
	rewrite(`(\pL)-\s+(\p{Ll})`, "$1$2"),
}

// Plain takes the markup out of text, and leaves one kind of dash, quote,
// space and line end.
func Plain(text string) string {
	text = html.UnescapeString(Rewritten(text, htmlTags))
	text = strings.Map(plainRune, norm.NFKC.String(Rewritten(text, artefacts)))
	return Rewritten(text, slices.Concat(diceRoller, markdown, spacing))
}

// Rewritten takes text through each step in turn.
func Rewritten(text string, steps []Rewrite) string {
	for _, step := range steps {
		text = step.From.ReplaceAllString(text, step.To)
	}
	return text
}

func plainRune(r rune) rune {
	switch {
	case r == '\n':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.In(r, unicode.Cf, unicode.Cc):
		return -1
	case strings.ContainsRune("‘’ʼ′", r):
		return '\''
	case r == '⁄':
		return '/'
	default:
		return r
	}
}
