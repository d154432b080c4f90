package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) GetMe(ctx context.Context, _ oapi.GetMeRequestObject) (oapi.GetMeResponseObject, error) {
	caller := callerOf(ctx)
	me := oapi.GetMe200JSONResponse{Role: oapi.Role(caller.Role), Combatants: append([]string{}, caller.Combatants...)}
	if caller.IsKey() {
		me.Kind, me.Owner = "key", &caller.Owner
	} else {
		me.Kind, me.EncounterID, me.SeatID, me.Name = "seat", &caller.EncounterID, &caller.ID, &caller.Name
	}
	return me, nil
}

func (s *server) CreateSeat(ctx context.Context, req oapi.CreateSeatRequestObject) (oapi.CreateSeatResponseObject, error) {
	seat, replayed, err := s.encounters.AddSeat(ctx, callerOf(ctx), req.EncounterID, *req.Body, valueOf(req.Params.IdempotencyKey))
	response := oapi.CreateSeat201JSONResponse{Body: seat}
	if replayed {
		response.Headers.IdempotentReplayed = new("true")
	}
	return response, err
}

func (s *server) ListSeats(ctx context.Context, req oapi.ListSeatsRequestObject) (oapi.ListSeatsResponseObject, error) {
	page, err := s.encounters.Seats(ctx, callerOf(ctx), req.EncounterID, pageRequest(req.Params.After, req.Params.Limit))
	return oapi.ListSeats200JSONResponse(page), err
}

func (s *server) UpdateSeat(ctx context.Context, req oapi.UpdateSeatRequestObject) (oapi.UpdateSeatResponseObject, error) {
	seat, err := s.encounters.ChangeSeat(ctx, callerOf(ctx), req.EncounterID, req.SeatID, *req.Body)
	return oapi.UpdateSeat200JSONResponse(seat), err
}

func (s *server) DeleteSeat(ctx context.Context, req oapi.DeleteSeatRequestObject) (oapi.DeleteSeatResponseObject, error) {
	return oapi.DeleteSeat204Response{}, s.encounters.RevokeSeat(ctx, callerOf(ctx), req.EncounterID, req.SeatID)
}
