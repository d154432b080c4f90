package engine

import (
	"encoding/json"
	"errors"
	"maps"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Entry is a roll made with real dice: its faces, or one number or word in a form
// of the game's own, such as {"total": 7}.
type Entry struct {
	Faces []int
	// Form names the field that Number or Word was sent in.
	Form   string
	Number int
	Word   string
	// Natural, beside a total, is the face of the one die that counted.
	Natural int
}

// Forms that the engine itself reads.
const (
	AsFaces = "faces"
	AsTotal = "total"
)

const naturalField = "natural"

// form returns the name of the entry's one field, or "" if it had not just one.
func (e Entry) form() string {
	if e.Faces != nil {
		return AsFaces
	}
	return e.Form
}

// MarshalJSON writes an object of one field, and any natural die.
func (e Entry) MarshalJSON() ([]byte, error) {
	switch {
	case e.Faces != nil:
		return jsondoc.Encode(map[string][]int{AsFaces: e.Faces})
	case e.Form == "":
		return jsondoc.OrEmpty(nil), nil
	case e.Natural != 0:
		return jsondoc.Encode(map[string]int{e.Form: e.Number, naturalField: e.Natural})
	case e.Word != "":
		return jsondoc.Encode(map[string]string{e.Form: e.Word})
	}
	return jsondoc.Encode(map[string]int{e.Form: e.Number})
}

// UnmarshalJSON leaves the entry empty unless it has exactly one form.
func (e *Entry) UnmarshalJSON(doc []byte) error {
	var fields jsondoc.Object
	if err := json.Unmarshal(doc, &fields); err != nil {
		return err
	}
	*e = Entry{}
	maps.DeleteFunc(fields, func(_ string, value json.RawMessage) bool { return jsondoc.IsNull(value) || string(value) == `""` })
	if natural := fields[naturalField]; natural != nil && fields[AsTotal] != nil && len(fields) == 2 {
		e.Form = AsTotal
		return errors.Join(json.Unmarshal(fields[AsTotal], &e.Number), json.Unmarshal(natural, &e.Natural))
	}
	for name, value := range fields {
		switch {
		case len(fields) > 1, name == naturalField:
		case name == AsFaces:
			return json.Unmarshal(value, &e.Faces)
		case value[0] == '"':
			e.Form = name
			return json.Unmarshal(value, &e.Word)
		default:
			e.Form = name
			return json.Unmarshal(value, &e.Number)
		}
	}
	return nil
}

func oneFormOnly(pointer string) error {
	return fault.At(pointer, "send exactly one of the forms that the roll accepts, such as faces or total; natural goes only beside total")
}
