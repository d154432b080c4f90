package httpapi

import (
	"context"
	"strings"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) CreateEncounter(ctx context.Context, req oapi.CreateEncounterRequestObject) (oapi.CreateEncounterResponseObject, error) {
	reply, err := s.Encounters.Create(ctx, callerOf(ctx), *req.Body, valueOf(req.Params.IdempotencyKey))
	return stored(reply), err
}

func (s *server) ListEncounters(ctx context.Context, req oapi.ListEncountersRequestObject) (oapi.ListEncountersResponseObject, error) {
	p := req.Params
	filter := encounter.Filter{Status: string(valueOf(p.Status)), Ruleset: string(valueOf(p.Ruleset)), ExternalID: p.ExternalID, CampaignID: p.CampaignID}
	page, err := s.Encounters.List(ctx, callerOf(ctx), filter, pageRequest(p.After, p.Limit))
	return oapi.ListEncounters200JSONResponse(page), err
}

func (s *server) GetEncounter(ctx context.Context, req oapi.GetEncounterRequestObject) (oapi.GetEncounterResponseObject, error) {
	view, err := s.Encounters.Get(ctx, callerOf(ctx), req.EncounterID)
	if err != nil {
		return nil, err
	}
	tag := etag(view.Version)
	if !view.DependsOnSeat && matchesVersion(valueOf(req.Params.IfNoneMatch), view.Version) {
		return oapi.GetEncounter304Response{Headers: oapi.GetEncounter304ResponseHeaders{ETag: &tag}}, nil
	}
	return oapi.GetEncounter200JSONResponse{Body: view, Headers: oapi.GetEncounter200ResponseHeaders{ETag: &tag}}, nil
}

func (s *server) DeleteEncounter(ctx context.Context, req oapi.DeleteEncounterRequestObject) (oapi.DeleteEncounterResponseObject, error) {
	return oapi.DeleteEncounter204Response{}, s.Encounters.Delete(ctx, callerOf(ctx), req.EncounterID, ifVersion(req.Params.IfMatch))
}

func (s *server) SendCommand(ctx context.Context, req oapi.SendCommandRequestObject) (oapi.SendCommandResponseObject, error) {
	submission := encounter.Submission{Command: *req.Body, IdempotencyKey: valueOf(req.Params.IdempotencyKey), IfVersion: ifVersion(req.Params.IfMatch)}
	submission.Minimal = prefersMinimal(valueOf(req.Params.Prefer))
	sent, err := s.Encounters.Send(ctx, callerOf(ctx), req.EncounterID, submission)
	if err != nil {
		return nil, err
	}
	s.metrics.command(req.Body.Type, sent)
	if sent.Minimal {
		callOf(ctx).Header().Set("Preference-Applied", "return=minimal")
	}
	return stored(sent.Reply), nil
}

// prefersMinimal reads a Prefer header (RFC 7240), in which the first return counts.
func prefersMinimal(preferences string) bool {
	for preference := range strings.SplitSeq(preferences, ",") {
		preference, _, _ = strings.Cut(preference, ";")
		if name, value, _ := strings.Cut(preference, "="); strings.EqualFold(strings.TrimSpace(name), "return") {
			return strings.EqualFold(strings.Trim(value, ` "`), "minimal")
		}
	}
	return false
}

func (s *server) ListActions(ctx context.Context, req oapi.ListActionsRequestObject) (oapi.ListActionsResponseObject, error) {
	p := req.Params
	filter := engine.ActionFilter{Actor: valueOf(p.Actor), Target: valueOf(p.Target), Type: valueOf(p.Type), Kind: engine.Kind(valueOf(p.Kind)), Forced: valueOf(p.Force)}
	query := encounter.ActionQuery{ActionFilter: filter, Odds: valueOf(p.Odds)}
	page, err := s.Encounters.Actions(ctx, callerOf(ctx), req.EncounterID, query, pageRequest(p.After, p.Limit))
	return oapi.ListActions200JSONResponse(page), err
}

func (s *server) CalculateOdds(ctx context.Context, req oapi.CalculateOddsRequestObject) (oapi.CalculateOddsResponseObject, error) {
	odds, err := s.Encounters.Odds(ctx, callerOf(ctx), req.EncounterID, *req.Body)
	return oapi.CalculateOdds200JSONResponse(odds), err
}

func (s *server) CalculateForecast(ctx context.Context, req oapi.CalculateForecastRequestObject) (oapi.CalculateForecastResponseObject, error) {
	forecast, err := s.Encounters.Forecast(ctx, callerOf(ctx), req.EncounterID, *req.Body)
	return oapi.CalculateForecast200JSONResponse(forecast), err
}
