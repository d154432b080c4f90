package importer

import (
	"regexp"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// MaxProse bounds the text that is read as language, in bytes.
const MaxProse = 128 << 10

// File is what a user sent: JSON, or else text.
type File struct {
	JSON   *Node // absent, never nil, for text
	Text   string
	Bounds Bounds // of the sheet to be filled
}

// meantAsJSON matches the start of an object or a list, even below a comment
// or a fence, but not a Markdown link or a {{template}}.
var meantAsJSON = regexp.MustCompile(`^[\s\[{]*$|^\s*(?:(?:(?://|#|` + "```" + `).*|/\*(?s:.*?)\*/)\s+)*(?:\{[^{]|\[\s*[\[\]{"\d])`)

func open(text []byte) (File, error) {
	const start = 4 << 10
	if !meantAsJSON.Match(text[:min(len(text), start)]) {
		if len(text) > MaxProse {
			return File{}, fault.At("", "the text is over %d KiB; send one character at a time", MaxProse>>10)
		}
		return File{JSON: &Node{}, Text: string(text)}, nil
	}
	root, err := parseJSON(text)
	if err == nil && root.IsList() {
		err = fault.At("", "the file is a list; send the export of one character")
	}
	return File{JSON: root}, err
}

// unrecognised says what the file is instead, where that can be told.
func (f File) unrecognised(advice string) error {
	if game := FoundryGame(f.JSON); !game.Blank() {
		return fault.At(game.Pointer(), "the file is from Foundry's system %s; %s", Quote(game.Text), advice)
	}
	if edition, sign := EditionOf(Plain(f.Text)); edition != "" {
		return fault.At("", "the stat block is for %s, as %s shows; %s", edition, Quote(sign), advice)
	}
	return fault.At("", "the file is not recognised; %s", advice)
}
