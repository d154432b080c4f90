package contract

import (
	"cmp"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"
	"github.com/tidwall/gjson"
)

const (
	formatUUID     = "uuid"
	formatDateTime = "date-time"
	// An amount is dice or a whole number, which may come without its quotes.
	formatAmount = "amount"
)

// fitsScalar reports whether s wants a string, number or boolean, and v fits.
func (s *schema) fitsScalar(v gjson.Result, strict bool) bool {
	switch s.kind {
	case openapi3.TypeBoolean:
		return v.IsBool()
	case openapi3.TypeInteger:
		_, err := strconv.Atoi(v.Raw)
		return err == nil && within(v.Num, s.Min, s.Max)
	case openapi3.TypeNumber:
		return v.Type == gjson.Number && within(v.Num, s.Min, s.Max)
	case openapi3.TypeString:
		return v.Type == gjson.String && s.fitsString(v, strict) || v.Type == gjson.Number && s.Format == formatAmount
	default:
		return false
	}
}

func (s *schema) fitsString(v gjson.Result, strict bool) bool {
	switch {
	case s.allowed != nil:
		return slices.Contains(s.allowed, v.Str)
	case s.known != nil && strict:
		return slices.Contains(s.known, v.Str)
	case s.Format == formatUUID:
		return uuid.Validate(v.Str) == nil
	case s.Format == formatDateTime:
		return new(time.Time).UnmarshalJSON([]byte(v.Raw)) == nil
	}
	length := uint64(utf8.RuneCountInString(v.Str)) //nolint:gosec // a count is never negative
	return within(length, &s.MinLength, s.MaxLength) && (s.pattern == nil || s.pattern.MatchString(v.Str))
}

func within[T cmp.Ordered](n T, least, most *T) bool {
	return (least == nil || n >= *least) && (most == nil || n <= *most)
}
