package importer

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/clinch-rpg/clinch/internal/contract"
)

// maxTranscoded bounds the files that must be copied to be read, since the
// copy can be three times their size.
const maxTranscoded = 8 << 20

const zipMagic = "PK\x03\x04"

// binaryFormats are the files that people send in place of a text export.
var binaryFormats = []struct{ magic, name string }{
	{zipMagic, "a workbook (.xlsx, .ods, .numbers) or a zip archive"},
	{"\xd0\xcf\x11\xe0", "an Office document (.xls, .doc)"},
	{"%PDF-", "a PDF"},
	{`{\rtf`, "rich text (.rtf)"},
	{"\x89PNG", "a picture"},
	{"\xff\xd8\xff", "a picture"},
}

// toUTF8 returns a file's text. What is neither UTF-8 nor marked as UTF-16 is
// guessed to be Windows-1252.
func toUTF8(file []byte) (text []byte, guessed bool, err error) {
	for _, format := range binaryFormats {
		if bytes.HasPrefix(file, []byte(format.magic)) {
			return nil, false, fmt.Errorf("the file is %s", format.name)
		}
	}
	foreign := !utf8.Valid(file)
	if foreign && len(file) > maxTranscoded {
		return nil, false, fmt.Errorf("the file is over %d MiB and not in UTF-8", maxTranscoded>>20)
	}
	// Some DOS and Windows tools end a file with Ctrl-Z or pad it with NULs.
	text = bytes.TrimRight(contract.Text(file, charmap.Windows1252), "\x00\x1a")
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, false, errors.New("the file is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark")
	}
	return text, foreign && file[0] < 0xfe, nil // both of UTF-16's marks start higher
}
