package quota

import (
	"context"
	"sync"
	"time"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Adding up an owner's bytes costs more than a command does. So a replica takes a
// lease on part of the room that it finds, which leaves some for other replicas
// and runs out ever sooner as the owner nears its limit.
const (
	leaseTime   = time.Second
	leasesInAll = 4
)

// Store adds up what an owner has stored.
type Store interface {
	Usage(ctx context.Context, owner string) (Usage, error)
}

// Meter holds commands to the limit on bytes.
type Meter struct {
	Limits
	Store Store

	// leases has a *lease for each owner. Only an operator makes owners, so they are few.
	leases sync.Map
}

type lease struct {
	mu sync.Mutex
	// used is the last sum with what has been spent since. The lease is over at upTo.
	used, upTo Bytes
	until      time.Time
}

func (m *Meter) lock(owner string) *lease {
	found, ok := m.leases.Load(owner)
	if !ok {
		found, _ = m.leases.LoadOrStore(owner, &lease{})
	}
	l := found.(*lease)
	l.mu.Lock()
	return l
}

var errReserved = fault.Refuse(Exceeded, "This server's room for your game master is nearly used up, and the rest is kept for them; ask them to delete long encounters.")

// Admit refuses an owner that is over so many percent of its limit. A refusal
// always rests on a fresh sum, so deleting something helps at once, on every replica.
func (m *Meter) Admit(ctx context.Context, owner string, percent int) error {
	if m.Bytes == 0 {
		return nil
	}
	allowed := m.Bytes - m.Bytes/100*Bytes(100-percent)
	l := m.lock(owner)
	leased := l.used < min(l.upTo, allowed) && time.Now().Before(l.until)
	l.mu.Unlock()
	if leased {
		return nil
	}
	usage, err := m.Store.Usage(ctx, owner)
	if err != nil {
		return err
	}
	l = m.lock(owner)
	defer l.mu.Unlock()
	l.used, l.upTo, l.until = usage.Bytes, usage.Bytes+(m.Bytes-usage.Bytes)/leasesInAll, time.Now().Add(leaseTime)
	if allowed < usage.Bytes && usage.Bytes <= m.Bytes {
		return errReserved
	}
	return m.OnBytes().Check(usage)
}

// Spend counts what has just been stored for an owner.
func (m *Meter) Spend(owner string, bytes int) {
	if m.Bytes > 0 {
		l := m.lock(owner)
		defer l.mu.Unlock()
		l.used += Bytes(bytes)
	}
}
