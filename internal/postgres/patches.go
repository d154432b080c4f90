package postgres

import (
	"context"
	"encoding/json"
	"math/bits"
	"slices"
	"sync"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/zstd"

	"github.com/clinch-rpg/clinch/internal/encounter"
)

// A large encounter's state, reply and undo point each repeat most of the last
// state, so they are stored as patches to a base: an earlier version's options
// and state. Readers of format 1 know no patches, and refuse any later format.

const (
	// maxStatePatch is the size at which a patch has drifted too far from its base.
	maxStatePatch = 8 << 10
	// A reply or an undo point up to maxUnpatched is stored as a small encounter's is.
	maxUnpatched = 4 << 10
)

type base struct {
	version int
	body    []byte
	// encoder takes longer to make than to use, and is safe to share.
	encoder func() (*zstd.Encoder, error)
}

func baseOf(record *encounter.Record, version int) *base {
	body := slices.Concat(record.Options, record.Stored)
	return &base{version, body, sync.OnceValues(func() (*zstd.Encoder, error) {
		window := max(zstd.MinWindowSize, 2<<bits.Len(uint(len(body))))
		return zstd.NewWriter(nil, zstd.WithEncoderDictRaw(1, body), zstd.WithEncoderLevel(zstd.SpeedFastest),
			zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window), zstd.WithLowerEncoderMem(true))
	})}
}

func applyPatch(baseBody, patch []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderDictRaw(1, baseBody), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(patch, nil)
}

// knownBase is the base that an encounter had at one revision.
type knownBase struct {
	*base
	at encounter.Revision
}

// patched returns a large change as patches to from. It reports false if there
// is no base, or the change needs a new one.
func patched(change encounter.Change, from *base) (row changeRow, ok bool, err error) {
	if from == nil || change.OptionsChanged {
		return row, false, nil
	}
	encoder, err := from.encoder()
	if err != nil {
		return row, false, err
	}
	statePatch := encoder.EncodeAll(change.Record.Stored, nil)
	if len(statePatch) > maxStatePatch {
		return row, false, nil
	}
	row = leaningOn(change, from, encoder)
	row.Record.Stored, row.statePatch = nil, statePatch
	return row, true, nil
}

// rebased returns a large change whose own state is the base from now on, and
// queues the statement that stores it.
func rebased(change encounter.Change, batch *pgx.Batch) (changeRow, error) {
	own := baseOf(&change.Record, change.Record.Version)
	encoder, err := own.encoder()
	if err != nil {
		return changeRow{}, err
	}
	batch.Queue(`INSERT INTO bases (encounter_id, version, body) VALUES ($1, $2, $3)`, change.Record.ID, own.version, own.body)
	change.Record.OverheadBytes += len(own.body)
	return leaningOn(change, own, encoder), nil
}

// leaningOn is rowOf, with patches for an undo point or a reply that is large.
func leaningOn(change encounter.Change, from *base, encoder *zstd.Encoder) changeRow {
	var undoPatch []byte
	if command := change.Commands[0]; len(command.UndoPoint) > maxUnpatched {
		undoPatch, command.UndoPoint = encoder.EncodeAll(command.UndoPoint, nil), nil
		change.Commands = []encounter.CommandRecord{command}
		change.Record.OverheadBytes += len(undoPatch)
	}
	pack, replyBase := compress, (*int)(nil)
	if change.Receipt != nil && len(change.Receipt.Body) > maxUnpatched {
		pack, replyBase = func(reply []byte) []byte { return encoder.EncodeAll(reply, nil) }, &from.version
	}
	row := rowOf(change, pack)
	row.base, row.undoPatch, row.replyBase = from, undoPatch, replyBase
	return row
}

// baseAt returns the base of an encounter at a revision, if this replica wrote that.
func (s *Store) baseAt(id uuid.UUID, revision encounter.Revision) *base {
	if known, ok := s.bases.Get(id); ok && known.at.Equal(revision) {
		return known.base
	}
	return nil
}

func (s *Store) rememberBase(row *changeRow) {
	if row.base != nil && len(row.base.body) <= encounter.MaxRecentBytes {
		s.bases.Add(row.Record.ID, knownBase{row.base, row.Record.Revision})
	}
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
