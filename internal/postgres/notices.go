package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A notice is the sender's name and then ids of encounters or campaigns, separated by spaces.
// It is sent after the commit, because NOTIFY within one would make every
// commit in the cluster queue.
const (
	noticeChannel = "clinch_changes"
	idsPerNotice  = 200 // a payload holds 8,000 bytes
	// noticeSpacing lets a busy replica gather many ids into one notice.
	noticeSpacing = 20 * time.Millisecond
	// quietLimit is how long a listener waits before it checks its connection.
	quietLimit   = 30 * time.Second
	relistenWait = 500 * time.Millisecond
)

type announcer struct {
	name    string
	ready   chan struct{}
	closing chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	changed map[uuid.UUID]struct{}
}

func newAnnouncer(pool *pgxpool.Pool) *announcer {
	a := &announcer{name: rand.Text(), ready: make(chan struct{}, 1), closing: make(chan struct{}), changed: map[uuid.UUID]struct{}{}}
	a.running.Go(func() {
		for {
			select {
			case <-a.ready:
				a.flush(session{pool})
				time.Sleep(noticeSpacing)
			case <-a.closing:
				return
			}
		}
	})
	return a
}

// Announce hints to other replicas that an encounter or a campaign has changed.
func (s *Store) Announce(id uuid.UUID) {
	a := s.announcer
	a.mu.Lock()
	a.changed[id] = struct{}{}
	a.mu.Unlock()
	select {
	case a.ready <- struct{}{}:
	default:
	}
}

func (a *announcer) flush(db session) {
	a.mu.Lock()
	ids := slices.Collect(maps.Keys(a.changed))
	clear(a.changed)
	a.mu.Unlock()
	for chunk := range slices.Chunk(ids, idsPerNotice) {
		notice := a.name + " " + strings.Join(uuid.UUIDs(chunk).Strings(), " ")
		// A hint need not survive a crash, and the poll makes up for a lost one.
		_, err := db.exec(context.Background(), `SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)`, noticeChannel, notice)
		if err != nil {
			return
		}
	}
}

func (a *announcer) close() {
	close(a.closing)
	a.running.Wait()
}

// Listen reports other replicas' hints until ctx ends. Through a pooler, which
// cannot keep a session listening, it reports none.
func (s *Store) Listen(ctx context.Context, changed func(uuid.UUID)) {
	for !s.viaPooler && ctx.Err() == nil {
		err := s.listen(ctx, changed)
		s.log.DebugContext(ctx, "stopped listening for changes", "error", err)
		select {
		case <-ctx.Done():
		case <-time.After(relistenWait):
		}
	}
}

func (s *Store) listen(ctx context.Context, changed func(uuid.UUID)) error {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer disconnect(ctx, conn)
	for {
		// Listening again is harmless, and finds out a connection that has died.
		if _, err := (session{conn}).exec(ctx, "LISTEN "+noticeChannel); err != nil {
			return err
		}
		if err := s.relay(ctx, conn, changed); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

func (s *Store) relay(ctx context.Context, conn *pgx.Conn, changed func(uuid.UUID)) error {
	ctx, cancel := context.WithTimeout(ctx, quietLimit)
	defer cancel()
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		sender, ids, _ := strings.Cut(notice.Payload, " ")
		if sender == s.announcer.name {
			continue
		}
		for text := range strings.FieldsSeq(ids) {
			if id, err := uuid.Parse(text); err == nil {
				changed(id)
			}
		}
	}
}

func disconnect(ctx context.Context, conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = conn.Close(ctx)
}
