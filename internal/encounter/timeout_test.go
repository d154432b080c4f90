package encounter

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
)

type faultyStore struct{ Store }

func (faultyStore) Lock(context.Context, uuid.UUID, func(Record, Locked) error) error {
	panic("a faulty rule")
}

func TestAPanicInALapsedAnswerIsOnlyAnError(t *testing.T) {
	err := New(Config{Store: faultyStore{}}).answerLapsedIn(t.Context(), Owned{ID: uuid.New()})
	if err == nil || !strings.Contains(err.Error(), "a faulty rule") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}

// stuckStore has lapsed prompts for two owners, and never finishes with the first one's.
type stuckStore struct {
	Store
	lapsed  []Owned
	reached chan uuid.UUID
}

func (s stuckStore) Lapsed(context.Context, time.Time, int) ([]Owned, error) { return s.lapsed, nil }

func (s stuckStore) Lock(ctx context.Context, id uuid.UUID, _ func(Record, Locked) error) error {
	if id == s.lapsed[len(s.lapsed)-1].ID {
		s.reached <- id
	}
	<-ctx.Done()
	return ctx.Err()
}

func TestOneOwnersLapsedPromptsDoNotDelayAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := stuckStore{reached: make(chan uuid.UUID, 1)}
		for range lapsedPerOwner {
			store.lapsed = append(store.lapsed, Owned{uuid.New(), "busy"})
		}
		store.lapsed = append(store.lapsed, Owned{uuid.New(), "other"})
		go New(Config{Store: store}).AnswerLapsed(t.Context(), slog.New(slog.DiscardHandler))
		select {
		case <-store.reached:
		case <-time.After(2 * lapseInterval):
			t.Error("the other owner's prompt is still waiting")
		}
	})
}
