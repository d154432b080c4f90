package httpapi

import (
	"context"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxBulkRequests = 2
	maxBulkWait     = 10 * time.Second
)

// mayUseBulk keeps players and spectators from holding the few slots.
func (c *call) mayUseBulk() bool { return c.caller.Role == access.GameMaster }

// takeBulkSlot waits for room to hold a large document until the call ends.
func (s *server) takeBulkSlot(ctx context.Context, c *call) error {
	select {
	case s.bulkSlots <- struct{}{}:
		c.hasBulkSlot = true
		return nil
	case <-time.After(maxBulkWait):
		return fault.Refuse(fault.Busy, "The server is busy with other large imports or exports; try again shortly.")
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *server) releaseBulkSlot(c *call) {
	if c.hasBulkSlot {
		<-s.bulkSlots
	}
}
