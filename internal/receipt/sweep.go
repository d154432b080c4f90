package receipt

import (
	"context"
	"log/slog"
	"time"
)

// Sweeper removes expired receipts.
type Sweeper interface {
	SweepReceipts(ctx context.Context) error
}

const sweepInterval = time.Minute

// KeepSwept sweeps until ctx ends.
func KeepSwept(ctx context.Context, store Sweeper, log *slog.Logger) {
	for tick := time.Tick(sweepInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if err := store.SweepReceipts(ctx); err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "cannot sweep idempotency keys", "error", err)
		}
	}
}
