// Package clock tells the time as the store keeps it, and paces work that repeats.
package clock

import (
	"context"
	"time"
)

// Now returns the present, as it is [Stored].
func Now() time.Time { return Stored(time.Now()) }

// Stored returns a time in UTC and at the store's precision, so that it reads the same after a reload.
func Stored(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

// Every calls do after each interval, until ctx ends.
func Every(ctx context.Context, interval time.Duration, do func()) {
	for tick := time.Tick(interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			do()
		}
	}
}
