package httpapi

import (
	"cmp"
	"context"

	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

// usualRounds is the contract's default.
const usualRounds = 5

func (s *server) GetAdvice(ctx context.Context, req oapi.GetAdviceRequestObject) (oapi.GetAdviceResponseObject, error) {
	p := req.Params
	question := odds.Question{Actor: p.Actor, Target: valueOf(p.Target), Goal: odds.Goal(valueOf(p.Goal)), Rounds: cmp.Or(valueOf(p.Rounds), usualRounds)}
	advice, err := s.Encounters.Advice(ctx, callerOf(ctx), req.EncounterID, question)
	return oapi.GetAdvice200JSONResponse(advice), err
}
