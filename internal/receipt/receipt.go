// Package receipt gives a retried request the reply that it got the first time.
package receipt

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/klauspost/compress/s2"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Lifetime is how long an idempotency key is remembered.
const Lifetime = 24 * time.Hour

// KeyReused refuses an idempotency key that came with another body before.
const KeyReused fault.Code = "idempotency_key_reused"

// ErrTaken means that nothing was stored, because another request has just stored a
// receipt under the same key.
var ErrTaken = errors.New("the idempotency key has been taken")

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
	ResourceID uuid.UUID
	Version    int
	Reply      Packed
}

// Packed is a reply's body in Snappy, which costs a fraction of PostgreSQL's own compression.
type Packed []byte

// Pack compresses a body.
func Pack(body []byte) Packed { return s2.EncodeSnappy(nil, body) }

// Unpack returns the body.
func (p Packed) Unpack() ([]byte, error) { return s2.Decode(nil, p) }

// Finder finds the stored answers to idempotent requests.
type Finder interface {
	// Receipt returns fault.ErrMissing when there is none, or it has expired.
	Receipt(ctx context.Context, scope Digest) (Receipt, error)
}

// Keeper stores receipts together with the change that they answer.
type Keeper interface {
	Finder
	// Keep does nothing with nil.
	Keep(ctx context.Context, kept *Receipt) error
}

// Attempt identifies an idempotent request. It is nil for one without a key.
type Attempt struct {
	// Scope sums up the caller, the path and the key.
	Scope Digest
	// Request sums up the body. It is nil in a receipt whose body is not known.
	Request []byte
}

// NewAttempt identifies a request by the token that it came with. Its body is
// JSON that fits the contract, or empty.
func NewAttempt(token, path, key string, body []byte) *Attempt {
	if key == "" {
		return nil
	}
	return NewExactAttempt(token, path, key, InOrder(body))
}

// InOrder sorts the fields of a JSON body, so that a retry may have them in any order.
func InOrder(body []byte) []byte {
	sorted := jsontext.Value(body).Clone()
	_ = sorted.Format(jsontext.ReorderRawObjects(true)) // it leaves an empty body as it is
	return sorted
}

// NewExactAttempt is NewAttempt for a file, which a retry must repeat byte for byte.
func NewExactAttempt(token, path, key string, file []byte) *Attempt {
	if key == "" {
		return nil
	}
	sum := sha256.Sum256(file)
	return &Attempt{Scope: sha256.Sum256([]byte(token + "\n" + path + "\n" + key)), Request: sum[:]}
}

// Receipt returns what to store with the reply, or nil.
func (a *Attempt) Receipt(reply Reply) *Receipt {
	if a == nil {
		return nil
	}
	return &Receipt{Attempt: *a, ResourceID: reply.ResourceID, Version: reply.Version, Reply: Pack(reply.Body)}
}

// Replay returns the reply to an earlier attempt, if there was one.
func (a *Attempt) Replay(ctx context.Context, receipts Finder) (Reply, error) {
	if a == nil {
		return Reply{}, nil
	}
	kept, err := receipts.Receipt(ctx, a.Scope)
	switch {
	case errors.Is(err, fault.ErrMissing):
		return Reply{}, nil
	case err != nil:
		return Reply{}, err
	case kept.Request != nil && !bytes.Equal(kept.Request, a.Request):
		return Reply{}, fault.Refuse(KeyReused, "This Idempotency-Key was used with a different body; send a new key for a new request.")
	}
	body, err := kept.Reply.Unpack()
	return Reply{ResourceID: kept.ResourceID, Version: kept.Version, Body: body, Replayed: true}, err
}
