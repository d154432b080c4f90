// Package fair shares out whatever the server can run short of: processors,
// connections, memory and streams. Each party has a bound below the whole, so
// none can take what the others need.
package fair

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Party is who a piece of work counts against. Group and Member may be empty.
type Party struct {
	Owner, Group, Member string
}

// Pool lends units of one resource. A limit of zero is no limit.
//
// A request queues behind its member's others, then its group's, its owner's
// and everyone's. So however many a party sends, only its limit of them are
// ever ahead of another party's.
type Pool struct {
	Total, PerOwner, PerGroup, PerMember int
	// Patience, if set, bounds a wait. Busy tells the caller what was short.
	Patience time.Duration
	Busy     string

	mu     sync.Mutex
	shares map[scope]*share
}

// scope is a member, a group, an owner or, if it is zero, everyone.
type scope struct {
	Party
	belowTotal bool
}

// share is kept only while someone holds or awaits a part of it.
type share struct {
	scope
	*semaphore.Weighted
	limit, users int
}

// Take waits for n units. More than a limit counts as the whole of it.
func (p *Pool) Take(ctx context.Context, party Party, n int) (release func(), err error) {
	if release, err := p.TakeNow(party, n); err == nil {
		return release, nil
	}
	if p.Patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, p.Patience, p.errBusy())
		defer cancel()
	}
	if release = p.take(party, n, func(s *share, n int64) bool { return s.Acquire(ctx, n) == nil }); release == nil {
		return nil, context.Cause(ctx)
	}
	return release, nil
}

// TakeNow is Take without the wait.
func (p *Pool) TakeNow(party Party, n int) (release func(), err error) {
	if release = p.take(party, n, (*share).TryAcquire); release == nil {
		return nil, p.errBusy()
	}
	return release, nil
}

func (p *Pool) errBusy() error { return fault.Refuse(fault.Busy, "%s", p.Busy) }

// take returns nil, and holds nothing, if acquire fails for any share.
func (p *Pool) take(party Party, n int, acquire func(*share, int64) bool) (release func()) {
	shares, held := p.join(party), 0
	release = func() {
		for _, s := range shares[:held] {
			s.Release(int64(min(n, s.limit)))
		}
		p.leave(shares)
	}
	for _, s := range shares {
		if !acquire(s, int64(min(n, s.limit))) {
			release()
			return nil
		}
		held++
	}
	return release
}

// join returns the shares that a party draws on, narrowest first.
func (p *Pool) join(party Party) []*share {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shares == nil {
		p.shares = map[scope]*share{}
	}
	shares := make([]*share, 0, 4)
	add := func(in scope, limit int) {
		if limit == 0 {
			return
		}
		s := p.shares[in]
		if s == nil {
			s = &share{scope: in, Weighted: semaphore.NewWeighted(int64(limit)), limit: limit}
			p.shares[in] = s
		}
		s.users++
		shares = append(shares, s)
	}
	if party.Member != "" {
		add(scope{Party{Owner: party.Owner, Member: party.Member}, true}, p.PerMember)
	}
	if party.Group != "" {
		add(scope{Party{Owner: party.Owner, Group: party.Group}, true}, p.PerGroup)
	}
	add(scope{Party{Owner: party.Owner}, true}, p.PerOwner)
	add(scope{}, p.Total)
	return shares
}

func (p *Pool) leave(shares []*share) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range shares {
		if s.users--; s.users == 0 {
			delete(p.shares, s.scope)
		}
	}
}
