package contract

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const whitespace = " \t\r\n"

// malformed places a mistake by line and character, as an editor would.
func malformed(doc []byte, offset int, reason string) error {
	before := doc[:offset]
	count := func(lineEnd string) int { return bytes.Count(before, []byte(lineEnd)) }
	return &fault.Malformed{
		Line:   1 + count("\n") + count("\r") - count("\r\n"),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexAny(before, "\r\n")+1:]),
		Reason: reason,
	}
}

// Explain words a decoder's complaint about doc. Any other error stays as it is.
func Explain(doc []byte, err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.EOF):
		return malformed(doc, len(doc), "it is empty; send a JSON object")
	case !ok:
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return malformed(doc, len(doc), "it ends too soon; look for a missing quote, bracket or brace")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fault.At(shortPointer(string(syntax.JSONPointer)), "%s appears twice; keep one", shorten(syntax.JSONPointer.LastToken()))
	}
	// These are the usual slips of JSON that was typed or pasted.
	offset, reason := min(int(syntax.ByteOffset), len(doc)), syntax.Err.Error()
	switch r, _ := utf8.DecodeRune(doc[offset:]); r {
	case '\'', '“', '”', '‘', '’':
		reason = `JSON needs straight double quotes (") around keys and text`
	case '/', '#':
		reason = "JSON has no comments; remove this one"
	case '`':
		reason = "remove the ``` lines around the JSON"
	case ',':
		reason = "a comma goes only between two items, so there is no comma after the last; remove it"
	}
	return malformed(doc, offset, reason)
}

// CheckEnd refuses anything in doc after the value that decoder has read.
func CheckEnd(doc []byte, decoder *jsontext.Decoder) error {
	if rest := bytes.TrimLeft(doc[decoder.InputOffset():], whitespace); len(rest) > 0 {
		return malformed(doc, len(doc)-len(rest), "more follows the end of the JSON; send one value only")
	}
	return nil
}

// CheckUTF8 points at the first byte of doc that is not.
func CheckUTF8(doc []byte) error {
	for offset := 0; offset < len(doc); {
		r, size := utf8.DecodeRune(doc[offset:])
		if r == utf8.RuneError && size == 1 {
			return malformed(doc, offset, "this is not UTF-8; save or send the text as UTF-8")
		}
		offset += size
	}
	return nil
}
