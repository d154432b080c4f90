package postgres

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A column sends one field of many rows as a single array parameter, so that a
// statement's text, and so its plan, is the same for any number of rows.
type column[Row any] struct {
	name, sqlType string
	appendValue   func(buf []byte, row *Row) []byte
	// size, if set, tells how much room to make for a value that may be large.
	size func(*Row) int
}

func columnOf[Row, Value any](name, sqlType string, appendValue func([]byte, Value) []byte, value func(*Row) Value) column[Row] {
	return column[Row]{name: name, sqlType: sqlType, appendValue: func(buf []byte, row *Row) []byte { return appendValue(buf, value(row)) }}
}

func (c column[Row]) appendAll(buf []byte, rows []Row) []byte {
	if c.size != nil {
		size := 0
		for i := range rows {
			size += wordBytes + c.size(&rows[i])
		}
		buf = slices.Grow(buf, size)
	}
	for i := range rows {
		buf = c.appendValue(buf, &rows[i])
	}
	return buf
}

func orNull[Value any](appendValue func([]byte, Value) []byte) func([]byte, *Value) []byte {
	return func(buf []byte, value *Value) []byte {
		if value == nil {
			return appendNull(buf)
		}
		return appendValue(buf, *value)
	}
}

func uuidColumn[Row any](name string, value func(*Row) uuid.UUID) column[Row] {
	return columnOf(name, "uuid", appendUUID, value)
}

func boolColumn[Row any](name string, value func(*Row) bool) column[Row] {
	return columnOf(name, "bool", appendBool, value)
}

func intColumn[Row any](name string, value func(*Row) int) column[Row] {
	return columnOf(name, "int", appendInt, value)
}

func nullableInt[Row any](name string, value func(*Row) *int) column[Row] {
	return columnOf(name, "int", orNull(appendInt), value)
}

func textColumn[Row any](name string, value func(*Row) string) column[Row] {
	return columnOf(name, "text", appendText, value)
}

func nullableText[Row any](name string, value func(*Row) *string) column[Row] {
	return columnOf(name, "text", orNull(appendText), value)
}

// optionalText stores the empty string as NULL.
func optionalText[Row any](name string, value func(*Row) string) column[Row] {
	return columnOf(name, "text", func(buf []byte, text string) []byte {
		if text == "" {
			return appendNull(buf)
		}
		return appendText(buf, text)
	}, value)
}

func timeColumn[Row any](name string, value func(*Row) time.Time) column[Row] {
	return columnOf(name, "timestamptz", appendTime, value)
}

// documentColumn stores bytea, or json that is already encoded; nil is NULL.
func documentColumn[Row any](name, sqlType string, value func(*Row) []byte) column[Row] {
	c := columnOf(name, sqlType, appendDocument, value)
	c.size = func(row *Row) int { return len(value(row)) }
	return c
}

func bytesColumn[Row any](name string, value func(*Row) []byte) column[Row] {
	return documentColumn(name, "bytea", value)
}

func rawColumn[Row any](name string, value func(*Row) []byte) column[Row] {
	return documentColumn(name, "json", value)
}

// jsonColumn encodes a plain value, which cannot fail; nil is NULL.
func jsonColumn[Row, Value any](name string, value func(*Row) *Value) column[Row] {
	return columnOf(name, "json", appendDocument, func(row *Row) []byte {
		if value := value(row); value != nil {
			return jsondoc.MustEncode(value)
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
		arrays[i] = binaryArray{len(rows), func(buf []byte) []byte { return c.appendAll(buf, rows) }}
	}
	return arrays
}

// appendCopy appends rows as the input of a binary COPY.
func (cs columns[Row]) appendCopy(buf []byte, rows []Row) []byte {
	const signature, noFlags, noExtension, end = "PGCOPY\n\xff\r\n\x00", 0, 0, "\xff\xff"
	buf = appendWord(appendWord(append(buf, signature...), noFlags), noExtension)
	for i := range rows {
		buf = append(buf, 0, byte(len(cs))) //nolint:gosec // a table has few columns
		for _, c := range cs {
			buf = c.appendValue(buf, &rows[i])
		}
	}
	return append(buf, end...)
}
