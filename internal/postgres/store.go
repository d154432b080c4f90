// Package postgres keeps all of Clinch's data in PostgreSQL.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	defaultPoolSize = 16
	connectTimeout  = 3 * time.Second
	// queryTimeout covers waiting for a connection and for locks, too.
	queryTimeout = 4 * time.Second
	// bulkTimeout is for work that grows with an encounter's history.
	bulkTimeout = time.Minute
)

// Store implements [encounter.Store].
type Store struct {
	session
	pool *pgxpool.Pool
	log  *slog.Logger
	// unpooled makes connections that are outside the pool and the watchdog.
	unpooled *pgx.ConnConfig
	// viaPooler is set when a pooler such as PgBouncer stands in front, so that
	// nothing may be kept in a session.
	viaPooler bool

	commits   *batcher[changeRow, bool]
	callers   *batcher[access.TokenHash, *access.Caller]
	announcer *announcer

	leasedKeys *lru.Cache[access.TokenHash, leasedKey]
	bases      *lru.Cache[uuid.UUID, knownBase]

	stopWatching context.CancelFunc
	watching     sync.WaitGroup
}

var _ encounter.Store = (*Store)(nil)

// Open connects to a database. It does not migrate it.
func Open(ctx context.Context, url string, log *slog.Logger) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, badURL()
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultPoolSize
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	config.PingTimeout = time.Second
	config.AfterConnect = registerTypes
	config.PrepareConn = retireReadOnly

	s := &Store{log: log}
	if s.leasedKeys, err = lru.New[access.TokenHash, leasedKey](maxLeasedKeys); err != nil {
		return nil, err
	}
	if s.bases, err = lru.New[uuid.UUID, knownBase](encounter.RecentLarge); err != nil {
		return nil, err
	}
	if s.viaPooler, err = probe(ctx, config.ConnConfig); err != nil {
		return nil, err
	}
	// A pooler keeps no statements, and the plainest modes cannot send binary arrays.
	if mode := &config.ConnConfig.DefaultQueryExecMode; s.viaPooler && *mode == pgx.QueryExecModeCacheStatement ||
		*mode == pgx.QueryExecModeExec || *mode == pgx.QueryExecModeSimpleProtocol {
		*mode = pgx.QueryExecModeCacheDescribe
	}
	if !s.viaPooler { // which would refuse these
		// A replica that vanishes half way through sending a commit holds its rows
		// until the server notices, which by default takes two hours.
		params := map[string]string{"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3"}
		maps.Copy(params, config.ConnConfig.RuntimeParams)
		config.ConnConfig.RuntimeParams = params
	}
	s.unpooled = config.ConnConfig.Copy()
	watchdog := newWatchdog(s.unpooled, log)
	config.ConnConfig.DialFunc = watchdog.dial
	ctx = context.WithoutCancel(ctx)
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	ctx, s.stopWatching = context.WithCancel(ctx)
	s.watching.Go(func() { watchdog.run(ctx, s.pool.Reset) })
	s.session = session{db: s.pool, connections: &fair.Pool{PerOwner: max(1, int(config.MaxConns)/2)}}
	s.commits = newBatcher(s.commitAll)
	s.callers = newBatcher(s.findCallers)
	s.announcer = newAnnouncer(s.pool)
	return s, nil
}

func registerTypes(_ context.Context, conn *pgx.Conn) error {
	acceptBinaryArrays(conn.TypeMap())
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}})
	return nil
}

// probe checks that the database is fit for use. A pooler gives itself away by
// announcing a process id that is not the backend's.
func probe(ctx context.Context, config *pgx.ConnConfig) (viaPooler bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, config.ConnectTimeout+queryTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, fmt.Errorf("cannot reach PostgreSQL; check that it is running and that DATABASE_URL is right%s: %w", alsoApplied(), err)
	}
	defer disconnect(ctx, conn)
	var pid uint32
	var encoding string
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('server_encoding')`, pgx.QueryExecModeExec).Scan(&pid, &encoding)
	if err == nil && encoding != "UTF8" {
		err = fmt.Errorf("the database's encoding is %s; create one with ENCODING 'UTF8'", encoding)
	}
	return pid != conn.PgConn().PID(), err
}

// Close finishes the work in hand, and disconnects.
func (s *Store) Close() {
	s.commits.close()
	s.callers.close()
	s.announcer.close()
	s.pool.Close()
	s.stopWatching() // last, because it frees the others from a silent database
	s.watching.Wait()
}

// PoolStats describes the connection pool.
func (s *Store) PoolStats() *pgxpool.Stat { return s.pool.Stat() }

const lockNotAvailable, undefinedTable = "55P03", "42P01"

// classify marks the errors that retrying later can cure.
func classify(err error) error {
	if err == nil || errors.Is(err, context.Canceled) || !transient(err) {
		return err
	}
	return fmt.Errorf("%w: %w", fault.ErrUnavailable, err)
}

func transient(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		const connection, transactionState, rollback, resources, operator, system = "08", "25", "40", "53", "57", "58"
		class := pgErr.Code[:min(2, len(pgErr.Code))]
		return slices.Contains([]string{connection, transactionState, rollback, resources, operator, system}, class) ||
			pgErr.Code == lockNotAvailable || pgErr.Code == undefinedTable
	}
	_, isNetwork := errors.AsType[net.Error](err)
	return isNetwork || pgconn.SafeToRetry(err) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, pgconn.ErrConnClosed)
}
