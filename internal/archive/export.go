// Package archive writes an encounter with its whole history as one file, reads
// such a file back, and verifies its dice.
package archive

import (
	"bytes"
	"context"
	"errors"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Service exports and imports encounters.
type Service struct {
	Encounters *encounter.Service
	Receipts   receipt.Finder
	Schemas    engine.Schemas
}

// Format is the number of the form of an export. Every earlier one must
// still import.
const Format = 2

// head is an archive without its history.
type head struct {
	Format    int            `json:"format"`
	Encounter encounter.View `json:"encounter"`
	State     archivedState  `json:"state"`
}

// earlierDice is where an encounter's dice came from up to an import, so that
// those rolls can still be verified. It is the body of the import's command.
type earlierDice struct {
	encounter.FairDice
	ChosenSeed bool `json:"chosen_seed,omitempty"`
}

func encodeHead(e *encounter.Encounter) ([]byte, error) {
	gameMaster := encounter.Viewer{Caller: access.Caller{Seat: access.Seat{Role: access.GameMaster}}}
	return jsondoc.Encode(head{Format, gameMaster.View(e), stateOf(e)})
}

// ErrTooLarge means that an encounter has more history than Export was allowed.
var ErrTooLarge = errors.New("the history is too large")

// Export returns an encounter with its whole history, as of one moment.
func (s *Service) Export(ctx context.Context, caller access.Caller, id string, maxHistoryBytes int) ([]byte, error) {
	var archive bytes.Buffer
	err := s.Encounters.Export(ctx, caller, id, func(e *encounter.Encounter, history encounter.Histories) error {
		if e.HistoryBytes > maxHistoryBytes {
			return ErrTooLarge
		}
		return write(ctx, e, &archive, history)
	})
	return archive.Bytes(), err
}

func write(ctx context.Context, e *encounter.Encounter, archive *bytes.Buffer, history encounter.Histories) error {
	head, err := encodeHead(e)
	if err != nil {
		return err
	}
	archive.Grow(len(head) + e.HistoryBytes + bytes.MinRead)
	archive.Write(bytes.TrimSuffix(head, []byte("}")))
	if err := writeList(archive, "commands", func(span paging.Span) ([]encounter.CommandRecord, error) { return history.Commands(ctx, e.ID, span) }); err != nil {
		return err
	}
	if err := writeList(archive, "events", func(span paging.Span) ([]encounter.Event, error) { return history.Events(ctx, e.ID, span) }); err != nil {
		return err
	}
	if err := writeList(archive, "rolls", func(span paging.Span) ([]encounter.Roll, error) {
		return history.Rolls(ctx, e.ID, encounter.RollFilter{}, span)
	}); err != nil {
		return err
	}
	err = writeList(archive, "grapples", func(span paging.Span) ([]engine.HoldRecord, error) {
		return history.Grapples(ctx, e.ID, encounter.GrappleFilter{}, span)
	})
	archive.WriteString("}\n")
	return err
}

// writeList adds a list whose items are numbered from 1, a page at a time.
func writeList[T any](archive *bytes.Buffer, name string, read func(paging.Span) ([]T, error)) error {
	archive.WriteString(`,"` + name + `":[`)
	for span := (paging.Span{Limit: paging.MaxLimit}); ; span.After += span.Limit {
		page, err := read(span)
		if err != nil {
			return err
		}
		for i := range page {
			doc, err := jsondoc.Encode(&page[i])
			if err != nil {
				return err
			}
			if span.After+i > 0 {
				archive.WriteByte(',')
			}
			archive.Write(doc)
		}
		if len(page) < span.Limit {
			return archive.WriteByte(']')
		}
	}
}
