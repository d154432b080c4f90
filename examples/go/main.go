// Play starts an encounter, and plays it at random from the list of actions.
// It knows nothing of any game, so it also plays those that are newer than it.
//
// Usage: go run . < encounter.json
package main

//go:generate go tool oapi-codegen -generate types,client -package main -o client.gen.go ../../api/openapi.yaml

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"time"
)

const (
	rounds = 3
	// Some actions cost nothing, so a round may never run out of them.
	mostActionsInARound = 12
)

func main() {
	log.SetFlags(0)
	if err := play(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context) error {
	api, err := connect(cmp.Or(os.Getenv("CLINCH_URL"), "http://127.0.0.1:8080"), os.Getenv("CLINCH_API_KEY"))
	if err != nil {
		return err
	}
	created, err := api.CreateEncounterWithBodyWithResponse(ctx, nil, "application/json", os.Stdin)
	if err != nil {
		return err
	}
	if created.JSON201 == nil {
		return problem(created.Status(), created.Body)
	}

	f := fight{api: api, id: created.JSON201.Id.String()}
	for round := range rounds {
		if round > 0 {
			if err := f.take(ctx, &ListActionsParams{Type: new("next_round")}); err != nil {
				return err
			}
		}
		for range mostActionsInARound {
			if err := f.take(ctx, &ListActionsParams{Kind: new(ListActionsParamsKind("play"))}); err != nil {
				return err
			}
		}
	}
	return nil
}

func connect(server, key string) (*ClientWithResponses, error) {
	authorize := func(_ context.Context, request *http.Request) error {
		request.Header.Set("Authorization", "Bearer "+key)
		return nil
	}
	return NewClientWithResponses(server, WithRequestEditorFn(authorize), WithHTTPClient(&http.Client{Timeout: time.Minute}))
}

type fight struct {
	api *ClientWithResponses
	id  string
}

// take posts one of the actions that pass a filter, if there is any, and answers its prompts.
func (f fight) take(ctx context.Context, filter *ListActionsParams) error {
	listed, err := f.api.ListActionsWithResponse(ctx, f.id, filter)
	if err != nil {
		return err
	}
	if listed.JSON200 == nil {
		return problem(listed.Status(), listed.Body)
	}
	actions := listed.JSON200.Items
	if len(actions) == 0 {
		return nil
	}

	action := actions[rand.IntN(len(actions))] //nolint:gosec // nothing rests on the pick
	sent, err := f.api.SendCommandWithResponse(ctx, f.id, nil, action.Command)
	if err != nil {
		return err
	}
	if sent.JSON200 == nil {
		return problem(sent.Status(), sent.Body)
	}
	fmt.Println(">", action.Label)
	for _, event := range sent.JSON200.Events {
		fmt.Println(" ", event.Text)
	}
	if changes := sent.JSON200.Changes; changes != nil {
		for _, change := range *changes {
			fmt.Printf("  = %s%s: %v\n", change.Combatant, change.Path, change.To)
		}
	}
	if sent.JSON200.Status == "waiting" {
		return f.take(ctx, &ListActionsParams{Kind: new(ListActionsParamsKind("answer"))})
	}
	return nil
}

func problem(status string, body []byte) error { return errors.New(status + ": " + string(body)) }
