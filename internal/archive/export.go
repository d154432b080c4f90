// Package archive writes an encounter with its whole history as one file, reads
// such a file back, and verifies its dice.
package archive

import (
	"bytes"
	"context"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/catalog"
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
	Games      catalog.Catalog
}

// Format is the number of the form of an export. Every earlier one must
// still import.
const Format = 3

// head is an archive without its history.
type head struct {
	Format    int            `json:"format"`
	Encounter encounter.View `json:"encounter"`
	State     archivedState  `json:"state"`
}

func encodeHead(e *encounter.Encounter) []byte {
	gameMaster := encounter.Viewer{Caller: access.Caller{Seat: access.Seat{Role: access.GameMaster}}}
	return jsondoc.MustEncode(head{Format, gameMaster.View(e), stateOf(e)})
}

// Export returns an encounter with its whole history, as of one moment.
func (s *Service) Export(ctx context.Context, caller access.Caller, id string) ([]byte, error) {
	var archive bytes.Buffer
	err := s.Encounters.Export(ctx, caller, id, func(e *encounter.Encounter, history encounter.Histories) error {
		return write(ctx, e, &archive, history)
	})
	return archive.Bytes(), err
}

// write adds one record at a time, as the whole history would take many times its size in memory.
func write(ctx context.Context, e *encounter.Encounter, archive *bytes.Buffer, history encounter.Histories) error {
	archive.Grow(len(e.Stored) + e.HistoryBytes)
	return jsonv2.MarshalWrite(archive, struct {
		Head     jsontext.Value                `json:",inline"`
		Commands list[encounter.CommandRecord] `json:"commands"`
		Events   list[encounter.Event]         `json:"events"`
		Rolls    list[encounter.Roll]          `json:"rolls"`
		Grapples list[engine.HoldRecord]       `json:"grapples"`
	}{
		jsontext.Value(encodeHead(e)),
		func(span paging.Span) ([]encounter.CommandRecord, error) { return history.Commands(ctx, e.ID, span) },
		func(span paging.Span) ([]encounter.Event, error) { return history.Events(ctx, e.ID, span) },
		func(span paging.Span) ([]encounter.Roll, error) {
			return history.Rolls(ctx, e.ID, encounter.RollFilter{}, span)
		},
		func(span paging.Span) ([]engine.HoldRecord, error) {
			return history.Grapples(ctx, e.ID, encounter.GrappleFilter{}, span)
		},
	}, jsontext.PreserveRawStrings(true))
}

// list reads a page of records that are numbered from 1.
type list[T any] func(paging.Span) ([]T, error)

// MarshalJSONTo writes every page.
func (read list[T]) MarshalJSONTo(out *jsontext.Encoder) error {
	if err := out.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for span := (paging.Span{Limit: paging.MaxLimit}); ; span.After += span.Limit {
		page, err := read(span)
		if err != nil {
			return err
		}
		for i := range page {
			if err := out.WriteValue(jsontext.Value(jsondoc.MustEncode(&page[i]))); err != nil {
				return err
			}
		}
		if len(page) < span.Limit {
			return out.WriteToken(jsontext.EndArray)
		}
	}
}
