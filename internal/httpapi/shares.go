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
	// Only an archive or a game master's file may be over largeDocument.
	largeDocument = 1 << 20
)

// shares are what one replica's requests queue for.
type shares struct {
	// Each request works in one of these. Light ones mostly wait for the database,
	// so many may run; heavy ones keep a processor or a connection busy.
	light, heavy *fair.Pool
	// memory is for documents on their way from or to a client, in bytes.
	memory *fair.Pool
}

func newShares() shares {
	const patience, busy = 10 * time.Second, "Too many of your requests are in hand at once; send fewer together, and try again shortly."
	processors := max(2, runtime.GOMAXPROCS(0))
	return shares{
		light: &fair.Pool{PerOwner: 32 * processors, PerGroup: 4, PerMember: 2, Patience: patience, Busy: busy},
		heavy: &fair.Pool{Total: 8 * processors, PerOwner: processors, PerGroup: processors / 2, PerMember: 1, Patience: patience, Busy: busy},
		// An owner's share holds the largest archive, with room to spare.
		memory: &fair.Pool{
			Total: 288 << 20, PerOwner: 72 << 20, PerGroup: 16 << 20, PerMember: 8 << 20, Patience: stallTimeout + 5*time.Second,
			Busy: "Too many large requests or answers are still on their way; finish sending or reading yours, and try again shortly.",
		},
	}
}

func (s shares) poolFor(c *call) *fair.Pool {
	if c.operation.isHeavy() || len(c.body) > smallDocument {
		return s.heavy
	}
	return s.light
}

func (c *call) party() fair.Party {
	named, _ := uuid.Parse(cmp.Or(chi.URLParam(c.request, "encounter_id"), chi.URLParam(c.request, "campaign_id"))) // a failure gives none
	return c.caller.Party(cmp.Or(c.caller.EncounterID, named, c.caller.CampaignID))
}

// holdMemory takes room for a document until the call ends.
func (c *call) holdMemory(ctx context.Context, size int) error {
	release, err := c.shares.memory.Take(ctx, c.slot.Party, size)
	if err == nil {
		c.held = append(c.held, release)
	}
	return err
}

// makeRoomToSend trades the call's slot for memory, as a client may take its time
// to read. Without room, an answer is dropped for a refusal; but one that reports
// a change cannot be, so it keeps the slot, and holds up only its own party.
func (c *call) makeRoomToSend(size int) error {
	// What a stream sends is mostly shared with others.
	if c.slot != nil && size > smallDocument && !c.hasRoomToSend && !c.operation.isStream() {
		release, err := c.shares.memory.TakeNow(c.slot.Party, size)
		if err != nil && (c.operation.stores || c.answering) {
			return nil
		} else if err != nil {
			return err
		}
		c.held, c.hasRoomToSend = append(c.held, release), true
	}
	c.slot.Release()
	return nil
}

func (c *call) releaseAll() {
	c.slot.Release()
	for _, release := range c.held {
		release()
	}
	c.slot, c.held = nil, nil
}
