package encounter

import (
	"github.com/clinch-rpg/clinch/internal/engine"
)

// Result is what a command did, as its sender sees it.
type Result struct {
	CommandID int                  `json:"command_id"`
	Status    string               `json:"status"`
	Outcome   *engine.Outcome      `json:"outcome"`
	Version   int                  `json:"version"`
	Events    []Event              `json:"events"`
	Rolls     []Roll               `json:"rolls"`
	Changes   []engine.ValueChange `json:"changes"`
	// Encounter is left out of a minimal result.
	Encounter *View `json:"encounter,omitempty"`
}

func (next *successor) result(viewer Viewer) *Result {
	sender := HistoryViewer{caller: viewer.Caller}
	result := &Result{
		CommandID: next.stamp.CommandID, Status: "resolved", Outcome: next.outcomeOrNil(), Version: next.Version,
		Events: visible(next.change.Events, sender.Event), Rolls: visible(next.change.Rolls, sender.roll),
		Changes: next.referee.Changes(viewer.controls(), next.prior.State, next.State),
	}
	if next.outcome == "" {
		result.Status = "waiting"
	}
	if !next.minimal {
		result.Encounter = new(viewer.View(next.Encounter))
	}
	return result
}
