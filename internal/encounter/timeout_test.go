package encounter

import (
	"context"
	"strings"
	"testing"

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
