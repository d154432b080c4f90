package contract

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxDepth = 64
	// Past these a float64 holds nothing more, and PostgreSQL would refuse the
	// number or spell out every digit of it.
	maxExponent     = 324
	maxNumberLength = 400
	// Every whole number up to this is exact in a float64.
	maxExactInteger = 1 << 53
	// safeDigits, and a sign, are too few to reach it.
	safeDigits = 14
)

// Clean makes a request body safe to check, decode and store. It drops a
// byte-order mark and, outside any "metadata", rewrites whole numbers such as
// 3.0 and 1e2 so that they decode into ints. The result may share doc's memory.
//
// It returns a *fault.Malformed unless doc is one JSON value in UTF-8, and a
// *fault.Invalid for deep nesting, a repeated key, an absurd number, or a
// string with NUL or half a surrogate pair.
func Clean(doc []byte) ([]byte, error) {
	doc = bytes.TrimPrefix(doc, []byte("\uFEFF"))
	if err := CheckUTF8(doc); err != nil {
		return nil, err
	}
	// The decoder reads a bytes.Buffer in place. With the bytes known to be
	// good, its option only leaves lone surrogates to checkEscapes.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(doc), jsontext.AllowInvalidUTF8(true))
	c := cleaner{doc: doc, decoder: decoder}
	for more := true; more; more = c.decoder.StackDepth() > 0 {
		if err := c.next(); err != nil {
			return nil, Explain(doc, err)
		}
	}
	if err := CheckEnd(doc, decoder); err != nil {
		return nil, err
	}
	if c.rewritten == nil {
		return doc, nil
	}
	return append(c.rewritten, doc[c.copied:]...), nil
}

type cleaner struct {
	doc     []byte
	decoder *jsontext.Decoder

	metadataDepth int // of the object whose metadata is being read, or 0

	rewritten []byte // stands for doc[:copied]; nil until a number is rewritten
	copied    int
}

// next reads one token.
func (c *cleaner) next() error {
	kind := c.decoder.PeekKind()
	if kind != '"' && kind != '0' {
		if _, err := c.decoder.ReadToken(); err != nil {
			return err
		}
		depth := c.decoder.StackDepth()
		if depth > maxDepth {
			return c.refuse("JSON may be nested at most " + strconv.Itoa(maxDepth) + " levels deep")
		}
		if depth < c.metadataDepth {
			c.metadataDepth = 0
		}
		return nil
	}
	raw, err := c.decoder.ReadValue()
	switch {
	case err != nil:
		return err
	case kind == '0':
		return c.number(raw)
	}
	c.trackMetadata(raw)
	return c.checkEscapes(raw)
}

func (c *cleaner) trackMetadata(raw []byte) {
	depth := c.decoder.StackDepth()
	if c.metadataDepth != 0 && depth > c.metadataDepth {
		return
	}
	if container, read := c.decoder.StackIndex(depth); container == '{' && read%2 == 1 {
		c.metadataDepth = 0
		if string(raw) == `"metadata"` && c.mayOwnMetadata(depth) {
			c.metadataDepth = depth
		}
	}
}

// metadataOwners are the fields whose objects can have metadata. In others, such
// as dice, that key is a combatant's id.
var metadataOwners = []string{"combatant", "encounter", "patch", "body", "was"}

// mayOwnMetadata is also true of the whole document, and of an item in a list.
func (c *cleaner) mayOwnMetadata(depth int) bool {
	outer, _ := c.decoder.StackIndex(depth - 1)
	return outer != '{' || slices.Contains(metadataOwners, c.decoder.StackPointer().Parent().LastToken())
}

// checkEscapes refuses what a well-formed string can say but PostgreSQL cannot
// store.
func (c *cleaner) checkEscapes(raw []byte) error {
	if !bytes.Contains(raw, []byte(`\u`)) {
		return nil
	}
	switch text, err := jsontext.AppendUnquote(nil, raw); {
	case slices.Contains(text, 0):
		return c.refuse(`text may not hold the character NUL (\u0000); remove it`)
	case err != nil: // the decoder has ruled out any other mistake
		return c.refuse("this text holds half of a surrogate pair, as when an emoji is cut in two; remove it")
	}
	return nil
}

func (c *cleaner) number(raw []byte) error {
	if len(raw) <= safeDigits+1 && !bytes.ContainsAny(raw, ".eE") {
		return nil
	}
	n, ok := parseNumber(raw)
	if !ok {
		return c.refuse("this number is too large, too small or too long; send it as a string")
	}
	if c.metadataDepth != 0 || n != math.Trunc(n) || math.Abs(n) >= maxExactInteger {
		return nil
	}
	end := int(c.decoder.InputOffset())
	c.rewritten = append(c.rewritten, c.doc[c.copied:end-len(raw)]...)
	c.rewritten = strconv.AppendInt(c.rewritten, int64(n), 10)
	c.copied = end
	return nil
}

func parseNumber(raw []byte) (float64, bool) {
	if len(raw) > maxNumberLength {
		return 0, false
	}
	if i := bytes.IndexAny(raw, "eE"); i >= 0 {
		exponent, err := strconv.Atoi(string(raw[i+1:]))
		if err != nil || exponent < -maxExponent || exponent > maxExponent {
			return 0, false
		}
	}
	n, err := strconv.ParseFloat(string(raw), 64)
	return n, err == nil
}

// refuse blames the token that was read last.
func (c *cleaner) refuse(detail string) error {
	return fault.At(shortPointer(string(c.decoder.StackPointer())), "%s", detail)
}
