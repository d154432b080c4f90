// Package postgres keeps all of Clinch's data in PostgreSQL, with a file for each table.
package postgres

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

const (
	defaultPoolSize = 16
	connectTimeout  = 3 * time.Second
	// queryTimeout covers waiting for a connection and for locks, too.
	queryTimeout = 4 * time.Second
	// commitTimeout leaves time to check the keys that an import has deferred.
	commitTimeout = 15 * time.Second
	// bulkTimeout is for work that grows with an encounter's history.
	bulkTimeout = time.Minute
)

// Store implements [encounter.Store].
type Store struct {
	session
	pool *pgxpool.Pool
	log  *slog.Logger
	// viaPooler is set when a pooler such as PgBouncer stands in front, so that
	// nothing may be kept in a session.
	viaPooler bool

	commits *batcher[encounter.Change, bool]
	callers *batcher[[]byte, access.Caller]

	// name tells this replica's notices from others'.
	name    string
	changed chan uuid.UUID
	stop    context.CancelFunc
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

	s := &Store{log: log, name: rand.Text(), changed: make(chan uuid.UUID, maxUnsent)}
	if s.viaPooler, err = probe(ctx, config.ConnConfig); err != nil {
		return nil, err
	}
	// A pooler keeps no statements, and the plainest modes do not know which arguments are JSON.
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
	ctx = context.WithoutCancel(ctx)
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	s.session, s.commits, s.callers = session{s.pool}, newBatcher(s.commitAll), newBatcher(s.findCallers)
	ctx, s.stop = context.WithCancel(ctx)
	go s.sendNotices(ctx)
	return s, nil
}

// registerTypes has pgx write JSON as the rest of Clinch does, and read times in UTC.
func registerTypes(_ context.Context, conn *pgx.Conn) error {
	encode := func(value any) ([]byte, error) { return jsondoc.Encode(value) }
	jsonType := &pgtype.Type{Name: "json", OID: pgtype.JSONOID, Codec: &pgtype.JSONCodec{Marshal: encode, Unmarshal: json.Unmarshal}}
	conn.TypeMap().RegisterType(jsonType)
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}})
	return nil
}

// probe checks that the database is fit for use. A pooler gives itself away by
// announcing a process id that is not the backend's.
func probe(ctx context.Context, config *pgx.ConnConfig) (viaPooler bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, config.ConnectTimeout+queryTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	wantedPath, wantsPath := config.RuntimeParams["search_path"]
	if wantsPath && sqlState(err) == protocolViolation {
		return false, errSearchPath
	} else if err != nil {
		return false, fmt.Errorf("cannot reach PostgreSQL; check that it is running and that DATABASE_URL is right%s: %w", alsoApplied(), err)
	}
	defer disconnect(ctx, conn)
	var pid uint32
	var encoding, path string
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('server_encoding'), current_setting('search_path')`, pgx.QueryExecModeExec).Scan(&pid, &encoding, &path)
	switch {
	case err != nil:
	case encoding != "UTF8":
		err = fmt.Errorf("the database's encoding is %s; create one with ENCODING 'UTF8'", encoding)
	case wantsPath && path != wantedPath:
		err = errSearchPath
	}
	return pid != conn.PgConn().PID(), err
}

// A pooler may refuse it, or drop it and leave Clinch among another program's tables.
var errSearchPath = errors.New("the search_path in DATABASE_URL does not reach PostgreSQL through this pooler; " +
	"take it out, and give it to Clinch's user instead: ALTER ROLE NAME SET search_path = SCHEMA")

// Close waits for the queries under way, and disconnects.
func (s *Store) Close() {
	s.stop()
	s.pool.Close()
}

// PoolStats describes the connection pool.
func (s *Store) PoolStats() *pgxpool.Stat { return s.pool.Stat() }
