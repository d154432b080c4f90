package main

import "testing"

func TestTheHeapGrowsByAboutItsHeadroom(t *testing.T) {
	t.Parallel()
	for liveMiB, want := range map[uint64]int{0: 800, 6: 800, 7: 650, 24: 200, 48: 100, 72: 50, 4096: 50} {
		if got := gcPercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB live, GOGC is %d, want %d", liveMiB, got, want)
		}
	}
}
