package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/golang-migrate/migrate/v4"
	migratedb "github.com/golang-migrate/migrate/v4/database"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/migrations"
)

const (
	migrationTimeout = 10 * time.Minute
	migrationLock    = 0x636c696e6368 // "clinch"
)

// ErrSchemaBehind means that the database lacks some of this release's migrations.
var ErrSchemaBehind = errors.New("the database's schema is not up to date; run clinch migrate")

// CheckSchema returns the schema's version, which may be a later release's.
func (s *Store) CheckSchema(ctx context.Context) (version int, err error) {
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return 0, err
	}
	version, err = queryOne(ctx, s.session, pgx.RowTo[int], `SELECT version FROM clinch_migrations WHERE NOT dirty AND version > 0`)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == undefinedTable || errors.Is(err, fault.ErrMissing) {
		return 0, ErrSchemaBehind
	} else if err != nil {
		return 0, fmt.Errorf("read the schema's version: %w", err)
	}
	if _, err := source.Next(uint(version)); err == nil {
		return 0, ErrSchemaBehind
	}
	return version, nil
}

// Migrate brings the schema up to date. One that is current or later is only
// read, which takes no lock and no right to create.
func (s *Store) Migrate(ctx context.Context) error {
	if _, err := s.CheckSchema(ctx); err == nil {
		return nil
	}
	err := s.migrate(ctx)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && migrationAdvice[pgErr.Code] != "" {
		return fmt.Errorf("cannot migrate the database; %s: %w", migrationAdvice[pgErr.Code], err)
	} else if err != nil {
		return fmt.Errorf("cannot migrate the database: %w", err)
	}
	return nil
}

// migrationAdvice is keyed by SQLSTATE.
var migrationAdvice = map[string]string{
	"25006": "it is read-only, so allow writes, or connect to the primary",
	"3F000": "check that the schema in its search_path exists, and that DATABASE_URL's user may create tables there",
	"42501": "check that DATABASE_URL's user may create tables, and owns Clinch's",
	"42P07": "another program has a table there with the name of one of Clinch's, so give Clinch a database or schema of its own",
	"53100": "its disk is full, so free some space",
}

// The first release kept its version in schema_migrations, where another program
// may keep its own. So that table is neither believed nor changed, which also lets
// the first release go on running: its schema is known by its columns instead.
const createVersionTable = `
	CREATE TABLE IF NOT EXISTS clinch_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL);
	INSERT INTO clinch_migrations SELECT 1, false
	WHERE NOT EXISTS (SELECT FROM clinch_migrations) AND 3 = (
		SELECT count(*) FROM pg_attribute WHERE (attrelid, attname) IN (
			(to_regclass('encounters'), 'last_seq'), (to_regclass('commands'), 'undo_point'), (to_regclass('grapples'), 'end_reason')))`

func (s *Store) migrate(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, migrationTimeout)
	defer cancel()
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return err
	}
	// A migration may rightly be silent for longer than the watchdog allows.
	conn, err := pgx.ConnectConfig(ctx, s.unpooled)
	if err != nil {
		return err
	}
	defer disconnect(ctx, conn)
	return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		driver := &migrationDriver{ctx: ctx, tx: tx}
		err := driver.exec(fmt.Sprintf(`
			SET LOCAL idle_in_transaction_session_timeout = '1min';
			SELECT pg_advisory_xact_lock(%d);`, migrationLock) + createVersionTable)
		if err != nil {
			return err
		}
		m, err := migrate.NewWithInstance("embedded", source, "clinch", driver)
		if err != nil {
			return err
		}
		// fs.ErrNotExist: the database is at a version that this release lacks.
		if err := m.Up(); err != nil && !errors.Is(err, migrate.ErrNoChange) && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// migrationDriver runs golang-migrate inside one transaction. The stock driver
// takes a session's lock, which is unsafe through a pooler, and leaves the
// schema marked dirty if it is killed half way.
type migrationDriver struct {
	// Open and Drop are never called.
	migratedb.Driver
	ctx context.Context
	tx  pgx.Tx
}

// The transaction holds the lock from start to end.
func (*migrationDriver) Lock() error   { return nil }
func (*migrationDriver) Unlock() error { return nil }

func (d *migrationDriver) exec(sql string) error {
	_, err := d.tx.Exec(d.ctx, sql)
	return err
}

func (d *migrationDriver) Run(migration io.Reader) error {
	sql, err := io.ReadAll(migration)
	if err != nil {
		return err
	}
	return d.exec(string(sql))
}

func (d *migrationDriver) SetVersion(version int, dirty bool) error {
	return d.exec(fmt.Sprintf(`DELETE FROM clinch_migrations; INSERT INTO clinch_migrations VALUES (%d, %t)`, version, dirty))
}

func (d *migrationDriver) Version() (version int, dirty bool, err error) {
	err = d.tx.QueryRow(d.ctx, `SELECT version, dirty FROM clinch_migrations`).Scan(&version, &dirty)
	if errors.Is(err, pgx.ErrNoRows) {
		return migratedb.NilVersion, false, nil
	}
	return version, dirty, err
}
