package httpapi

import (
	"cmp"
	"context"
	"math"

	"github.com/munnerz/goautoneg"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func (s *server) ListGrapples(ctx context.Context, req oapi.ListGrapplesRequestObject) (oapi.ListGrapplesResponseObject, error) {
	p := req.Params
	filter := encounter.GrappleFilter{Active: p.Active, Combatant: valueOf(p.Combatant)}
	page, err := s.encounters.Grapples(ctx, callerOf(ctx), req.EncounterID, filter, pageRequest(p.After, p.Limit))
	return oapi.ListGrapples200JSONResponse(page), err
}

func (s *server) ListRolls(ctx context.Context, req oapi.ListRollsRequestObject) (oapi.ListRollsResponseObject, error) {
	p := req.Params
	filter := encounter.RollFilter{Combatant: valueOf(p.Combatant), Source: string(valueOf(p.Source)), Round: valueOf(p.Round)}
	read := func(request paging.Request) (paging.Page[encounter.Roll], error) {
		return s.encounters.Rolls(ctx, callerOf(ctx), req.EncounterID, filter, request)
	}
	if wantsText(ctx, string(valueOf(p.Format)), "text/csv") {
		view, err := s.encounters.Get(ctx, callerOf(ctx), req.EncounterID)
		if err != nil {
			return nil, err
		}
		rolls, err := readAll(ctx, pageRequest(p.After, p.Limit), func(request paging.Request) (paging.Page[encounter.Roll], error) {
			page, err := read(request)
			nameOldRolls(page.Items, view.Combatants)
			return page, err
		})
		return rollsCSV(rolls), err
	}
	page, err := read(pageRequest(p.After, p.Limit))
	return oapi.ListRolls200JSONResponse(page), err
}

// nameOldRolls gives the present name to rolls that were stored without one.
func nameOldRolls(rolls []encounter.Roll, combatants []encounter.CombatantView) {
	for i := range rolls {
		for _, c := range combatants {
			if rolls[i].CombatantName == "" && c.ID == rolls[i].Combatant {
				rolls[i].CombatantName = c.Name
			}
		}
	}
}

func (s *server) ListEvents(ctx context.Context, req oapi.ListEventsRequestObject) (oapi.ListEventsResponseObject, error) {
	p := req.Params
	read := func(request paging.Request) (paging.Page[encounter.Event], error) {
		return s.encounters.Events(ctx, callerOf(ctx), req.EncounterID, request)
	}
	if wantsText(ctx, string(valueOf(p.Format)), "text/plain") {
		events, err := readAll(ctx, pageRequest(p.After, p.Limit), read)
		return transcript(events), err
	}
	page, err := read(pageRequest(p.After, p.Limit))
	return oapi.ListEvents200JSONResponse(page), err
}

func wantsText(ctx context.Context, format, mediaType string) bool {
	if format != "" {
		return format != "json"
	}
	c := callOf(ctx)
	c.Header().Add("Vary", "Accept")
	// JSON wins a tie, as axios's default of "application/json, text/plain" needs.
	accepted := goautoneg.ParseAccept(c.request.Header.Get("Accept"))
	var text, json float64
	for _, a := range accepted {
		switch a.Type + "/" + a.SubType {
		case mediaType:
			text = a.Q
		case "application/json":
			json = a.Q
		}
	}
	return text > json
}

// pages calls visit on each page of a list.
type pages[T any] func(visit func([]T) error) error

// readAll goes through a whole list, or as many items as the request's limit. It
// reads the first page at once, so that a refusal comes before any output.
func readAll[T any](ctx context.Context, request paging.Request, read func(paging.Request) (paging.Page[T], error)) (pages[T], error) {
	left := cmp.Or(request.Limit, math.MaxInt)
	request.Limit = min(left, paging.MaxLimit)
	page, err := read(request)
	return func(visit func([]T) error) error {
		for {
			if err := visit(page.Items); err != nil {
				return err
			}
			if left -= len(page.Items); left == 0 || page.Next == nil {
				return nil
			}
			if err := fair.TurnOf(ctx).Await(ctx); err != nil {
				return err
			}
			if page, err = read(paging.Request{After: *page.Next, Limit: min(left, paging.MaxLimit)}); err != nil {
				return err
			}
		}
	}, err
}
