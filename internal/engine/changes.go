package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// combatantChanges never tells a reader whether anything secret has changed.
func combatantChanges(v Sight, old, now *Combatant) string {
	before, after := *old, *now
	if v.Sees(old, now) {
		return listed(changes(before.OwnFields(), after.OwnFields()))
	}
	if old.Hidden {
		return "" // nothing was known of it
	}
	before.Sheet, before.Defaults, before.Metadata = nil, nil, nil
	after.Sheet, after.Defaults, after.Metadata = nil, nil, nil
	if public := changes(before.OwnFields(), after.OwnFields()); public != nil {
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

// object is a record of any game, by the names that its clients know.
type object = map[string]any

// changes words the differences between two records.
func changes(before, after json.RawMessage) []string {
	return differences(readObject(before), readObject(after), "")
}

func readObject(doc json.RawMessage) (fields object) {
	decoder := json.NewDecoder(bytes.NewReader(doc))
	decoder.UseNumber()         // metadata may hold more digits than a float64
	_ = decoder.Decode(&fields) // the engine has just encoded it
	return fields
}

func differences(was, is object, prefix string) (all []string) {
	names := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		old, now, label := was[name], is[name], prefix+strings.ReplaceAll(name, "_", " ")
		if prefix == "" { // within an object, such as a sheet's saves, what is left out is not zero
			old, now = orZero(was, is, name), orZero(is, was, name)
		}
		oldFields, wasObject := old.(object)
		newFields, isObject := now.(object)
		switch from, to := words(old), words(now); {
		case reflect.DeepEqual(old, now), from == to && from != "":
		case name == "sheet" || name == "options" || name == "settings":
			all = append(all, differences(oldFields, newFields, "")...)
		case name != "metadata" && (wasObject || isObject):
			all = append(all, differences(oldFields, newFields, label+" ")...)
		case from == "" || to == "":
			all = append(all, "new "+label)
		default:
			all = append(all, fmt.Sprintf("%s from %s to %s", label, from, to))
		}
	}
	return all
}

// orZero reads a field that is left out as the zero of the other record's.
func orZero(record, other object, name string) any {
	if _, present := record[name]; !present && other[name] != nil {
		return reflect.Zero(reflect.TypeOf(other[name])).Interface()
	}
	return record[name]
}

// words returns "" for a value that is too long for a sentence.
func words(value any) (text string) {
	const longest = 110
	switch value := value.(type) {
	case nil:
		return "none"
	case bool:
		return strconv.FormatBool(value)
	case json.Number:
		return cmp.Or(value.String(), "0")
	case string:
		if text = "“" + value + "”"; value == "" {
			return "none"
		}
	case []any:
		items := pluck(value, func(item any) string { return strings.Trim(words(item), "“”") })
		if text = cmp.Or(strings.Join(items, ", "), "none"); slices.Contains(items, "") {
			return ""
		}
	}
	if utf8.RuneCountInString(text) > longest {
		return ""
	}
	return text
}
