package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Tokens say what they are, for people and for secret scanners.
const (
	keyPrefix  = "clinch_key_"
	seatPrefix = "clinch_seat_"
)

// TokenHash is all that is stored of a key or a seat's token. Tokens are long
// and random, so a fast hash is enough.
type TokenHash = [sha256.Size]byte

// HashToken returns the hash under which a token is stored.
func HashToken(token string) TokenHash { return sha256.Sum256([]byte(token)) }

// NewKey returns a fresh API key.
func NewKey() string { return keyPrefix + rand.Text() }

// LooksIssued reports whether a token has the form of those that Clinch makes,
// which are too long to guess.
func LooksIssued(token string) bool {
	const shortest = len(keyPrefix) + 26
	return len(token) >= shortest && (strings.HasPrefix(token, keyPrefix) || strings.HasPrefix(token, seatPrefix))
}

// Key is what is known of a stored API key.
type Key struct {
	ID        uuid.UUID
	Owner     string
	CreatedAt time.Time
	RevokedAt *time.Time
}

// Callers finds the live key or seat whose token has this hash.
type Callers interface {
	Caller(ctx context.Context, hash TokenHash) (Caller, error)
}

// Authenticator turns tokens into callers.
type Authenticator struct {
	callers Callers
	// configuredKey is the hash of a key that is never stored, or nil.
	configuredKey []byte
}

// NewAuthenticator also accepts configuredKey, unless it is empty, as a key of DefaultOwner.
func NewAuthenticator(callers Callers, configuredKey string) Authenticator {
	a := Authenticator{callers: callers}
	if configuredKey != "" {
		hash := HashToken(configuredKey)
		a.configuredKey = hash[:]
	}
	return a
}

// Authenticate finds out whose token this is.
func (a Authenticator) Authenticate(ctx context.Context, token string) (Caller, error) {
	hash := HashToken(token)
	if subtle.ConstantTimeCompare(hash[:], a.configuredKey) == 1 {
		return Caller{Owner: DefaultOwner, Seat: Seat{Role: GameMaster}, token: token}, nil
	}
	caller, err := a.callers.Caller(ctx, hash)
	if errors.Is(err, fault.ErrMissing) {
		return Caller{}, fault.Refuse(Unauthorized, "This key or token is unknown or has been revoked; check it, or ask for a new one.")
	}
	if caller.hasExpired() {
		return Caller{}, fault.Refuse(Unauthorized, "This seat expired at %s; ask the game master to extend it.", caller.ExpiresAt.Format(time.RFC3339))
	}
	caller.token = token
	return caller, err
}

// Recheck returns a caller's rights as they are now.
func (a Authenticator) Recheck(ctx context.Context, caller Caller) (Caller, error) {
	return a.Authenticate(ctx, caller.token)
}
