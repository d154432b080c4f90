package dnd5e

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// rewrite is one step from text as it was pasted to plain text.
type rewrite struct {
	from *regexp.Regexp
	to   string
}

func rule(from, to string) rewrite { return rewrite{pattern(from), to} }

var htmlTags = []rewrite{
	rule(`(?is)<(?:!--.*?--|script.*?</script|style.*?</style)>`, ""),
	rule(`(?i)</?(?:br|div|h[1-6r]|li|p|table|tr)\b[^<>]*>`, "\n"),
	rule(`(?i)</?(?:b|strong)(?: [^<>]*)?>`, "**"),
	rule(`(?i)</?(?:a|em|i|u)(?: [^<>]*)?>`, ""),
	rule(`<[/!]?[a-zA-Z][^<>]*>`, " "),
}

var pdfArtefacts = []rewrite{
	rule(`\t\r \x{a0}`, " "), // between the words of some PDFs
	rule(`\r\n?|[\f\v\x{85}\x{2028}\x{2029}]`, "\n"),
	rule(`\x{ad}\n|([ﬁﬂﬃﬄ]) `, "$1"),
}

var markdown = []rewrite{
	rule(`\pL+(?: \[[\pL ]+\])?\|X?(?:PHB|DMG|MM)\|`, " "), // what is left of a link of 5etools
	rule(`!\[[^\]\n]*\]\([^)\n]*\)|\\(?:page|column)\b|\{\{[\w,:-]*|\}\}|(?m:^ ?`+"```"+`.*|^\^[\w-]+$)`, ""),
	rule(`\[([^\]\n]*)\]\([^)\n]*\)|\[\[(?:[^\]|\n]*\|)?([^\]\n]*)\]\]`, "$1$2"),
	rule(`(?m)^[ >]*(?:#+|[-+*•] +([^\d ]))?`, "$1"),
	// A name in bold needs no full stop to stand out, but a plain one does.
	rule(`(?m)^[*_]{2,}([^*_\n]*[\pL)])[*_]{2,} +[*_]*(\p{Lu}\p{Ll}* \pL)`, "$1. $2"),
	rule(`[*_\\`+"`"+`]+`, ""),
	rule(`(?m)^[-|:= ]+$|\||::`, " "),
}

var spacing = []rewrite{
	rule(`  +`, " "),
	rule(`(?m)^ | $| ([,.:;)])|(\() `, "$1$2"),
	rule(`(\p{Ll}{2}\.)(\p{Lu}\p{Ll})`, "$1 $2"),
	rule(`--+`, "-"),
	// These dashes set off another damage roll; any other at a line's end splits a word.
	rule(`\s?-\s?(or|plus)\s(\d)`, ", $1 $2"),
	rule(`(\pL)-\s+(\p{Ll})`, "$1$2"),
}

// plain takes the markup out of text, and leaves one kind of dash, quote,
// space and line end.
func plain(text string) string {
	text = html.UnescapeString(rewritten(text, htmlTags))
	text = strings.Map(plainRune, norm.NFKC.String(rewritten(text, pdfArtefacts)))
	return rewritten(rewritten(text, markdown), spacing)
}

func rewritten(text string, steps []rewrite) string {
	for _, step := range steps {
		text = step.from.ReplaceAllString(text, step.to)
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
