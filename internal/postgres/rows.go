package postgres

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// rows are sent as an array for each column, for a statement to unnest. One
// statement for many rows costs PostgreSQL far less than one for each.
type rows struct{ columns [][]any }

func (r *rows) add(values ...any) {
	if r.columns == nil {
		r.columns = make([][]any, len(values))
	}
	for i, value := range values {
		r.columns[i] = append(r.columns[i], value)
	}
}

func (r *rows) arguments() []any {
	arguments := make([]any, len(r.columns))
	for i, column := range r.columns {
		arguments[i] = pgtype.FlatArray[any](column)
	}
	return arguments
}

// queue does nothing if there are no rows.
func (r *rows) queue(batch *pgx.Batch, sql string) {
	if r.columns != nil {
		batch.Queue(sql, r.arguments()...)
	}
}

// binaryID spares pgx from sending an id by way of its text.
func binaryID(id uuid.UUID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: true} }
