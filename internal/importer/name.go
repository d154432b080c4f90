package importer

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"
	"unicode"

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

// idFor spells a name in ASCII. Where that loses more than case, accents and
// punctuation, a digest of the name keeps it apart from others: 李 and 黎 are
// both "li".
func idFor(name string) string {
	id := Slug(name)
	if id != "" && len(id) <= maxID && !strings.ContainsFunc(name, lostInASCII) {
		return id
	}
	sum := sha256.Sum256([]byte(name))
	suffix := "-" + hex.EncodeToString(sum[:4])
	return cmp.Or(strings.TrimRight(Clip(id, maxID-len(suffix)), "-"), "character") + suffix
}

// AttackID is idFor, with a number after it if that is taken, or is everyone's fists.
func AttackID(name string, taken func(id string) bool) string {
	const roomForNumber = maxID - len("-99")
	id := idFor(name)
	for base, n := Clip(id, roomForNumber), 2; id == "fists" || taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}

func lostInASCII(r rune) bool {
	return r > unicode.MaxASCII && !unicode.In(r, unicode.Latin, unicode.Punct)
}
