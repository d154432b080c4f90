package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/golang-migrate/migrate/v4"
	migratedb "github.com/golang-migrate/migrate/v4/database"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/upgrade"
	"github.com/clinch-rpg/clinch/migrations"
)

// SchemaVersion is the number of the last migration, and the only one that this release runs on.
const SchemaVersion = 9

// Errors for a database at another version.
var (
	ErrSchemaBehind = errors.New("the database's schema is not up to date; run clinch migrate")
	ErrSchemaAhead  = errors.New("a later release of Clinch has migrated this database; run that release, or restore a backup from before it")
)

// CheckSchema refuses a database that is not at SchemaVersion.
func (s *Store) CheckSchema(ctx context.Context) error {
	version, err := queryOne(ctx, s.session, pgx.RowTo[int], `SELECT version FROM clinch_migrations WHERE NOT dirty`)
	switch {
	case err != nil && sqlState(err) != undefinedTable && !errors.Is(err, fault.ErrMissing):
		return fmt.Errorf("read the schema's version: %w", err)
	case version < SchemaVersion:
		return ErrSchemaBehind
	case version > SchemaVersion:
		return ErrSchemaAhead
	}
	return nil
}

// Migrate brings the schema and the data up to date, in one transaction. A schema
// that is current is only read, which takes no lock and no right to create.
func (s *Store) Migrate(ctx context.Context) error {
	if err := s.CheckSchema(ctx); err == nil || errors.Is(err, ErrSchemaAhead) {
		return err
	}
	err := pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error { return s.migrate(ctx, tx) })
	if advice := migrationAdvice[sqlState(err)]; advice != "" {
		return fmt.Errorf("cannot migrate the database; %s: %w", advice, err)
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
	"57014": "something else keeps its tables in use, so stop every replica, let any pg_dump finish, and try again",
}

// The first release kept its version in schema_migrations, where another program
// may keep its own. So its schema is known by its columns instead.
const createVersionTable = `
	CREATE TABLE IF NOT EXISTS clinch_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL);
	INSERT INTO clinch_migrations SELECT 1, false
	WHERE NOT EXISTS (SELECT FROM clinch_migrations) AND 3 = (
		SELECT count(*) FROM pg_attribute WHERE (attrelid, attname) IN (
			(to_regclass('encounters'), 'last_seq'), (to_regclass('commands'), 'undo_point'), (to_regclass('grapples'), 'end_reason')))`

func (s *Store) migrate(ctx context.Context, tx pgx.Tx) error {
	const migrationLock = 0x636c696e6368 // "clinch"
	driver := &migrationDriver{ctx: ctx, tx: tx}
	err := driver.exec(fmt.Sprintf(`
		SET LOCAL idle_in_transaction_session_timeout = '1min';
		SELECT pg_advisory_xact_lock(%d);`, migrationLock) + createVersionTable)
	if err != nil {
		return err
	}
	version, _, err := driver.Version()
	if err != nil || version == SchemaVersion { // another replica has done it meanwhile
		return err
	}
	if version != migratedb.NilVersion {
		if err := s.lockTables(ctx, tx); err != nil {
			return err
		}
	}
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return err
	}
	m, err := migrate.NewWithInstance("embedded", source, "clinch", driver)
	if err != nil {
		return err
	}
	if version <= upgrade.SchemaVersion {
		if err := m.Migrate(upgrade.SchemaVersion); err != nil && !errors.Is(err, migrate.ErrNoChange) {
			return err
		}
		if err := upgrade.Database(ctx, tx); err != nil {
			return err
		}
	}
	return m.Up()
}

// lockPatience is how long a migration goes on trying for its tables.
const lockPatience = 2 * time.Minute

// lockTables takes all that a migration could need before it changes anything. Each try
// ends before PostgreSQL would take it for a deadlock, and so holds others up only briefly.
func (s *Store) lockTables(ctx context.Context, tx pgx.Tx) error {
	var tables string
	err := tx.QueryRow(ctx, `
		SELECT string_agg(to_regclass(name)::text, ', ') FROM unnest(ARRAY[
			'clinch_migrations', 'encounters', 'campaigns', 'characters', 'departures', 'campaign_news', 'campaign_seats',
			'seats', 'unseatings', 'commands', 'events', 'rolls', 'grapples', 'bases', 'receipts', 'api_keys']) AS name`).Scan(&tables)
	if err != nil {
		return err
	}
	for giveUp := time.Now().Add(lockPatience); ; {
		err := pgx.BeginFunc(ctx, tx, func(try pgx.Tx) error {
			_, err := try.Exec(ctx, `SET LOCAL statement_timeout = '400ms'; LOCK `+tables+`; SET LOCAL statement_timeout = 0`)
			return err
		})
		if sqlState(err) != queryCanceled || time.Now().After(giveUp) {
			return err
		}
		s.log.WarnContext(ctx, "the migration is waiting for another replica or a backup to let go of the tables")
		time.Sleep(time.Second/2 + rand.N(time.Second)) //nolint:gosec // only to fall out of step with others
	}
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
