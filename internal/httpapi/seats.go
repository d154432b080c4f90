package httpapi

import (
	"context"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func (s *server) GetMe(ctx context.Context, _ oapi.GetMeRequestObject) (oapi.GetMeResponseObject, error) {
	caller := callerOf(ctx)
	me := oapi.GetMe200JSONResponse{
		Role: oapi.Role(caller.Role), Combatants: append([]string{}, caller.Combatants...),
		EncounterID: orNull(caller.EncounterID), CampaignID: orNull(caller.CampaignID), ExpiresAt: caller.ExpiresAt,
	}
	if caller.IsKey() {
		me.Kind, me.Owner = "key", &caller.Owner
	} else {
		me.Kind, me.SeatID, me.Name = "seat", &caller.ID, &caller.Name
	}
	return me, nil
}

func orNull(id uuid.UUID) *uuid.UUID {
	if id == uuid.Nil {
		return nil
	}
	return &id
}

func (s *server) CreateSeat(ctx context.Context, req oapi.CreateSeatRequestObject) (oapi.CreateSeatResponseObject, error) {
	return venue{s.Encounters, req.EncounterID}.addSeat(ctx, *req.Body, req.Params.IdempotencyKey)
}

func (s *server) CreateCampaignSeat(ctx context.Context, req oapi.CreateCampaignSeatRequestObject) (oapi.CreateCampaignSeatResponseObject, error) {
	return venue{s.Campaigns, req.CampaignID}.addSeat(ctx, *req.Body, req.Params.IdempotencyKey)
}

func (s *server) ListSeats(ctx context.Context, req oapi.ListSeatsRequestObject) (oapi.ListSeatsResponseObject, error) {
	page, err := venue{s.Encounters, req.EncounterID}.listSeats(ctx, pageRequest(req.Params.After, req.Params.Limit))
	return oapi.ListSeats200JSONResponse(page), err
}

func (s *server) ListCampaignSeats(ctx context.Context, req oapi.ListCampaignSeatsRequestObject) (oapi.ListCampaignSeatsResponseObject, error) {
	page, err := venue{s.Campaigns, req.CampaignID}.listSeats(ctx, pageRequest(req.Params.After, req.Params.Limit))
	return oapi.ListCampaignSeats200JSONResponse(page), err
}

func (s *server) UpdateSeat(ctx context.Context, req oapi.UpdateSeatRequestObject) (oapi.UpdateSeatResponseObject, error) {
	seat, err := venue{s.Encounters, req.EncounterID}.changeSeat(ctx, req.SeatID, *req.Body)
	return oapi.UpdateSeat200JSONResponse(seat), err
}

func (s *server) UpdateCampaignSeat(ctx context.Context, req oapi.UpdateCampaignSeatRequestObject) (oapi.UpdateCampaignSeatResponseObject, error) {
	seat, err := venue{s.Campaigns, req.CampaignID}.changeSeat(ctx, req.SeatID, *req.Body)
	return oapi.UpdateCampaignSeat200JSONResponse(seat), err
}

func (s *server) DeleteSeat(ctx context.Context, req oapi.DeleteSeatRequestObject) (oapi.DeleteSeatResponseObject, error) {
	return oapi.DeleteSeat204Response{}, venue{s.Encounters, req.EncounterID}.revokeSeat(ctx, req.SeatID)
}

func (s *server) DeleteCampaignSeat(ctx context.Context, req oapi.DeleteCampaignSeatRequestObject) (oapi.DeleteCampaignSeatResponseObject, error) {
	return oapi.DeleteCampaignSeat204Response{}, venue{s.Campaigns, req.CampaignID}.revokeSeat(ctx, req.SeatID)
}

func (s *server) ReplaceSeatToken(ctx context.Context, req oapi.ReplaceSeatTokenRequestObject) (oapi.ReplaceSeatTokenResponseObject, error) {
	return venue{s.Encounters, req.EncounterID}.replaceToken(ctx, req.SeatID, req.Params.IdempotencyKey)
}

func (s *server) ReplaceCampaignSeatToken(ctx context.Context, req oapi.ReplaceCampaignSeatTokenRequestObject) (oapi.ReplaceCampaignSeatTokenResponseObject, error) {
	return venue{s.Campaigns, req.CampaignID}.replaceToken(ctx, req.SeatID, req.Params.IdempotencyKey)
}

// venue is an encounter or a campaign, with the service that keeps its seats.
type venue struct {
	service interface {
		Seats(ctx context.Context, caller access.Caller, id string) ([]access.Seat, error)
		ManageSeats(ctx context.Context, caller access.Caller, id string, do func(access.Seating) error) error
	}
	id string
}

func (v venue) listSeats(ctx context.Context, request paging.Request) (paging.Page[access.Seat], error) {
	seats, err := v.service.Seats(ctx, callerOf(ctx), v.id)
	if err != nil {
		return paging.Page[access.Seat]{}, err
	}
	return paging.ByPosition(slices.Values(seats), request)
}

func (v venue) addSeat(ctx context.Context, in access.SeatChange, idempotencyKey *string) (seat issued, err error) {
	err = v.service.ManageSeats(ctx, callerOf(ctx), v.id, func(seating access.Seating) error {
		seat.NewSeat, err = seating.Add(ctx, callerOf(ctx), in, valueOf(idempotencyKey))
		return err
	})
	return seat, err
}

func (v venue) replaceToken(ctx context.Context, seatID string, idempotencyKey *string) (seat issued, err error) {
	err = v.service.ManageSeats(ctx, callerOf(ctx), v.id, func(seating access.Seating) error {
		seat.NewSeat, err = seating.ReplaceToken(ctx, callerOf(ctx), seatID, valueOf(idempotencyKey))
		return err
	})
	return seat, err
}

func (v venue) changeSeat(ctx context.Context, seatID string, change access.SeatChange) (seat access.Seat, err error) {
	err = v.service.ManageSeats(ctx, callerOf(ctx), v.id, func(seating access.Seating) error {
		seat, err = seating.Change(ctx, callerOf(ctx), seatID, change)
		return err
	})
	return seat, err
}

func (v venue) revokeSeat(ctx context.Context, seatID string) error {
	return v.service.ManageSeats(ctx, callerOf(ctx), v.id, func(seating access.Seating) error { return seating.Revoke(ctx, seatID) })
}

// issued sends a seat with its new token.
type issued struct{ access.NewSeat }

func (r issued) VisitCreateSeatResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusCreated)
}

func (r issued) VisitCreateCampaignSeatResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusCreated)
}

func (r issued) VisitReplaceSeatTokenResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusOK)
}

func (r issued) VisitReplaceCampaignSeatTokenResponse(w http.ResponseWriter) error {
	return r.write(w, http.StatusOK)
}

func (r issued) write(w http.ResponseWriter, status int) error {
	if r.Replayed {
		w.Header().Set("Idempotent-Replayed", "true")
	}
	return writeJSON(w, status, "application/json", jsondoc.MustEncode(r.NewSeat))
}
