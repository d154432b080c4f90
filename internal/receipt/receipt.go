// Package receipt gives a retried request the reply that it got the first time.
package receipt

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Lifetime is how long an idempotency key is remembered.
const Lifetime = 24 * time.Hour

// KeyReused refuses an idempotency key that came with another body before.
const KeyReused fault.Code = "idempotency_key_reused"

// Digest is a SHA-256 sum.
type Digest = [sha256.Size]byte

// Reply is the answer to a request that stores something. Its body is already
// encoded, because it is committed with the change and replayed byte for byte.
type Reply struct {
	// ResourceID is that of the encounter or the campaign that the request was about.
	ResourceID uuid.UUID
	Version    int
	Body       []byte
	Replayed   bool
}

// Receipt is a reply, kept for a caller who retries.
type Receipt struct {
	Attempt
	Reply
}

// Finder finds the stored answers to idempotent requests.
type Finder interface {
	// Receipt returns nil when there is none, or it has expired.
	Receipt(ctx context.Context, scope Digest) (*Receipt, error)
}

// Keeper stores receipts together with the change that they answer.
type Keeper interface {
	Finder
	// Keep does nothing with nil.
	Keep(ctx context.Context, kept *Receipt) error
}

// Attempt identifies an idempotent request. It is nil for one without a key.
type Attempt struct {
	// Scope sums up the caller, the path and the key, and Request the body.
	Scope, Request Digest
}

// NewAttempt identifies a request by the token that it came with.
func NewAttempt(token, path, key string, body []byte) *Attempt {
	if key == "" {
		return nil
	}
	return &Attempt{Scope: sha256.Sum256([]byte(token + "\n" + path + "\n" + key)), Request: sha256.Sum256(body)}
}

// Receipt returns what to store with the reply, or nil.
func (a *Attempt) Receipt(reply Reply) *Receipt {
	if a == nil {
		return nil
	}
	return &Receipt{*a, reply}
}

// Replay returns the reply to an earlier attempt, if there was one.
func (a *Attempt) Replay(ctx context.Context, receipts Finder) (Reply, error) {
	if a == nil {
		return Reply{}, nil
	}
	receipt, err := receipts.Receipt(ctx, a.Scope)
	switch {
	case err != nil || receipt == nil:
		return Reply{}, err
	case receipt.Request != a.Request:
		return Reply{}, fault.Refuse(KeyReused, "This Idempotency-Key was used with a different body; send a new key for a new request.")
	}
	receipt.Replayed = true
	return receipt.Reply, nil
}
