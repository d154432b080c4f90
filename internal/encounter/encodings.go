package encounter

import (
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// encodings keep the JSON of the large parts of a state. Versions share the parts
// that a command did not touch, and so share these: each is encoded once.
type encodings struct {
	options func() (json.RawMessage, error)
	// combatants go with State.Combatants.
	combatants []*combatantEncodings
}

type combatantEncodings struct {
	of     *engine.Combatant
	stored func() (json.RawMessage, error)
	// The latest views, for readers who see its sheet and for the others.
	seen, unseen atomic.Pointer[encodedView]
}

// encodedView has all that a view takes from the rest of the state.
type encodedView struct {
	conditions []string
	hasAction  bool
	doc        json.RawMessage
}

func encodeOnce(value any) func() (json.RawMessage, error) {
	return sync.OnceValues(func() (json.RawMessage, error) { return jsondoc.Encode(value) })
}

// then returns the encodings for the next state.
func (prior encodings) then(s *engine.State, optionsChanged bool) encodings {
	next := encodings{prior.options, make([]*combatantEncodings, len(s.Combatants))}
	if optionsChanged || next.options == nil {
		next.options = encodeOnce(s.Options)
	}
	for i, c := range s.Combatants {
		if i < len(prior.combatants) && prior.combatants[i].of == c {
			next.combatants[i] = prior.combatants[i]
		} else {
			next.combatants[i] = &combatantEncodings{of: c, stored: encodeOnce(c)}
		}
	}
	return next
}

// encodeStored returns what encoding e.stored() would, but for the order of fields.
func (e *Encounter) encodeStored() (json.RawMessage, error) {
	stored := e.stored()
	stored.State.Combatants = nil
	rest, err := jsondoc.Encode(stored)
	if err != nil || len(e.State.Combatants) == 0 {
		return rest, err
	}
	doc := append(e.newPieces(), rest[:len(rest)-len("}}")], []byte(`,"combatants":[`))
	for _, c := range e.encodings.combatants {
		item, err := c.stored()
		if err != nil {
			return nil, err
		}
		doc = doc.item(item)
	}
	return slices.Concat(append(doc, []byte("]}}"))...), nil
}

// Encode returns the JSON of the viewer's [View].
func (v Viewer) Encode(e *Encounter) (json.RawMessage, error) {
	doc, err := v.appendView(e.newPieces(), e)
	return slices.Concat(doc...), err
}

func (v Viewer) appendView(doc pieces, e *Encounter) (pieces, error) {
	view, reader := v.outline(e)
	outline, err := jsondoc.Encode(&view)
	if err != nil {
		return nil, err
	}
	doc = append(doc, outline[:len(outline)-len("}")], []byte(`,"combatants":[`))
	for _, c := range e.encodings.combatants {
		if reader.Knows(c.of) {
			item, err := c.viewFor(reader, e)
			if err != nil {
				return nil, err
			}
			doc = doc.item(item)
		}
	}
	options, err := e.encodings.options()
	return append(doc, []byte(`],"options":`), options, []byte("}")), err
}

func (c *combatantEncodings) viewFor(reader engine.Controls, e *Encounter) (json.RawMessage, error) {
	view, kept := e.combatantFor(reader, c.of), &c.unseen
	if reader.Sees(c.of) {
		kept = &c.seen
	}
	if len(view.Effects) > 0 { // these differ with what the reader knows of others
		return jsondoc.Encode(view)
	}
	if old := kept.Load(); old != nil && old.hasAction == view.HasAction && slices.Equal(old.conditions, view.Conditions) {
		return old.doc, nil
	}
	doc, err := jsondoc.Encode(view)
	if err == nil {
		kept.Store(&encodedView{view.Conditions, view.HasAction, doc})
	}
	return doc, err
}

// pieces are a document that has yet to be joined. Handing an encoder JSON that
// is ready would save nothing, as it checks every byte.
type pieces [][]byte

// newPieces has room for each combatant with its comma, and for what goes round them.
func (e *Encounter) newPieces() pieces { return make(pieces, 0, 2*len(e.State.Combatants)+16) }

var comma = []byte(",")

// item adds to the list that is open.
func (doc pieces) item(item []byte) pieces {
	if last := doc[len(doc)-1]; last[len(last)-1] != '[' {
		doc = append(doc, comma)
	}
	return append(doc, item)
}
