package odds

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
)

// keyWriter writes the same bytes for two values of a type just when they are
// deeply equal. JSON would serve, but take as long as the rules themselves.
type keyWriter struct {
	// A long list, such as a monster's attacks, is written as a number, which is
	// remembered for all the states that share it.
	byAddress map[list]int
	byContent map[string]int
}

type list struct {
	address any
	length  int
}

const longList = 100 // bytes

func (w keyWriter) appendValue(key []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(key, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(key, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(key, math.Float64bits(v.Float()))
	case kind == reflect.Bool:
		return appendBool(key, v.Bool())
	case kind == reflect.String:
		return append(appendInt(key, v.Len()), v.String()...)
	case kind == reflect.Slice && v.Len() > 0:
		return w.appendList(key, v)
	case kind == reflect.Slice, kind == reflect.Array:
		return w.appendItems(key, v)
	case kind == reflect.Map && v.Len() == 0:
		return appendInt(key, 0)
	case kind == reflect.Map:
		return w.appendEntries(key, v)
	case kind == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields would also describe each field, at a cost
			key = w.appendValue(key, v.Field(i))
		}
		return key
	case v.IsNil():
		return appendBool(key, false)
	}
	// This is a pointer, or an interface that holds one type in each game.
	return w.appendValue(appendBool(key, true), v.Elem())
}

func (w keyWriter) appendList(key []byte, v reflect.Value) []byte {
	start, shared := len(key), list{v.UnsafePointer(), v.Len()}
	if w.byAddress[shared] == 0 {
		if key = w.appendItems(key, v); len(key)-start < longList {
			return key
		}
		content := string(key[start:])
		if w.byContent[content] == 0 {
			w.byContent[content] = len(w.byContent) + 1
		}
		w.byAddress[shared] = w.byContent[content]
	}
	return appendInt(key[:start], -w.byAddress[shared]) // no length is negative
}

func (w keyWriter) appendItems(key []byte, v reflect.Value) []byte {
	key = appendInt(key, v.Len())
	for i := range v.Len() {
		key = w.appendValue(key, v.Index(i))
	}
	return key
}

func (w keyWriter) appendEntries(key []byte, v reflect.Value) []byte {
	var entries [][]byte
	for entry := v.MapRange(); entry.Next(); {
		entries = append(entries, w.appendValue(w.appendValue(nil, entry.Key()), entry.Value()))
	}
	slices.SortFunc(entries, bytes.Compare)
	return append(appendInt(key, v.Len()), slices.Concat(entries...)...)
}

func appendInt(key []byte, n int) []byte { return binary.AppendVarint(key, int64(n)) }

func appendBool(key []byte, b bool) []byte {
	if b {
		return append(key, 1)
	}
	return append(key, 0)
}
