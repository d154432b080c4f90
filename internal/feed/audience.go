package feed

import (
	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Limits on one replica's streams. A campaign's are those of an encounter.
const (
	MaxStreamsPerEncounter = 500
	// MaxStreamsPerSeat leaves room for the table when an audience shares a link.
	MaxStreamsPerSeat = 400
	MaxStreams        = 10_000
)

// audience counts the followers of an encounter or a campaign. Hub.mu guards it.
type audience struct {
	followers int
	bySeat    map[uuid.UUID]int
}

func (h *Hub) admit(a *audience, caller access.Caller) error {
	if h.followers >= MaxStreams || a.followers >= MaxStreamsPerEncounter || !caller.IsKey() && a.bySeat[caller.ID] >= MaxStreamsPerSeat {
		return fault.Refuse(fault.Busy, "Too many streams are open; close one, or try again later.")
	}
	if a.bySeat == nil {
		a.bySeat = map[uuid.UUID]int{}
	}
	a.bySeat[caller.ID]++
	a.followers++
	h.followers++
	return nil
}

// dismiss reports whether that was the last follower.
func (h *Hub) dismiss(a *audience, caller access.Caller) bool {
	if a.bySeat[caller.ID]--; a.bySeat[caller.ID] == 0 {
		delete(a.bySeat, caller.ID)
	}
	a.followers--
	h.followers--
	return a.followers == 0
}
