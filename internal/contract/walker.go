package contract

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxMistakes  = 20
	maxKeyLength = 64 // of a key in a map, which OpenAPI 3.0 cannot bound
)

// step is a key of an object or, if index is not 0, item index-1 of a list.
type step struct {
	key   string
	index int
}

// walker checks one document, and collects its mistakes.
type walker struct {
	// keyed is the outermost map with an example that the walk is inside.
	keyed     *schema
	keyedName string

	strict, request bool
	// narrowed has the schemas that stand in for others.
	narrowed map[*schema]*schema

	path     []step
	mistakes []fault.Field
	// probing stops the walk at the first mistake, which nobody will read.
	probing bool
}

// wantsMore is false once there are enough mistakes to stop looking.
func (w *walker) wantsMore() bool {
	return len(w.mistakes) < maxMistakes && (!w.probing || len(w.mistakes) == 0)
}

// fail records a mistake in the current value, or in its field named by key.
func (w *walker) fail(detail string, key ...string) {
	if w.probing {
		w.mistakes = append(w.mistakes, fault.Field{})
		return
	}
	keys := make([]string, 0, len(w.path)+len(key))
	for _, s := range w.path {
		if s.index != 0 {
			s.key = strconv.Itoa(s.index - 1)
		}
		keys = append(keys, s.key)
	}
	pointer := shortPointer(fault.Pointer(append(keys, key...)...))
	w.mistakes = append(w.mistakes, fault.Field{Pointer: pointer, Detail: detail})
}

// subject names the current value at the start of a sentence.
func (w *walker) subject() string {
	switch n := len(w.path); {
	case n == 0:
		return "this"
	case w.path[n-1].index == 0:
		return shorten(w.path[n-1].key)
	case n > 1 && w.path[n-2].index == 0:
		return "each item of " + shorten(w.path[n-2].key)
	default:
		return "each item"
	}
}

func (w *walker) descend(to step, s *schema, v gjson.Result) {
	w.path = append(w.path, to)
	if w.keyed == nil && s.values != nil && s.Example != nil {
		w.keyed, w.keyedName = s, w.subject()
		defer func() { w.keyed = nil }()
	}
	w.value(s, v)
	w.path = w.path[:len(w.path)-1]
}

func (w *walker) value(s *schema, v gjson.Result) {
	s = cmp.Or(w.narrowed[s], s)
	if w.request && s.closed && v.IsObject() {
		w.readOnly(s, v)
	}
	switch {
	case s.kind == "", v.Type == gjson.Null && s.Nullable:
	case s.kind == openapi3.TypeArray && v.IsArray():
		w.list(s, v)
	case s.kind != openapi3.TypeObject && s.untagged != nil:
		w.closestBranch(s.untagged, v)
	case s.kind != openapi3.TypeObject || !v.IsObject():
		if !s.fitsScalar(v, w.strict) {
			w.fail(w.subject() + " must be " + s.expectation() + s.hint(v) + w.shapeHint(s))
		}
	case s.byRuleset && !w.strict:
	case s.tagged != nil:
		w.taggedUnion(s, v)
	case s.untagged != nil:
		w.closestBranch(s.untagged, v)
	case s.maxBytes > 0:
		w.metadata(s, v)
	default:
		w.object(s, v)
	}
}

// shapeHint shows a whole keyed map, since a missing level is the usual slip in one.
func (w *walker) shapeHint(s *schema) string {
	if w.keyed == nil || s.kind != openapi3.TypeObject {
		return ""
	}
	example, _ := json.Marshal(w.keyed.Example) // it was read from YAML
	return fmt.Sprintf("; write %s like %s", w.keyedName, example)
}

func (w *walker) list(s *schema, v gjson.Result) {
	if !countFits(v, s.MinItems, s.MaxItems) {
		w.fail(w.subject() + " must be " + s.expectation())
		return
	}
	index := 0
	v.ForEach(func(_, item gjson.Result) bool {
		index++
		w.descend(step{index: index}, s.items, item)
		return w.wantsMore()
	})
}

