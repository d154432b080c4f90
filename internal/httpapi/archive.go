package httpapi

import (
	"context"
	"net/http"

	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) ExportEncounter(ctx context.Context, req oapi.ExportEncounterRequestObject) (oapi.ExportEncounterResponseObject, error) {
	if c := callOf(ctx); c.mayUseBulk() { // Export refuses anyone else
		if err := s.takeBulkSlot(ctx, c); err != nil {
			return nil, err
		}
	}
	doc, err := s.archives.Export(ctx, callerOf(ctx), req.EncounterID)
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
