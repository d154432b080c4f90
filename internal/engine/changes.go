package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// combatantChanges never tells a reader whether anything secret has changed.
func combatantChanges(v Sight, old, now *Combatant) string {
	before, after := *old, *now
	if v.Sees(old, now) {
		return listed(changes(before.OwnFields(), after.OwnFields(), ""))
	}
	if old.Hidden {
		return "" // nothing was known of it
	}
	before.Sheet, before.Defaults, before.Metadata = nil, nil, nil
	after.Sheet, after.Defaults, after.Metadata = nil, nil, nil
	if public := changes(before.OwnFields(), after.OwnFields(), ""); public != nil {
		return listed(public)
	}
	return ""
}

func listed(changes []string) string {
	if changes == nil {
		return ", but nothing changes"
	}
	return ": " + strings.Join(changes, "; ")
}

// changes words the differences between two objects.
func changes(before, after json.RawMessage, prefix string) (all []string) {
	was, is := jsondoc.AsObject(jsondoc.OrEmpty(before)), jsondoc.AsObject(jsondoc.OrEmpty(after))
	names := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		old, now, label := was[name], is[name], prefix+strings.ReplaceAll(name, "_", " ")
		from, to := valueWords(old, now), valueWords(now, old)
		if prefix != "" {
			// Within an object, such as a sheet's saves, what is left out is not zero.
			from, to = valueWords(old, nil), valueWords(now, nil)
		}
		switch {
		case bytes.Equal(old, now), from == to && from != "":
		case name == "sheet" || name == "options" || name == "settings":
			all = append(all, changes(old, now, "")...)
		case name != "metadata" && jsondoc.AsObject(jsondoc.OrEmpty(old)) != nil && jsondoc.AsObject(jsondoc.OrEmpty(now)) != nil:
			all = append(all, changes(old, now, label+" ")...)
		case name == "metadata" || from == "" || to == "":
			all = append(all, "new "+label)
		default:
			all = append(all, fmt.Sprintf("%s from %s to %s", label, from, to))
		}
	}
	return all
}

// valueWords returns "" for a value that is too long for a sentence. One that is
// left out is the zero of the other's kind.
func valueWords(value, other json.RawMessage) string {
	const longest = 110
	switch text := string(value); {
	case len(value) > longest || strings.Contains(text, "{") && value[0] != '"':
		return ""
	case text == "" && string(other) == "true":
		return "false"
	case text == "" && len(other) > 0 && strings.ContainsRune("-0123456789", rune(other[0])):
		return "0"
	case text == "" || text == "null" || text == "[]" || text == `""`:
		return "none"
	case value[0] == '[':
		return strings.NewReplacer(`"`, "", "[", "", "]", "", ",", ", ").Replace(text)
	case value[0] == '"':
		_ = json.Unmarshal(value, &text) // the engine has just encoded it
		return "“" + text + "”"
	default:
		return text
	}
}
