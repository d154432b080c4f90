package quota

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

func TestSizesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Bytes{"0": 0, "1000": 1000, "500MB": 500e6, "1.5 gb": 1.5e9, "2GiB": 2 << 30, "1,5GB": -1, "-1": -1, "lots": -1, "10EB": -1} {
		got := Bytes(-1)
		if err := got.Set(text); got != want || (err != nil) != (want < 0) {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
}

type countingStore struct {
	stored Bytes
	sums   int
}

func (s *countingStore) Usage(context.Context, string) (Usage, error) {
	s.sums++
	return Usage{Bytes: s.stored}, nil
}

func TestReplicasStopAtTheLimitWithFewSums(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit, command = 10_000_000, 1000
		store := &countingStore{}
		replicas := []*Meter{{Limits: Limits{Bytes: limit}, Store: store}, {Limits: Limits{Bytes: limit}, Store: store}}
		for n := 0; replicas[n%2].Admit(t.Context(), "club", 100) == nil && n < limit; n++ {
			store.stored += command
			replicas[n%2].Spend("club", command)
		}
		if store.stored != limit+command || store.sums > 100 {
			t.Errorf("stopped at %d bytes, after %d sums", store.stored, store.sums)
		}

		store.stored = 0
		if err := replicas[0].Admit(t.Context(), "club", 100); err != nil {
			t.Errorf("after a delete: %v", err)
		}
		store.stored = 2 * limit
		time.Sleep(leaseTime)
		if err := replicas[0].Admit(t.Context(), "club", 100); fault.CodeOf(err) != Exceeded {
			t.Errorf("once another replica has taken the room: %v", err)
		}
	})
}
