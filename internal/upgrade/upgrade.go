// Package upgrade knows every form in which an earlier release stored or exported
// data, so that the rest of Clinch knows only today's. It rewrites a database
// once, as a part of migrating it, and reads old archives.
package upgrade

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// SchemaVersion is the version of the schema that [Database] works on. The next
// migration drops the columns that it has emptied.
const SchemaVersion = 7

// Database rewrites all that is stored in an older form. It holds one row at a
// time, and its transaction makes it all or nothing.
func Database(ctx context.Context, tx pgx.Tx) error {
	for _, rewrite := range []func(context.Context, pgx.Tx) error{encounters, receipts, bestiaries} {
		if err := rewrite(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

func encounters(ctx context.Context, tx pgx.Tx) error {
	for id := uuid.Nil; ; {
		e, err := nextEncounter(ctx, tx, id)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		if err == nil {
			err = e.upgrade(ctx, tx)
		}
		if id = e.id; err != nil {
			return fmt.Errorf("upgrade encounter %s, which the earlier release can still export or delete: %w", id, err)
		}
	}
}
