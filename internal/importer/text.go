package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"
)

// OneLine takes the line ends and control characters out of text.
func OneLine(text string) string {
	return SingleSpaced(strings.Map(dropControl, SingleSpaced(norm.NFC.String(text))))
}

// SingleSpaced trims text, and makes each run of white space one space.
func SingleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

func dropControl(r rune) rune {
	if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
		return -1
	}
	return r
}

// MaxQuoted is how much of a user's text a message repeats.
const MaxQuoted = 40

// Quote makes a user's text fit to stand in a message.
func Quote(text string) string { return strconv.Quote(Shortened(text, MaxQuoted)) }

// Cite sets a stat block's own words in a note.
func Cite(text string) string { return "“" + Shortened(OneLine(text), 400) + "”" }

// CiteEach is Cite for a list.
func CiteEach(texts []string) []string {
	cited := make([]string, len(texts))
	for i, text := range texts {
		cited[i] = Cite(text)
	}
	return cited
}

// Shortened is Clip, with a sign of any cut.
func Shortened(text string, longest int) string {
	if short := Clip(text, longest); short != text {
		return short + "…"
	}
	return text
}

// Clip returns at most the first limit characters of text.
func Clip(text string, limit int) string {
	for i := range text {
		if limit == 0 {
			return text[:i]
		}
		limit--
	}
	return text
}

// ASCIIWords transliterates text and splits it into lower-case words.
func ASCIIWords(text string) []string {
	ascii := strings.ToLower(unidecode.Unidecode(norm.NFKC.String(text)))
	return strings.FieldsFunc(strings.ReplaceAll(ascii, "'", ""), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}

// Slug is the ASCIIWords of text, with hyphens between them.
func Slug(text string) string { return strings.Join(ASCIIWords(text), "-") }

// Capitalized takes a word in ASCII, which is not empty.
func Capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Among returns the words that are known, each once and in their own order.
func Among(known, words []string) []string {
	kept := []string{}
	for _, word := range words {
		if slices.Contains(known, word) && !slices.Contains(kept, word) {
			kept = append(kept, word)
		}
	}
	return kept
}
