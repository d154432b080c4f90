package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) ListRulesets(_ context.Context, req oapi.ListRulesetsRequestObject) (oapi.ListRulesetsResponseObject, error) {
	page, err := s.Games.List(pageRequest(req.Params.After, req.Params.Limit))
	return oapi.ListRulesets200JSONResponse(page), err
}

func (s *server) GetRuleset(_ context.Context, req oapi.GetRulesetRequestObject) (oapi.GetRulesetResponseObject, error) {
	ruleset, err := s.Games.Get(req.RulesetID)
	return oapi.GetRuleset200JSONResponse(ruleset), err
}
