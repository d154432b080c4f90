package postgres

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/zstd"

	"github.com/clinch-rpg/clinch/internal/encounter"
)

// A large encounter's state, reply and undo point each repeat most of the last
// state, so they are stored as patches to a base: an earlier version's options
// and state. Readers of format 1 know no patches, and refuse any later format.

// maxStatePatch is the size at which a patch has drifted too far from its base.
const maxStatePatch = 8 << 10

type base struct {
	version int
	body    []byte
}

func baseOf(record *encounter.Record, version int) *base {
	return &base{version, slices.Concat(record.Options, record.Stored)}
}

// patches returns a patch for each document; nil gives nil.
func (b *base) patches(docs ...[]byte) ([][]byte, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderDictRaw(1, b.body),
		zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20), zstd.WithLowerEncoderMem(true))
	if err != nil {
		return nil, err
	}
	patches := make([][]byte, len(docs))
	for i, doc := range docs {
		if doc != nil {
			patches[i] = encoder.EncodeAll(doc, nil)
		}
	}
	return patches, encoder.Close()
}

func applyPatch(baseBody, patch []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderDictRaw(1, baseBody), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(patch, nil)
}

// asPatches takes the large documents out of a change, and queues the statements
// that store their patches once the rest has been written.
func (l locked) asPatches(change *encounter.Change, batch *pgx.Batch) error {
	record, command, kept := &change.Record, change.Commands[0], change.Receipt
	docs := [][]byte{record.Stored, command.UndoPoint, nil}
	if kept != nil {
		docs[2] = kept.Body
	}
	var patches [][]byte
	var err error
	from := l.base
	if from != nil && !change.OptionsChanged {
		if patches, err = from.patches(docs...); err != nil {
			return err
		}
	}
	if patches != nil && len(patches[0]) <= maxStatePatch {
		record.Stored = nil
	} else {
		from, docs[0] = baseOf(record, record.Version), nil
		if patches, err = from.patches(docs...); err != nil {
			return err
		}
		batch.Queue(`INSERT INTO bases (encounter_id, version, body) VALUES ($1, $2, $3)`, l.id, from.version, from.body)
		record.OverheadBytes += len(from.body)
	}
	state, undoPoint, reply := patches[0], patches[1], patches[2]
	record.OverheadBytes += len(undoPoint) + len(reply)

	command.UndoPoint = nil
	change.Commands, change.Receipt = []encounter.CommandRecord{command}, nil
	batch.Queue(`UPDATE encounters SET base = $2, state_patch = $3 WHERE id = $1`, l.id, from.version, state)
	batch.Queue(`UPDATE commands SET base = $3, undo_patch = $4 WHERE encounter_id = $1 AND version = $2`, l.id, command.Version, from.version, undoPoint)
	if kept != nil {
		batch.Queue(`INSERT INTO receipts (encounter_id, version, scope, request, base, reply) VALUES ($1, $2, $3, $4, $5, $6)`,
			l.id, kept.Version, kept.Scope[:], kept.Request[:], from.version, reply)
	}
	return nil
}

func (l locked) UndoPoint(ctx context.Context, version int) (json.RawMessage, error) {
	return queryOne(ctx, l.session, func(row pgx.CollectableRow) (json.RawMessage, error) {
		var whole, baseBody, patch []byte
		if err := row.Scan(&whole, &baseBody, &patch); err != nil || patch == nil {
			return whole, err
		}
		return applyPatch(baseBody, patch)
	}, `
		SELECT undo_point, bases.body, undo_patch
		FROM commands LEFT JOIN bases ON (bases.encounter_id, bases.version) = (commands.encounter_id, commands.base)
		WHERE commands.encounter_id = $1 AND commands.version = $2`, l.id, version)
}
