package feed_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/feed"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// database holds one encounter in memory, and loses every hint between replicas.
type database struct {
	feed.Store
	id uuid.UUID

	mu     sync.Mutex
	log    []encounter.Event
	reads  int
	broken error
}

// commit makes a version of each of count events, as another replica would.
func (db *database) commit(count int) (*encounter.Encounter, []encounter.Event) {
	db.mu.Lock()
	defer db.mu.Unlock()
	for range count {
		db.log = append(db.log, encounter.Event{Seq: len(db.log) + 1})
	}
	return db.current(), slices.Clone(db.log[len(db.log)-count:])
}

func (db *database) current() *encounter.Encounter {
	return &encounter.Encounter{
		Record:   encounter.Record{ID: db.id, Revision: encounter.Revision{Version: len(db.log)}, LastSeq: len(db.log)},
		Position: engine.Position{State: &engine.State{}},
	}
}

func (db *database) fail(with error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.broken = with
}

func (db *database) Latest(context.Context, uuid.UUID) (*encounter.Encounter, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	return db.current(), db.broken
}

func (db *database) Load(ctx context.Context, _ access.Caller, _ string) (*encounter.Encounter, error) {
	return db.Latest(ctx, db.id)
}

func (db *database) Events(_ context.Context, _ uuid.UUID, span paging.Span) ([]encounter.Event, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.reads++
	return slices.Clone(db.log[span.After : span.After+span.Limit]), db.broken
}

func (db *database) LastSeqs(ctx context.Context, _ []uuid.UUID) (map[uuid.UUID]int, error) {
	e, err := db.Latest(ctx, db.id)
	return map[uuid.UUID]int{db.id: e.LastSeq}, err
}

func (*database) Announce(uuid.UUID)                      {}
func (*database) Listen(context.Context, func(uuid.UUID)) {}

func (*database) Caller(context.Context, access.TokenHash) (access.Caller, error) {
	return keyOf("ann"), nil
}

func keyOf(owner string) access.Caller {
	return access.Caller{Owner: owner, Seat: access.Seat{Role: access.GameMaster}}
}

// withHub runs a test on a simulated clock.
func withHub(t *testing.T, test func(*testing.T, *feed.Hub, *database)) {
	synctest.Test(t, func(t *testing.T) {
		db := &database{id: uuid.New()}
		hub := &feed.Hub{Store: db, Encounters: db, Authenticator: access.NewAuthenticator(db, "")}
		go hub.Run(t.Context())
		test(t, hub, db)
	})
}

func follow(t *testing.T, hub *feed.Hub) *feed.Follower {
	t.Helper()
	follower, err := hub.Follow(t.Context(), keyOf("ann"), "", feed.Following{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(follower.Close)
	synctest.Wait()
	return follower
}

// hears checks that the follower's next events are these, in order and once each.
func hears(t *testing.T, follower *feed.Follower, first, last int) {
	t.Helper()
	for want := first; want <= last; {
		update, err := follower.Next(t.Context(), time.After(time.Minute))
		if err != nil || len(update.Messages) == 0 {
			t.Fatalf("waiting for event %d: %v", want, err)
		}
		for _, event := range update.Messages {
			if event.Seq != want {
				t.Fatalf("got event %d, want %d", event.Seq, want)
			}
			want++
		}
	}
}

func TestFollowersShareALocalCommitWithoutReadingTheLog(t *testing.T) {
	withHub(t, func(t *testing.T, hub *feed.Hub, db *database) {
		followers, began := []*feed.Follower{follow(t, hub), follow(t, hub)}, time.Now()
		hub.Advanced(db.commit(3))
		for _, follower := range followers {
			hears(t, follower, 1, 3)
		}
		if db.reads > 0 || time.Since(began) > 0 {
			t.Errorf("that took %d reads and %s", db.reads, time.Since(began))
		}
	})
}

func TestAFollowerMissesNothingThoughHintsAreLostAndItFallsBehind(t *testing.T) {
	withHub(t, func(t *testing.T, hub *feed.Hub, db *database) {
		follower := follow(t, hub)
		db.commit(2)
		hears(t, follower, 1, 2)
		db.commit(500)
		hub.Advanced(db.commit(1))
		hears(t, follower, 3, 503)
	})
}

func TestAFollowerWaitsOutAnOutageAndEndsWithItsEncounter(t *testing.T) {
	withHub(t, func(t *testing.T, hub *feed.Hub, db *database) {
		follower := follow(t, hub)
		db.commit(200)
		db.fail(fault.ErrUnavailable)
		hub.Advanced(db.commit(1))
		time.AfterFunc(30*time.Second, func() { db.fail(nil) })
		hears(t, follower, 1, 201)

		db.fail(fault.ErrMissing)
		hub.Changed(db.id)
		if _, err := follower.Next(t.Context(), nil); !errors.Is(err, feed.ErrGone) {
			t.Errorf("after a delete: %v", err)
		}
	})
}

func TestAnOwnerLeavesStreamsForOthersAndGetsBackThoseItCloses(t *testing.T) {
	withHub(t, func(t *testing.T, hub *feed.Hub, db *database) {
		open := func(owner string) (*feed.Follower, error) {
			if hub.Streams()%feed.MaxStreamsPerRole == 0 {
				synctest.Wait()
				db.id = uuid.New()
			}
			return hub.Follow(t.Context(), keyOf(owner), "", feed.Following{})
		}
		var followers []*feed.Follower
		for _, owner := range []string{"ann", "bo"} {
			for follower, err := open(owner); fault.CodeOf(err) != fault.Busy; follower, err = open(owner) {
				followers = append(followers, follower)
			}
			if want := map[string]int{"ann": feed.MaxStreamsPerOwner, "bo": feed.MaxStreams}[owner]; hub.Streams() != want {
				t.Errorf("%s is refused at %d streams, want %d", owner, hub.Streams(), want)
			}
		}
		for _, follower := range followers {
			follower.Close()
		}
		follow(t, hub)
	})
}
