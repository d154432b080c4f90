package httpapi

import (
	"net/http"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	// maxFailureRate is failed authentications a second, for each address.
	maxFailureRate = 20
	trackedClients = 50_000
)

// rateLimits are one replica's. It is nil when they are off.
type rateLimits struct {
	credentials *buckets[access.TokenHash]
	failures    *buckets[string]
}

func newRateLimits(perSecond int) *rateLimits {
	if perSecond == 0 {
		return nil
	}
	return &rateLimits{newBuckets[access.TokenHash](perSecond), newBuckets[string](min(perSecond, maxFailureRate))}
}

var errTooManyFailures = fault.Refuse(fault.Busy, "Too many requests from this address have failed to authenticate; check the token, and wait a moment.")

// guard calls authenticate unless a limit forbids it. An address that keeps
// failing gets no more guesses at a key that a person chose. Tokens that have
// worked, or cannot be guessed, are still tried: behind a proxy, everyone has
// the same address.
func (l *rateLimits) guard(r *http.Request, token string, authenticate func() (access.Caller, error)) (access.Caller, error) {
	if l == nil {
		return authenticate()
	}
	hash := access.HashToken(token)
	bucket, known := l.credentials.Get(hash)
	if known && !bucket.Allow() {
		return access.Caller{}, l.errTooFast()
	}
	if !known && !access.LooksIssued(token) && l.failures.of(address(r)).Tokens() < 1 {
		return access.Caller{}, errTooManyFailures
	}
	caller, err := authenticate()
	switch {
	case fault.CodeOf(err) == access.Unauthorized:
		l.credentials.Remove(hash)
		if !l.failures.of(address(r)).Allow() {
			return access.Caller{}, errTooManyFailures
		}
	case err == nil && !known && !l.credentials.of(hash).Allow():
		return access.Caller{}, l.errTooFast()
	}
	return caller, err
}

func (l *rateLimits) errTooFast() error {
	return fault.Refuse(fault.Busy, "This key or token may make %d requests a second; slow down.", l.credentials.perSecond)
}

// address names a client by its IPv4 address, or by its whole /64 in IPv6.
func address(r *http.Request) string {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // always one, over TCP
	ip := remote.Addr().Unmap()
	network, _ := ip.Prefix(min(ip.BitLen(), 64))
	return network.String()
}

// buckets holds a second's worth of requests for each recent client.
type buckets[K comparable] struct {
	*lru.Cache[K, *rate.Limiter]
	perSecond int
}

func newBuckets[K comparable](perSecond int) *buckets[K] {
	cache, _ := lru.New[K, *rate.Limiter](trackedClients) // fails only for a size below 1
	return &buckets[K]{cache, perSecond}
}

func (b *buckets[K]) of(key K) *rate.Limiter {
	fresh := rate.NewLimiter(rate.Limit(b.perSecond), b.perSecond)
	if existing, found, _ := b.PeekOrAdd(key, fresh); found {
		return existing
	}
	return fresh
}
