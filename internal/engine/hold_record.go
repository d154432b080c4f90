package engine

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// HoldRecord is a hold in the history, active or ended. The API calls it a grapple.
type HoldRecord struct {
	ID           int     `json:"id"`
	Holder       string  `json:"holder"`
	Held         string  `json:"held"`
	StartedRound int     `json:"started_round"`
	EndedRound   *int    `json:"ended_round"`
	EndReason    *string `json:"end_reason"`
	Undone       bool    `json:"undone"`
	// Secret lists the owners of the game's secret fields who are secret.
	Secret []string `json:"secret,omitempty"`
	// Fields is an object of the game's own fields, which stand beside the others.
	Fields json.RawMessage `json:"-"`
}

type plainHoldRecord HoldRecord

// MarshalJSON writes one flat object.
func (h HoldRecord) MarshalJSON() ([]byte, error) {
	return jsondoc.Flatten(plainHoldRecord(h), h.Fields)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (h *HoldRecord) UnmarshalJSON(doc []byte) error {
	fields, err := jsondoc.Unflatten(doc, (*plainHoldRecord)(h))
	h.Fields = fields.Encode()
	return err
}

// HoldRecords returns the records of the active holds, oldest first.
func (s *State) HoldRecords() []HoldRecord {
	records := make([]HoldRecord, len(s.Holds))
	for i, hold := range s.Holds {
		records[i] = s.holdRecord(hold)
	}
	return records
}

func (s *State) holdRecord(hold *Hold) HoldRecord {
	record := HoldRecord{ID: hold.ID, Holder: hold.Holder, Held: hold.Held, StartedRound: hold.StartedRound, Fields: jsondoc.MustEncode(hold.State.Fields())}
	for _, owner := range s.Owners(hold) {
		if owner.Secret {
			record.Secret = append(record.Secret, owner.ID)
		}
	}
	return record
}

// HoldFor returns a record as one reader gets it.
func (r *Ruleset) HoldFor(reader Controls, record HoldRecord) HoldRecord {
	if !reader.All(record.Secret) {
		record.Fields = r.publicFields(record.Fields)
	}
	record.Secret = nil
	return record
}

func (r *Ruleset) publicFields(doc json.RawMessage) json.RawMessage {
	fields := jsondoc.AsObject(jsondoc.OrEmpty(doc))
	for name := range fields {
		if slices.Contains(r.Holds.SecretFields, name) {
			delete(fields, name)
		}
	}
	return jsondoc.MustEncode(fields)
}

// HoldRef identifies a hold in an event.
type HoldRef struct {
	ID     int    `json:"grapple"`
	Holder string `json:"holder"`
	Held   string `json:"held"`
}

// Ref identifies the hold in an event.
func (h *Hold) Ref() HoldRef { return HoldRef{h.ID, h.Holder, h.Held} }

// HoldFact describes a hold as it now stands, to one reader.
func (p *Play) HoldFact(v Sight, hold *Hold) HoldTaken {
	fact := HoldTaken{hold.Ref(), jsondoc.MustEncode(hold.State.Fields())}
	if !v.Sees(p.Owners(hold)...) {
		fact.Fields = p.job.referee.publicFields(fact.Fields)
	}
	return fact
}

// MarshalJSON writes one flat object.
func (h HoldTaken) MarshalJSON() ([]byte, error) { return jsondoc.Flatten(h.HoldRef, h.Fields) }

// MarshalJSON writes one flat object.
func (h HoldChanged) MarshalJSON() ([]byte, error) { return jsondoc.Flatten(h.HoldRef, h.Fields) }
