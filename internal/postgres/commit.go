package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// A commit is one pipeline, and so one round trip and one transaction, for the
// changes of any number of encounters. Its first statement updates those that
// it can, and notes their ids in a setting that lasts for the transaction. The
// inserts that follow take only those encounters' rows.

// Plans are cached, and one made while a table was nearly empty would go on
// scanning it as it grew. Every table here is reached by its key.
const commitSettings = `
	SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
		set_config('plan_cache_mode', 'force_generic_plan', true), set_config('lock_timeout', '4s', true)`

// changeRow is a change as it is stored.
type changeRow struct {
	encounter.Change
	// These are for a large encounter. replyBase is set if the reply is a patch.
	base                  *base
	statePatch, undoPatch []byte
	replyBase             *int
}

// rowOf packs a change's reply, and counts it with its undo point.
func rowOf(change encounter.Change, pack func(reply []byte) []byte) changeRow {
	if change.Receipt != nil {
		kept := *change.Receipt
		kept.Body = pack(kept.Body)
		change.Receipt = &kept
		change.Record.OverheadBytes += len(kept.Body)
	}
	for _, command := range change.Commands {
		change.Record.OverheadBytes += len(command.UndoPoint)
	}
	return changeRow{Change: change}
}

func (c *changeRow) baseVersion() *int {
	if c.base == nil {
		return nil
	}
	return &c.base.version
}

var changeColumns = columns[changeRow]{
	uuidColumn("id", func(c *changeRow) uuid.UUID { return c.Record.ID }),
	intColumn("from_version", func(c *changeRow) int { return c.From.Version }),
	timeColumn("from_updated_at", func(c *changeRow) time.Time { return c.From.UpdatedAt }),
	intColumn("version", func(c *changeRow) int { return c.Record.Version }),
	timeColumn("updated_at", func(c *changeRow) time.Time { return c.Record.UpdatedAt }),
	intColumn("last_seq", func(c *changeRow) int { return c.Record.LastSeq }),
	intColumn("round", func(c *changeRow) int { return c.Record.Round }),
	intColumn("format", func(c *changeRow) int { return c.Record.Format }),
	intColumn("size_bytes", func(c *changeRow) int { return c.Size }),
	intColumn("overhead_bytes", func(c *changeRow) int { return c.Record.OverheadBytes }),
	columnOf("deadline", "timestamptz", orNull(appendTime), func(c *changeRow) *time.Time { return c.Record.Deadline }),
	textColumn("status", func(c *changeRow) string { return c.Record.Status }),
	textColumn("name", func(c *changeRow) string { return c.Record.Name }),
	nullableText("external_id", func(c *changeRow) *string { return c.Record.ExternalID }),
	nullableInt("base", (*changeRow).baseVersion),
	bytesColumn("state_patch", func(c *changeRow) []byte { return c.statePatch }),
	rawColumn("options", func(c *changeRow) []byte {
		if !c.OptionsChanged {
			return nil
		}
		return c.Record.Options
	}),
	bytesColumn("scope", func(c *changeRow) []byte {
		if c.Receipt == nil {
			return nil
		}
		return c.Receipt.Scope[:]
	}),
	// The largest goes last, so that no buffer grows again with it inside.
	rawColumn("state", func(c *changeRow) []byte { return c.Record.Stored }),
}

// An encounter is left out if it has moved on, if the idempotency key has been
// used, or if another transaction holds it. As it never waits for a row,
// batches cannot deadlock, and one busy encounter cannot hold up the rest.
var updateEncounters = `
	WITH written AS (
		UPDATE encounters
		SET version = new.version, updated_at = new.updated_at, last_seq = new.last_seq, round = new.round,
			format = new.format, status = new.status, name = new.name, external_id = new.external_id,
			state = coalesce(new.state, encounters.state), options = coalesce(new.options, encounters.options),
			base = new.base, state_patch = new.state_patch, size_bytes = new.size_bytes, overhead_bytes = new.overhead_bytes, deadline = new.deadline
		FROM ` + changeColumns.unnest() + `
		WHERE encounters.id = (
				SELECT id FROM encounters
				WHERE id = new.id AND version = new.from_version AND updated_at = new.from_updated_at
				FOR NO KEY UPDATE SKIP LOCKED)
			AND (SELECT true FROM receipts WHERE scope = new.scope) IS NULL
		RETURNING encounters.id
	)
	SELECT set_config('clinch.written', coalesce(array_agg(id), '{}')::text, true)::uuid[] FROM written`

