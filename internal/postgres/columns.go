package postgres

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A column sends one field of many rows as a single array parameter, so that a
// statement's text, and so its plan, is the same for any number of rows.
type column[Row any] struct {
	name, sqlType string
	array         func(rows []Row) any
}

func columnOf[Row, Value any](name, sqlType string, value func(*Row) Value) column[Row] {
	return column[Row]{name, sqlType, func(rows []Row) any {
		values := make(pgtype.FlatArray[Value], len(rows))
		for i := range rows {
			values[i] = value(&rows[i])
		}
		return values
	}}
}

func uuidColumn[Row any](name string, value func(*Row) uuid.UUID) column[Row] {
	return columnOf(name, "uuid", func(row *Row) pgtype.UUID { return pgtype.UUID{Bytes: value(row), Valid: true} })
}

func intColumn[Row any](name string, value func(*Row) int) column[Row] {
	return columnOf(name, "int", value)
}

func textColumn[Row any](name string, value func(*Row) string) column[Row] {
	return columnOf(name, "text", value)
}

// optionalText stores the empty string as NULL.
func optionalText[Row any](name string, value func(*Row) string) column[Row] {
	return columnOf(name, "text", func(row *Row) pgtype.Text {
		text := value(row)
		return pgtype.Text{String: text, Valid: text != ""}
	})
}

func timeColumn[Row any](name string, value func(*Row) time.Time) column[Row] {
	return columnOf(name, "timestamptz", value)
}

// rawColumn stores a document that is already encoded; nil is NULL.
func rawColumn[Row any](name string, value func(*Row) json.RawMessage) column[Row] {
	return columnOf(name, "json", func(row *Row) []byte { return value(row) })
}

// jsonColumn encodes a plain value, which cannot fail; nil is NULL.
func jsonColumn[Row any](name string, value func(*Row) any) column[Row] {
	return rawColumn(name, func(row *Row) json.RawMessage {
		if doc, err := jsondoc.Encode(value(row)); err == nil && string(doc) != "null" {
			return doc
		}
		return nil
	})
}

type columns[Row any] []column[Row]

func (cs columns[Row]) names() string {
	names := make([]string, len(cs))
	for i, c := range cs {
		names[i] = c.name
	}
	return strings.Join(names, ", ")
}

// unnest returns a FROM item called new, whose parameters arrays gives. In a
// select list, unnest is spared the temporary store that it fills in FROM.
func (cs columns[Row]) unnest() string {
	parameters := make([]string, len(cs))
	for i, c := range cs {
		parameters[i] = fmt.Sprintf("unnest($%d::%s[])", i+1, c.sqlType)
	}
	return fmt.Sprintf("(SELECT %s) AS new (%s)", strings.Join(parameters, ", "), cs.names())
}

func (cs columns[Row]) arrays(rows []Row) []any {
	arrays := make([]any, len(cs))
	for i, c := range cs {
		arrays[i] = c.array(rows)
	}
	return arrays
}
