package fair

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/fault"
)

func TestAPoolLendsExactlyWhatEveryLimitAllows(t *testing.T) {
	type loan struct {
		Party
		n       int
		release func()
	}
	rapid.Check(t, func(t *rapid.T) {
		pool := &Pool{Total: 9, PerOwner: 6, PerGroup: 4, PerMember: 2}
		var loans []loan
		fits := func(n, limit int, counts func(Party) bool) bool {
			for _, l := range loans {
				if counts(l.Party) {
					n += l.n
				}
			}
			return n <= limit
		}
		name := rapid.SampledFrom([]string{"", "a", "b"})
		t.Repeat(map[string]func(*rapid.T){
			"take": func(t *rapid.T) {
				p, n := Party{name.Draw(t, "owner"), name.Draw(t, "group"), name.Draw(t, "member")}, rapid.IntRange(1, 2).Draw(t, "n")
				want := fits(n, 9, func(Party) bool { return true }) &&
					fits(n, 6, func(q Party) bool { return q.Owner == p.Owner }) &&
					fits(n, 4, func(q Party) bool { return q.Owner == p.Owner && q.Group == p.Group && p.Group != "" }) &&
					fits(n, 2, func(q Party) bool { return q.Owner == p.Owner && q.Member == p.Member && p.Member != "" })
				release, err := pool.TakeNow(p, n)
				if (err == nil) != want {
					t.Fatalf("taking %d for %v beside %v gave %v", n, p, loans, err)
				} else if want {
					loans = append(loans, loan{p, n, release})
				}
			},
			"release": func(t *rapid.T) {
				if len(loans) > 0 {
					i := rapid.IntRange(0, len(loans)-1).Draw(t, "loan")
					loans[i].release()
					loans = slices.Delete(loans, i, i+1)
				}
			},
		})
		for _, l := range loans {
			l.release()
		}
		if len(pool.shares) > 0 {
			t.Fatalf("an idle pool keeps %v", pool.shares)
		}
	})
}

func TestABacklogStandsBehindItsOwnParty(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := &Pool{Total: 1, PerOwner: 1}
		served := make(chan string, 21)
		ask := func(owner string) {
			go func() {
				release, _ := pool.Take(t.Context(), Party{Owner: owner}, 1)
				served <- owner
				time.Sleep(time.Second)
				release()
			}()
			synctest.Wait()
		}
		for range 20 {
			ask("greedy")
		}
		ask("modest")
		time.Sleep(time.Minute)
		if first, second := <-served, <-served; second != "modest" {
			t.Errorf("%s was served, and then %s", first, second)
		}
	})
}

func TestAWaitEndsWithPatienceOrItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, party := &Pool{PerOwner: 5, Patience: time.Second}, Party{Owner: "ann"}
		release, _ := pool.Take(t.Context(), party, 99)
		if _, err := pool.Take(t.Context(), party, 1); fault.CodeOf(err) != fault.Busy {
			t.Errorf("past its patience: %v", err)
		}
		hasty, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if _, err := pool.Take(hasty, party, 1); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("past its caller's deadline: %v", err)
		}
		if release(); len(pool.shares) > 0 {
			t.Errorf("an idle pool keeps %v", pool.shares)
		}
	})
}

func TestABriefJobPassesLongOnesWhichHoldNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots, long := &Pool{PerOwner: 1}, &Pool{Total: 1}
		run := func(length time.Duration) time.Duration {
			slot, began := &Slot{Pool: slots}, time.Now()
			defer slot.Release()
			err := errors.Join(slot.Await(t.Context()), long.Run(WithSlot(t.Context(), slot), func(ctx context.Context) error {
				select {
				case <-time.After(length):
				case <-ctx.Done():
				}
				return ctx.Err()
			}))
			if err != nil {
				t.Error(err)
			}
			return time.Since(began)
		}
		took := make(chan time.Duration)
		for range 2 {
			go func() { took <- run(time.Second) }()
		}
		time.Sleep(time.Second / 2)
		got := []time.Duration{run(time.Millisecond), <-took, <-took}
		if want := []time.Duration{time.Millisecond, time.Second, 2 * time.Second}; !slices.Equal(got, want) {
			t.Errorf("the jobs took %v, want %v", got, want)
		}
	})
}
