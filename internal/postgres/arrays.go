package postgres

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

// binaryArray is a parameter that writes its own elements, in PostgreSQL's binary
// format. pgx would box each one, and copy a batch several times over as it grew.
type binaryArray struct {
	length         int
	appendElements func(buf []byte) []byte
}

// acceptBinaryArrays teaches a connection the array types that columns have.
func acceptBinaryArrays(types *pgtype.Map) {
	for _, name := range []string{"bool", "int4", "uuid", "timestamptz", "text", "json", "bytea"} {
		element, _ := types.TypeForName(name) // these are all built in
		array, _ := types.TypeForName("_" + name)
		types.RegisterType(&pgtype.Type{Name: array.Name, OID: array.OID, Codec: arrayCodec{array.Codec, element.OID}})
	}
}

type arrayCodec struct {
	pgtype.Codec
	elementOID uint32
}

func (c arrayCodec) PlanEncode(types *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ok := value.(binaryArray); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanEncode(types, oid, format, value)
}

func (c arrayCodec) Encode(value any, buf []byte) ([]byte, error) {
	array, _ := value.(binaryArray)
	const dimensions, mayHaveNulls, firstIndex = 1, 1, 1
	for _, word := range []int{dimensions, mayHaveNulls, int(c.elementOID), array.length, firstIndex} {
		buf = appendWord(buf, word)
	}
	return array.appendElements(buf), nil
}

const wordBytes = 4

func appendWord(buf []byte, n int) []byte {
	return binary.BigEndian.AppendUint32(buf, uint32(n)) //nolint:gosec // two's complement
}

// Each of these appends one element: its length, and then its value.

func appendNull(buf []byte) []byte { return appendWord(buf, -1) }

// appendInt sends a number that does not fit whole, for PostgreSQL to refuse.
func appendInt(buf []byte, n int) []byte {
	if n < math.MinInt32 || n > math.MaxInt32 {
		return appendInt64(buf, int64(n))
	}
	return appendWord(appendWord(buf, wordBytes), n)
}

func appendInt64(buf []byte, n int64) []byte {
	return binary.BigEndian.AppendUint64(appendWord(buf, 2*wordBytes), uint64(n)) //nolint:gosec // two's complement
}

func appendBool(buf []byte, value bool) []byte {
	if value {
		return appendText(buf, "\x01")
	}
	return appendText(buf, "\x00")
}

func appendUUID(buf []byte, id uuid.UUID) []byte { return append(appendWord(buf, len(id)), id[:]...) }

var postgresEpoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func appendTime(buf []byte, at time.Time) []byte {
	return appendInt64(buf, at.UnixMicro()-postgresEpoch.UnixMicro())
}

func appendText(buf []byte, text string) []byte { return append(appendWord(buf, len(text)), text...) }

func appendDocument(buf, doc []byte) []byte {
	if doc == nil {
		return appendNull(buf)
	}
	return append(appendWord(buf, len(doc)), doc...)
}
