package encounter

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Result is what a command did, as its sender sees it.
type Result struct {
	CommandID int             `json:"command_id"`
	Status    string          `json:"status"`
	Outcome   *engine.Outcome `json:"outcome"`
	Version   int             `json:"version"`
	Events    []Event         `json:"events,omitzero"`
	Rolls     []Roll          `json:"rolls,omitzero"`
	// Encounter is left out of a minimal result.
	Encounter *View `json:"encounter,omitempty"`
}

// encodeResult returns the JSON of a [Result].
func (next *successor) encodeResult(viewer Viewer) (json.RawMessage, error) {
	result := Result{CommandID: next.stamp.CommandID, Status: "resolved", Outcome: next.outcomeOrNil(), Version: next.Version}
	if next.outcome == "" {
		result.Status = "waiting"
	}
	outline, err := jsondoc.Encode(&result)
	events, rolls := next.encodedEvents, next.encodedRolls
	if err == nil && slices.ContainsFunc(next.change.Events, func(e Event) bool { return !e.IsPublic() }) {
		events, err = jsondoc.Encode(visible(next.change.Events, viewer.Event))
	}
	if err == nil && slices.ContainsFunc(next.change.Rolls, func(r Roll) bool { return r.Secrecy != nil }) {
		rolls, err = jsondoc.Encode(visible(next.change.Rolls, viewer.roll))
	}
	if err != nil {
		return nil, err
	}
	doc := pieces{outline[:len(outline)-len("}")], []byte(`,"events":`), events, []byte(`,"rolls":`), rolls}
	if !next.minimal {
		doc = append(append(next.newPieces(), doc...), []byte(`,"encounter":`))
		doc, err = viewer.appendView(doc, next.Encounter)
	}
	return slices.Concat(append(doc, []byte("}"))...), err
}

func lacksEncounter(result []byte) bool {
	var parts struct {
		Encounter *struct{} `json:"encounter"`
	}
	return json.Unmarshal(result, &parts) == nil && parts.Encounter == nil
}
