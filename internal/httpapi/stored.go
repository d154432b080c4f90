package httpapi

import (
	"net/http"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// stored sends a reply exactly as it was committed, first time or replayed.
type stored receipt.Reply

func (r stored) VisitCreateEncounterResponse(w http.ResponseWriter) error {
	w.Header().Set("Location", "/v1/encounters/"+r.ResourceID.String())
	return r.write(w, http.StatusCreated)
}

func (r stored) VisitImportEncounterResponse(w http.ResponseWriter) error {
	return r.VisitCreateEncounterResponse(w)
}

func (r stored) VisitSendCommandResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusOK)
}

func (r stored) VisitCreateCampaignResponse(w http.ResponseWriter) error {
	w.Header().Set("Location", "/v1/campaigns/"+r.ResourceID.String())
	return r.write(w, http.StatusCreated)
}

func (r stored) VisitUpdateCampaignResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusOK)
}

func (r stored) VisitPutCharacterResponse(w http.ResponseWriter) error {
	if campaign.IsNew(r.Body) {
		return r.write(w, http.StatusCreated)
	}
	return r.write(w, http.StatusOK)
}

func (r stored) VisitUpdateCharacterResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusOK)
}

func (r stored) write(w http.ResponseWriter, status int) error {
	w.Header().Set("ETag", etag(r.Version))
	if r.Replayed {
		w.Header().Set("Idempotent-Replayed", "true")
	}
	return writeJSON(w, status, "application/json", r.Body)
}

// writeJSON sends a document that is already encoded.
func writeJSON(w http.ResponseWriter, status int, contentType string, doc []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(doc)))
	w.WriteHeader(status)
	_, err := w.Write(doc)
	return err
}
