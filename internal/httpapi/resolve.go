package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) Resolve(ctx context.Context, req oapi.ResolveRequestObject) (oapi.ResolveResponseObject, error) {
	resolution, err := s.Encounters.Resolve(ctx, *req.Body)
	return oapi.Resolve200JSONResponse(resolution), err
}

func (s *server) ResolveOdds(ctx context.Context, req oapi.ResolveOddsRequestObject) (oapi.ResolveOddsResponseObject, error) {
	odds, err := s.Encounters.ResolveOdds(ctx, *req.Body)
	return oapi.ResolveOdds200JSONResponse(odds), err
}

func (s *server) ResolveActions(ctx context.Context, req oapi.ResolveActionsRequestObject) (oapi.ResolveActionsResponseObject, error) {
	p := req.Params
	page, err := s.Encounters.ResolveActions(ctx, *req.Body, valueOf(p.Odds), pageRequest(p.After, p.Limit))
	return oapi.ResolveActions200JSONResponse(page), err
}
