package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// stalledBatcher echoes its inputs, but no batch ends until it is released.
type stalledBatcher struct {
	*batcher[int, int]
	t       *testing.T
	release chan struct{}
	callers sync.WaitGroup
	mu      sync.Mutex
	sizes   []int
}

func newStalledBatcher(t *testing.T) *stalledBatcher {
	s := &stalledBatcher{t: t, release: make(chan struct{})}
	s.batcher = newBatcher(func(_ context.Context, ins []int) ([]int, error) {
		s.mu.Lock()
		s.sizes = append(s.sizes, len(ins))
		s.mu.Unlock()
		<-s.release
		return ins, nil
	})
	t.Cleanup(func() {
		close(s.release)
		s.callers.Wait()
	})
	return s
}

// send has that many callers arrive, one after another.
func (s *stalledBatcher) send(ctx context.Context, jobs int) {
	for in := range jobs {
		s.callers.Go(func() {
			if out, err := s.do(ctx, in); out != in || err != nil {
				s.t.Errorf("%d got %d, %v", in, out, err)
			}
		})
		synctest.Wait()
	}
}

func (s *stalledBatcher) wantStarted(sizes ...int) {
	s.t.Helper()
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.sizes, sizes) {
		s.t.Errorf("the batches held %v, want %v", s.sizes, sizes)
	}
}

func TestBatcherGathersWhatArrivesWhileItIsBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newStalledBatcher(t)
		b.send(t.Context(), 1+maxBatch+5)
		b.wantStarted(1)
		b.release <- struct{}{}
		b.wantStarted(1, maxBatch)
		b.release <- struct{}{}
		b.wantStarted(1, maxBatch, 5)
	})
}

func TestBatcherRefusesABacklogButFinishesWhatItTook(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newStalledBatcher(t)
		ctx, leave := context.WithCancel(t.Context())
		b.send(ctx, 1)
		leave()
		if _, err := b.do(t.Context(), 0); !errors.Is(err, fault.ErrUnavailable) {
			t.Errorf("behind stuck batches: got %v", err)
		}
	})
}

func TestABatchThatPanicsFailsItsFollowersAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBatcher(func(_ context.Context, ins []int) ([]int, error) {
			if time.Sleep(time.Second); len(ins) > 1 {
				panic("a fault")
			}
			return ins, nil
		})
		outcomes := make(chan string)
		for range 3 {
			go func() {
				var err error
				defer func() { outcomes <- fmt.Sprint(recover(), " ", errors.Is(err, fault.ErrUnavailable)) }()
				_, err = b.do(t.Context(), 1)
			}()
			synctest.Wait()
		}
		got := slices.Sorted(slices.Values([]string{<-outcomes, <-outcomes, <-outcomes}))
		if want := []string{"<nil> false", "<nil> true", "a fault false"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		if out, err := b.do(t.Context(), 7); out != 7 || err != nil {
			t.Errorf("the next batch gave %d, %v", out, err)
		}
	})
}

func TestABatchsErrorReachesItsCaller(t *testing.T) {
	failure := errors.New("the batch failed")
	b := newBatcher(func(context.Context, []int) ([]int, error) { return nil, failure })
	if _, err := b.do(t.Context(), 1); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}
