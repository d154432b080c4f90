package postgres

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// A notice is the sender's name and then ids of encounters or campaigns, separated by spaces.
// It is sent after the commit, because NOTIFY within one would make every
// commit in the cluster queue.
const (
	noticeChannel = "clinch_changes"
	idsPerNotice  = 200 // a payload holds 8,000 bytes
	// maxUnsent bounds the ids that wait for a notice.
	maxUnsent = 20 * idsPerNotice
	// noticeSpacing lets a busy replica gather many ids into one notice.
	noticeSpacing = 20 * time.Millisecond
	relistenWait  = 500 * time.Millisecond
)

// Announce hints to other replicas that an encounter or a campaign has changed.
func (s *Store) Announce(id uuid.UUID) {
	select {
	case s.changed <- id:
	default: // their polls make up for a lost hint
	}
}

func (s *Store) sendNotices(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-s.changed:
			ids := withWaiting(first, s.changed, idsPerNotice)
			notice := s.name + " " + strings.Join(uuid.UUIDs(ids).Strings(), " ")
			_ = s.exec(ctx, `SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)`, noticeChannel, notice)
			if len(ids) < idsPerNotice {
				time.Sleep(noticeSpacing)
			}
		}
	}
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
	if err := (session{conn}).exec(ctx, "LISTEN "+noticeChannel); err != nil {
		return err
	}
	for { // TCP's keep-alives find out a connection that has died
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		sender, ids, _ := strings.Cut(notice.Payload, " ")
		if sender == s.name {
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
