package contract

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"
)

// How much of the sender's own text an error may repeat.
const (
	maxEchoLength    = 40
	maxPointerLength = 300
)

// expectation says what fits s, to follow "must be".
func (s *schema) expectation() string {
	if s.mustBe != "" {
		return s.kindAndRange() + ", " + s.mustBe
	}
	return s.kindAndRange()
}

func (s *schema) kindAndRange() string {
	switch s.kind {
	case openapi3.TypeBoolean:
		return "true or false"
	case openapi3.TypeInteger:
		return "a whole number" + valueRange(s.Min, s.Max)
	case openapi3.TypeNumber:
		return "a number" + valueRange(s.Min, s.Max)
	case openapi3.TypeString:
		return s.stringExpectation()
	case openapi3.TypeArray:
		return "a list" + countRange(s.MinItems, s.MaxItems, "items")
	case openapi3.TypeObject:
		return "an object" + countRange(0, s.MaxProps, "keys")
	default:
		return "any value"
	}
}

func (s *schema) stringExpectation() string {
	switch {
	case s.allowed != nil:
		return oneOf(s.allowed)
	case s.known != nil:
		return oneOf(s.known)
	case s.Format == formatUUID:
		return "a UUID"
	case s.Format == formatDateTime:
		return "a time such as 2030-01-31T20:00:00Z"
	}
	return "a string" + countRange(s.MinLength, s.MaxLength, "characters")
}

// hint names the likely slip behind a value that does not fit s.
func (s *schema) hint(v gjson.Result) string {
	switch {
	case v.Type == gjson.Null:
		return ", not null"
	case v.Type == gjson.Number && s.kind == openapi3.TypeString:
		return "; put it in quotes"
	case v.Type == gjson.Number && s.kind == openapi3.TypeInteger && strings.ContainsAny(v.Raw, ".eE"):
		return ", with no decimal point or exponent"
	case v.Type != gjson.String:
		return ""
	case s.kind == openapi3.TypeString:
		return didYouMean(v.Str, s.allowed)
	case v.Raw != "" && len(v.Str) <= maxEchoLength && gjson.Valid(v.Str) && s.fitsScalar(gjson.Parse(v.Str), false):
		return "; leave out the quotes"
	default:
		return ""
	}
}

func valueRange(least, most *float64) string {
	format := func(n *float64) string { return strconv.FormatFloat(*n, 'f', -1, 64) }
	switch {
	case least != nil && most != nil:
		return " from " + format(least) + " to " + format(most)
	case least != nil:
		return " of at least " + format(least)
	case most != nil:
		return " of at most " + format(most)
	default:
		return ""
	}
}

func countRange(least uint64, most *uint64, unit string) string {
	switch {
	case most == nil:
		return ""
	case least == 0:
		return fmt.Sprintf(" of at most %d %s", *most, unit)
	default:
		return fmt.Sprintf(" of %d to %d %s", least, *most, unit)
	}
}

func oneOf(values []string) string {
	return `one of "` + strings.Join(values, `", "`) + `"`
}

// unknownName words a field or parameter that does not exist.
func unknownName(name, noun string, names []string) string {
	detail := shorten(name) + " is not a " + noun + " here"
	if guess := didYouMean(name, names); guess != "" {
		return detail + guess
	}
	if len(names) == 0 {
		return detail + "; there are none"
	}
	return detail + "; the " + noun + "s are " + strings.Join(names, ", ")
}

// shorten makes the sender's text fit to repeat in a sentence.
func shorten(text string) string {
	if utf8.RuneCountInString(text) > maxEchoLength {
		text = fmt.Sprintf("%.*s…", maxEchoLength, text)
	}
	odd := func(r rune) bool { return r == ' ' || r == utf8.RuneError || !unicode.IsPrint(r) }
	if text == "" || strings.ContainsFunc(text, odd) {
		return strconv.Quote(text)
	}
	return text
}

// shortPointer backs up to the nearest parent whose pointer is fit to repeat.
func shortPointer(pointer string) string {
	if len(pointer) <= maxPointerLength {
		return pointer
	}
	return pointer[:strings.LastIndexByte(pointer[:maxPointerLength+1], '/')]
}
