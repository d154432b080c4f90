package httpapi

import (
	"context"

	"github.com/munnerz/goautoneg"

	"github.com/clinch-rpg/clinch/internal/encounter"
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
		rolls, err := readAll(pageRequest(p.After, p.Limit), read)
		return rollsCSV(rolls), err
	}
	page, err := read(pageRequest(p.After, p.Limit))
	return oapi.ListRolls200JSONResponse(page), err
}

func (s *server) ListEvents(ctx context.Context, req oapi.ListEventsRequestObject) (oapi.ListEventsResponseObject, error) {
	p := req.Params
	read := func(request paging.Request) (paging.Page[encounter.Event], error) {
		return s.encounters.Events(ctx, callerOf(ctx), req.EncounterID, request)
	}
	if wantsText(ctx, string(valueOf(p.Format)), "text/plain") {
		events, err := readAll(pageRequest(p.After, p.Limit), read)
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

// everyItem calls visit on the items of a list, a page at a time.
type everyItem[T any] func(visit func(T) error) error

// readAll goes through a whole list, or one page if request has a limit. It reads
// the first page at once, so that a refusal comes before any output.
func readAll[T any](request paging.Request, read func(paging.Request) (paging.Page[T], error)) (everyItem[T], error) {
	whole := request.Limit == 0
	if whole {
		request.Limit = paging.MaxLimit
	}
	page, err := read(request)
	return func(visit func(T) error) error {
		for {
			for _, item := range page.Items {
				if err := visit(item); err != nil {
					return err
				}
			}
			if !whole || page.Next == nil {
				return nil
			}
			request.After = *page.Next
			if page, err = read(request); err != nil {
				return err
			}
		}
	}, err
}
