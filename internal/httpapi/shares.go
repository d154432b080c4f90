package httpapi

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/fair"
)

const (
	// A document up to smallDocument costs no more than its connection does.
	smallDocument = 32 << 10
	// One over largeDocument needs a place among shares.transfers.
	largeDocument = 1 << 20
)

// shares are what one replica's requests take turns at.
type shares struct {
	// Each request works in one of these. Commands mostly wait for a commit that
	// they share, so many may run; heavy requests keep a processor busy.
	commands, light, heavy *fair.Pool
	// memory is for documents on their way from or to a client, in bytes.
	memory *fair.Pool
	// transfers is for large imports and exports, which take many times their size.
	transfers *fair.Pool
}

func newShares() shares {
	const patience, busy = 10 * time.Second, "Too many of your requests are in hand at once; send fewer together, and try again shortly."
	processors := max(2, runtime.GOMAXPROCS(0))
	return shares{
		commands: &fair.Pool{PerOwner: 32 * processors, PerGroup: 4, PerMember: 2, Patience: patience, Busy: busy},
		light:    &fair.Pool{PerOwner: 4 * processors, PerGroup: 4, PerMember: 2, Patience: patience, Busy: busy},
		heavy:    &fair.Pool{Total: 8 * processors, PerOwner: processors, PerGroup: processors / 2, PerMember: 1, Patience: patience, Busy: busy},
		memory: &fair.Pool{
			Total: 256 << 20, PerOwner: 48 << 20, PerGroup: 16 << 20, PerMember: 8 << 20, Patience: patience,
			Busy: "Too many large requests or answers are still on their way; finish sending or reading yours, and try again shortly.",
		},
		transfers: &fair.Pool{
			Total: 4, PerOwner: 2, PerGroup: 1, Patience: stallTimeout + 5*time.Second,
			Busy: "The server is busy with other large imports or exports; try again shortly.",
		},
	}
}

func (s shares) poolFor(c *call) *fair.Pool {
	switch {
	case c.operation.isHeavy(), len(c.body) > smallDocument:
		return s.heavy
	case c.operation.id == "sendCommand":
		return s.commands
	}
	return s.light
}

func (c *call) party() fair.Party {
	named, _ := uuid.Parse(cmp.Or(chi.URLParam(c.request, "encounter_id"), chi.URLParam(c.request, "campaign_id"))) // a failure gives none
	return c.caller.Party(cmp.Or(c.caller.EncounterID, named, c.caller.CampaignID))
}

// hold takes n units of a pool until the call ends.
func (c *call) hold(ctx context.Context, pool *fair.Pool, n int) error {
	release, err := pool.Take(ctx, c.turn.Party, n)
	if err == nil {
		c.held = append(c.held, release)
	}
	return err
}

// makeRoomToSend trades the call's turn for memory, as a client may take its time
// to read. Without room, an answer is dropped for a refusal; but one that reports
// a change cannot be, so it keeps the turn, and holds up only its own party.
func (c *call) makeRoomToSend(size int) error {
	// What a stream sends is mostly shared with others.
	if c.turn != nil && size > smallDocument && !c.hasRoomToSend && !c.operation.isStream() {
		release, err := c.shares.memory.TakeNow(c.turn.Party, size)
		if err != nil && (c.operation.stores || c.answering) {
			return nil
		} else if err != nil {
			return err
		}
		c.held, c.hasRoomToSend = append(c.held, release), true
	}
	c.turn.Pause()
	return nil
}

func (c *call) releaseAll() {
	c.turn.Pause()
	for _, release := range c.held {
		release()
	}
	c.turn, c.held = nil, nil
}
