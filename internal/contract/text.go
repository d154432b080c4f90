package contract

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a saved file in UTF-8. One that is not is read as its byte-order
// mark says, or with none as unmarked.
func Text(file []byte, unmarked encoding.Encoding) []byte {
	if file = bytes.TrimLeft(file, "\uFEFF"); !utf8.Valid(file) {
		file, _, _ = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), file) // decoders replace what they cannot read
	}
	return file
}