// table inserts the rows of the encounters that this transaction has written.
type table[T any] struct {
	columns      columns[owned[T]]
	name, insert string
}

func newTable[T any](name, onConflict string, cs columns[owned[T]]) table[T] {
	return table[T]{cs, name, fmt.Sprintf(
		`INSERT INTO %s (%s) SELECT * FROM %s WHERE encounter_id = ANY ((SELECT current_setting('clinch.written')::uuid[])::uuid[]) %s`,
		name, cs.names(), cs.unnest(), onConflict)}
}

func (t table[T]) queue(batch *pgx.Batch, changes []changeRow, records func(*changeRow) []T) {
	var rows []owned[T]
	for c := range changes {
		all := records(&changes[c])
		for i := range all {
			rows = append(rows, owned[T]{&changes[c], &all[i]})
		}
	}
	if len(rows) > 0 {
		batch.Queue(t.insert, t.columns.arrays(rows)...)
	}
}

func queueHistories(batch *pgx.Batch, changes []changeRow) {
	receiptsTable.queue(batch, changes, func(c *changeRow) []receipt.Receipt {
		if c.Receipt == nil {
			return nil
		}
		return []receipt.Receipt{*c.Receipt}
	})
	commandsTable.queue(batch, changes, func(c *changeRow) []encounter.CommandRecord { return c.Commands })
	eventsTable.queue(batch, changes, func(c *changeRow) []encounter.Event { return c.Events })
	rollsTable.queue(batch, changes, func(c *changeRow) []encounter.Roll { return c.Rolls })
	grapplesTable.queue(batch, changes, func(c *changeRow) []engine.HoldRecord { return c.Grapples })
}

// queueUnguarded inserts the rows of a change that needs no update to go first.
func queueUnguarded(batch *pgx.Batch, change encounter.Change) {
	batch.Queue(`SELECT set_config('clinch.written', ARRAY[$1::uuid]::text, true)`, change.Record.ID)
	queueHistories(batch, []changeRow{rowOf(change, compress)})
}

// write reports which of the changes were written. No two may be for the same
// encounter.
func (in session) write(ctx context.Context, changes []changeRow) ([]bool, error) {
	var batch pgx.Batch
	var ids [][16]byte
	batch.Queue(commitSettings)
	batch.Queue(updateEncounters, changeColumns.arrays(changes)...).QueryRow(func(row pgx.Row) error { return row.Scan(&ids) })
	queueHistories(&batch, changes)
	if err := in.send(ctx, queryTimeout, &batch); err != nil {
		return nil, err
	}
	written := make([]bool, len(changes))
	for i := range changes {
		written[i] = slices.Contains(ids, [16]byte(changes[i].Record.ID))
	}
	return written, nil
}

// Commit writes a change, together with whatever others are ready. Calls for
// one encounter must not overlap.
func (s *Store) Commit(ctx context.Context, change encounter.Change) (overheadBytes int, err error) {
	var row changeRow
	if change.Record.IsLarge() {
		var ok bool
		if row, ok, err = patched(change, s.baseAt(change.Record.ID, change.From)); !ok {
			return 0, overtakenUnless(false, err) // a new base is made under the lock
		}
	} else {
		row = rowOf(change, compress)
	}
	if err = overtakenUnless(s.commits.do(ctx, row)); err == nil {
		s.rememberBase(&row)
	}
	return row.Record.OverheadBytes, err
}

func overtakenUnless(written bool, err error) error {
	if err == nil && !written {
		return encounter.ErrOvertaken
	}
	return err
}

func (s *Store) commitAll(ctx context.Context, changes []changeRow) ([]bool, error) {
	written, err := s.write(ctx, changes)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.SeverityUnlocalized == "ERROR" && !errors.Is(err, fault.ErrUnavailable) {
		// The batch was rolled back, perhaps for one change's sake. Each caller
		// tries again alone, under a lock, and gets its own answer.
		s.log.WarnContext(ctx, "a batch of commits failed", "error", err)
		return make([]bool, len(changes)), nil
	}
	return written, err
}
