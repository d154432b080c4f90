package httpapi

import (
	"context"
	"errors"
	"math"
	"net/http"

	"github.com/clinch-rpg/clinch/internal/archive"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) ExportEncounter(ctx context.Context, req oapi.ExportEncounterRequestObject) (oapi.ExportEncounterResponseObject, error) {
	c := callOf(ctx)
	doc, err := s.archives.Export(ctx, c.caller, req.EncounterID, largeDocument)
	if errors.Is(err, archive.ErrTooLarge) {
		c.turn.Pause()
		if err = c.hold(ctx, s.shares.transfers, 1); err == nil {
			c.hasRoomToSend = true
			doc, err = s.archives.Export(ctx, c.caller, req.EncounterID, math.MaxInt)
		}
	}
	return exported(doc), err
}

// exported is already encoded; the generated response would copy and escape it.
type exported []byte

func (doc exported) VisitExportEncounterResponse(w http.ResponseWriter) error {
	return writeJSON(w, http.StatusOK, "application/json", doc)
}

func (s *server) ImportEncounter(ctx context.Context, req oapi.ImportEncounterRequestObject) (oapi.ImportEncounterResponseObject, error) {
	reply, err := s.archives.Import(ctx, callerOf(ctx), callOf(ctx).body, valueOf(req.Params.IdempotencyKey))
	return stored(reply), err
}
