package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func (s *server) ListGrapples(ctx context.Context, req oapi.ListGrapplesRequestObject) (oapi.ListGrapplesResponseObject, error) {
	p := req.Params
	filter := encounter.GrappleFilter{Active: p.Active, Combatant: valueOf(p.Combatant)}
	page, err := s.Encounters.Grapples(ctx, callerOf(ctx), req.EncounterID, filter, pageRequest(p.After, p.Limit))
	return oapi.ListGrapples200JSONResponse(page), err
}

func (s *server) ListRolls(ctx context.Context, req oapi.ListRollsRequestObject) (oapi.ListRollsResponseObject, error) {
	p := req.Params
	filter := encounter.RollFilter{Combatant: valueOf(p.Combatant), Source: string(valueOf(p.Source)), Round: valueOf(p.Round)}
	read := func(request paging.Request) (paging.Page[encounter.Roll], error) {
		return s.Encounters.Rolls(ctx, callerOf(ctx), req.EncounterID, filter, request)
	}
	if wantsText(ctx, string(valueOf(p.Format)), "text/csv") {
		rolls, err := readAll(ctx, pageRequest(p.After, p.Limit), read)
		return rollsCSV(rolls), err
	}
	page, err := read(pageRequest(p.After, p.Limit))
	return oapi.ListRolls200JSONResponse(page), err
}

func (s *server) ListEvents(ctx context.Context, req oapi.ListEventsRequestObject) (oapi.ListEventsResponseObject, error) {
	p := req.Params
	read := func(request paging.Request) (paging.Page[encounter.Event], error) {
		return s.Encounters.Events(ctx, callerOf(ctx), req.EncounterID, request)
	}
	if wantsText(ctx, string(valueOf(p.Format)), "text/plain") {
		events, err := readAll(ctx, pageRequest(p.After, p.Limit), read)
		return transcript(events), err
	}
	page, err := read(pageRequest(p.After, p.Limit))
	return oapi.ListEvents200JSONResponse(page), err
}
