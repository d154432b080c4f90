package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const heapHeadroom = 48 << 20

// keepHeapHeadroom lets the heap grow by about heapHeadroom between collections.
// No fixed GOGC suits: the live heap is usually tiny, so that the default
// collects dozens of times a second, yet it doubles what thousands of streams hold.
func keepHeapHeadroom(ctx context.Context) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	for percent := 100; ; {
		metrics.Read(live)
		if wanted := gcPercent(live[0].Value.Uint64() + live[1].Value.Uint64()); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// gcPercent moves in coarse steps, because each change stops the world.
func gcPercent(liveBytes uint64) int {
	const step, most = 50, 800
	return int(min(max(heapHeadroom*100/max(liveBytes, 1)/step*step, step), most)) //nolint:gosec // at most 800
}
