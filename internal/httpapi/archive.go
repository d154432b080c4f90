package httpapi

import (
	"context"
	"net/http"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) ExportEncounter(ctx context.Context, req oapi.ExportEncounterRequestObject) (oapi.ExportEncounterResponseObject, error) {
	c := callOf(ctx)
	e, err := s.Encounters.Load(ctx, c.caller, req.EncounterID)
	if err != nil {
		return nil, err
	}
	// Room for a large archive is taken before it is written, and waited for without a slot.
	if e.HistoryBytes > largeDocument && c.caller.Role == access.GameMaster {
		c.slot.Release()
		if err := c.holdMemory(ctx, e.HistoryBytes); err != nil {
			return nil, err
		}
		c.hasRoomToSend = true
	}
	doc, err := s.Archives.Export(ctx, c.caller, req.EncounterID)
	return exported(doc), err
}

// exported is already encoded; the generated response would copy and escape it.
type exported []byte

func (doc exported) VisitExportEncounterResponse(w http.ResponseWriter) error {
	return writeJSON(w, http.StatusOK, "application/json", doc)
}

func (s *server) ImportEncounter(ctx context.Context, req oapi.ImportEncounterRequestObject) (oapi.ImportEncounterResponseObject, error) {
	reply, err := s.Archives.Import(ctx, callerOf(ctx), callOf(ctx).body, valueOf(req.Params.IdempotencyKey))
	return stored(reply), err
}