func (w *walker) object(s *schema, v gjson.Result) {
	if !countFits(v, 0, s.MaxProps) {
		w.fail(w.subject() + " must be " + s.expectation())
		return
	}
	var present uint64 // a bit for each of s.required
	v.ForEach(func(key, member gjson.Result) bool {
		if i := slices.Index(s.required, key.Str); i >= 0 {
			present |= 1 << i
		}
		w.member(s, key.Str, member)
		return w.wantsMore()
	})
	for i, name := range s.required {
		if present&(1<<i) == 0 && w.wantsMore() {
			w.fail(name+" is required: "+s.fields[name].expectation(), name)
		}
	}
}

func (w *walker) member(s *schema, key string, v gjson.Result) {
	switch field, declared := s.fields[key]; {
	case declared && v.Type == gjson.Null && !w.strict && s.takesDefaultForNull(key):
	case declared:
		w.descend(step{key: key}, field, v)
	case s.values != nil && utf8.RuneCountInString(key) > maxKeyLength:
		w.fail(fmt.Sprintf("the key %s must be at most %d characters", shorten(key), maxKeyLength), key)
	case s.values != nil:
		w.descend(step{key: key}, s.values, v)
	case s.opaque:
	case !s.closed && !w.strict && !s.hasFieldInOtherCase(key):
	case w.probing:
		w.fail("") // which spares the search for a like name
	default:
		w.fail(unknownName(key, "field", s.settableFields()), key)
	}
}

// takesDefaultForNull allows for the many clients that write null for whatever
// is unset. In a patch null is a change, so there the contract alone decides.
func (s *schema) takesDefaultForNull(field string) bool {
	return s.closed && !s.isPatch && !slices.Contains(s.required, field)
}

func (s *schema) settableFields() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.fields)), func(name string) bool { return s.fields[name].ignored })
}

// hasFieldInOtherCase finds the keys that an open object cannot ignore, because
// encoding/json would decode them into a declared field, unchecked.
func (s *schema) hasFieldInOtherCase(key string) bool {
	for name := range s.fields {
		if strings.EqualFold(name, key) {
			return true
		}
	}
	return false
}

func (w *walker) taggedUnion(s *schema, v gjson.Result) {
	tag := v.Get(tagField)
	if branch, ok := s.tagged[tag.Str]; ok {
		w.object(branch, v)
		return
	}
	if s.untagged != nil && !w.strict {
		w.closestBranch(s.untagged, v)
		return
	}
	tags := slices.Sorted(maps.Keys(s.tagged))
	verb := " must be "
	if !tag.Exists() {
		verb = " is required: "
	}
	w.fail(tagField+verb+oneOf(tags)+didYouMean(tag.Str, tags), tagField)
}

// closestBranch reports the mistakes of the branch that has the fewest.
func (w *walker) closestBranch(branches []*schema, v gjson.Result) {
	if slices.ContainsFunc(branches, func(branch *schema) bool { return w.fits(branch, v) }) {
		return
	}
	earlier := w.mistakes
	var fewest []fault.Field
	for i, branch := range branches {
		w.mistakes = nil
		w.value(branch, v)
		if i == 0 || len(w.mistakes) < len(fewest) {
			fewest = w.mistakes
		}
	}
	w.mistakes = slices.Concat(earlier, fewest)
}

func (w *walker) fits(s *schema, v gjson.Result) bool {
	probe := walker{strict: w.strict, path: w.path, probing: true}
	probe.value(s, v)
	return probe.mistakes == nil
}

// countFits reports whether a list or object has an allowed number of members,
// without counting past the limit.
func countFits(v gjson.Result, least uint64, most *uint64) bool {
	if least == 0 && most == nil {
		return true
	}
	var n uint64
	v.ForEach(func(_, _ gjson.Result) bool {
		n++
		return most == nil || n <= *most
	})
	return within(n, &least, most)
}
