// Package receipt gives a retried request the reply that it got the first time.
package receipt

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/go-json-experiment/json/jsontext"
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
	// Sorted sums up the body with its fields in order. The first release neither
	// writes nor reads it, so a retry may match either this or Request.
	Sorted Digest
}

// NewAttempt identifies a request by the token that it came with. Its body is
// JSON that fits the contract, and a retry may have the fields in any order.
func NewAttempt(token, path, key string, body []byte) *Attempt {
	a := NewExactAttempt(token, path, key, body)
	if a == nil {
		return nil
	}
	if sorted := jsontext.Value(body).Clone(); sorted.Format(jsontext.ReorderRawObjects(true)) == nil {
		a.Sorted = sha256.Sum256(sorted)
	}
	return a
}

// NewExactAttempt is NewAttempt for a file, which a retry must repeat byte for byte.
func NewExactAttempt(token, path, key string, file []byte) *Attempt {
	if key == "" {
		return nil
	}
	sum := sha256.Sum256(file)
	return &Attempt{Scope: sha256.Sum256([]byte(token + "\n" + path + "\n" + key)), Request: sum, Sorted: sum}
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
	case receipt.Request != a.Request && receipt.Sorted != a.Sorted:
		return Reply{}, fault.Refuse(KeyReused, "This Idempotency-Key was used with a different body; send a new key for a new request.")
	}
	receipt.Replayed = true
	return receipt.Reply, nil
}
