package archive

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// The bounds on the parts of an archive, however they are indented. Each is
// several times what play can write.
const (
	maxPartBytes  = 4 << 20   // the encounter, the state, a command
	maxEntryBytes = 256 << 10 // an event, a roll, a grapple
)

var archiveParts = []string{"format", "encounter", "state", "commands", "events", "rolls", "grapples"}

// archiveFile is an archive's parts by name, as valid JSON that [decode] has yet
// to clean. Cleaning the whole at once could take many times its size.
type archiveFile map[string][]byte

// openArchive reads an archive as people save it.
func openArchive(file []byte) (archiveFile, error) {
	// No guess at another encoding: saving in one has already lost characters.
	text := contract.Text(file, encoding.Nop)
	if err := contract.CheckUTF8(text); err != nil {
		return nil, err
	}
	f := archiveFile{}
	var name string
	err := eachValue(text, '{', func(i int, value []byte) error {
		switch {
		case i%2 == 0:
			return json.Unmarshal(value, &name)
		case f[name] != nil:
			return fault.At("/"+name, "%s appears twice; keep one", name)
		case slices.Contains(archiveParts, name):
			f[name] = value
		}
		return nil
	})
	if err != nil {
		return nil, contract.Explain(text, err)
	}
	return f, f.checkLayout()
}

// format is 0 unless the file has one that can be read.
func (f archiveFile) format() (format int) {
	_ = decode(f["format"], maxEntryBytes, nil, &format)
	return format
}

func (f archiveFile) checkLayout() error {
	switch format := f.format(); {
	case f["format"] == nil:
		return fault.At("/format", "this is not an archive, as it has no format; use what GET /v1/encounters/{id}/export gives")
	case format < 1:
		return fault.At("/format", "format must be a whole number from 1, without quotes")
	case format > Format:
		return fault.At("/format", "a newer version of Clinch wrote this archive, in format %d, and this one reads up to format %d; upgrade it", format, Format)
	}
	for _, name := range archiveParts {
		if f[name] == nil {
			return fault.At("/"+name, "%s is missing; keep the archive whole", name)
		}
	}
	return nil
}

// eachValue visits the items of a list, or the names and values of an object in
// turn, without copying them. It fails for what is not JSON.
func eachValue(doc []byte, kind jsontext.Kind, visit func(i int, value []byte) error) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(doc), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if token, err := decoder.ReadToken(); err != nil {
		return err
	} else if token.Kind() != kind {
		return fault.At("", "this must be a JSON %s, as it was exported", map[jsontext.Kind]string{'{': "object", '[': "list"}[kind])
	}
	for i := 0; decoder.PeekKind() != '}' && decoder.PeekKind() != ']'; i++ {
		value, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		end := int(decoder.InputOffset())
		if err := visit(i, doc[end-len(value):end:end]); err != nil {
			return err
		}
	}
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	return contract.CheckEnd(doc, decoder)
}

// eachItem visits the items of one of the archive's lists.
func (f archiveFile) eachItem(list string, visit func(number int, doc []byte) error) error {
	return fault.Under("/"+list, eachValue(f[list], '[', func(i int, doc []byte) error {
		if err := visit(i+1, doc); err != nil {
			return fault.Under("/"+strconv.Itoa(i), err)
		}
		return nil
	}))
}

// decode reads one part of an archive, which check sees first unless it is nil.
func decode(doc []byte, maxBytes int, check func([]byte) error, into any) error {
	if len(doc) > maxBytes {
		return fault.At("", "this is %d bytes of JSON, more than an export ever has here; the most is %d", len(doc), maxBytes)
	}
	doc, err := contract.Clean(doc)
	if err != nil {
		return err
	}
	if check != nil {
		if err := check(doc); err != nil {
			return err
		}
	}
	err = json.Unmarshal(doc, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The path has no indexes or map keys, and does have Go's names for embedded types.
		path := slices.DeleteFunc(strings.Split(mismatch.Field, "."), func(name string) bool { return name != strings.ToLower(name) })
		return fault.At("", "%s cannot hold this %.40s; keep it as it was exported", cmp.Or(strings.Join(path, "."), "this place"), mismatch.Value)
	} else if err != nil {
		return fault.At("", "this cannot be read (%.200v); keep it as it was exported", err)
	}
	return nil
}
