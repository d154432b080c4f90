package importer

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"
)

const (
	maxName = 100
	maxID   = 64
)

// Name reads the name of a character or a weapon.
func (r *Report) Name(n *Node, fallback string) string {
	if n.IsObject() || n.IsList() {
		r.Refusef(n.Pointer(), "must be text")
	}
	name := FitName(n.Text)
	switch {
	case name == "":
		r.Notef("A name is missing, so it was taken as %q.", fallback)
		return fallback
	case name != SingleSpaced(norm.NFC.String(n.Text)):
		r.Notef("The name %s was cut to at most %d characters, with no control characters.", Quote(name), maxName)
	}
	return name
}

// FitName makes text fit to be a name: one short line.
func FitName(text string) string {
	return SingleSpaced(Clip(OneLine(text), maxName))
}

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

// IDFor spells a name in ASCII. Where that loses more than case, accents and
// punctuation, a digest of the name keeps it apart from others: 李 and 黎 are
// both "li".
func IDFor(name string) string {
	id := strings.Join(ASCIIWords(name), "-")
	if id != "" && len(id) <= maxID && !strings.ContainsFunc(name, lostInASCII) {
		return id
	}
	sum := sha256.Sum256([]byte(name))
	suffix := "-" + hex.EncodeToString(sum[:4])
	return cmp.Or(strings.TrimRight(Clip(id, maxID-len(suffix)), "-"), "character") + suffix
}

// FreeID is IDFor, with a number after it if that is taken.
func FreeID(name string, taken func(id string) bool) string {
	const roomForNumber = maxID - len("-99")
	id := IDFor(name)
	for base, n := Clip(id, roomForNumber), 2; taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}

func lostInASCII(r rune) bool {
	return r > unicode.MaxASCII && !unicode.In(r, unicode.Latin, unicode.Punct)
}

// ASCIIWords transliterates text and splits it into lower-case words.
func ASCIIWords(text string) []string {
	ascii := strings.ToLower(unidecode.Unidecode(norm.NFKC.String(text)))
	return strings.FieldsFunc(strings.ReplaceAll(ascii, "'", ""), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}
