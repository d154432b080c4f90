package httpapi_test

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"testing"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules"
)

func TestOddsAreExactAndChangeNothing(t *testing.T) {
	fight := newOwner(t).Create(alley)
	before := fight.State().Body
	odds := fight.OK("POST", "/odds", annGrapples)
	shows(t, odds, "assumed.#.[combatant,name]", `[["bo", "defense"]]`)
	sum := new(big.Rat)
	for _, fraction := range column(odds.Get("outcomes").Array(), "fraction") {
		chance, _ := new(big.Rat).SetString(fraction)
		same(t, "in lowest terms", chance.String(), fraction)
		sum.Add(sum, chance)
	}
	same(t, "the sum", sum.String(), "1/1")
	same(t, "the encounter", fight.State().Body, before)
}

func TestEnteredDiceCountAsGiven(t *testing.T) {
	odds := newOwner(t).Create(gym).OK("POST", "/odds", withFields(annGrapples, `"dice": {"ann": {"attack": {"result": "hit"}}}`))
	shows(t, odds, "outcomes.#.[outcome,fraction]", `[["held", "1/1"]]`, "control.0.mean", "3.5", "control.0.values.#.value", "[1, 2, 3, 4, 5, 6]")
}

func TestEachOptionOfAPromptHasItsOdds(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(alley)
	prompt := firstPrompt(fight.Do(annGrapples))
	odds := fight.Seat("player", "bo").OK("POST", "/odds", answerTo(prompt))
	shows(t, odds, "options.#.[choice,label]", prompt.Get("options.#.[id,label]").Raw,
		"outcomes", odds.Get(`options.#(choice==`+prompt.Get("default").Raw+`).outcomes`).Raw)
	for _, option := range odds.Get("options").Array() {
		upFront := withFields(annGrapples, `"choices": {"bo": {"defense": `+option.Get("choice").Raw+`}}`)
		shows(t, server.Create(alley).OK("POST", "/odds", upFront), "[outcomes,damage]", option.Get("[outcomes,damage]").Raw)
	}
}

func TestOddsPastTheBoundAreRefused(t *testing.T) {
	const boEscapes = `{"type": "escape", "actor": "bo"}`
	fight := serve(t).Create(withFields(gym, `"options": {"damage": {"hit": "100d1000"}}`))
	fight.Do(annHoldsBo)
	isProblem(t, fight.Send("POST", "/odds", boEscapes), 422, "odds_too_large")

	// One option that is too large is enough.
	reverse := firstPrompt(fight.Do(withFields(boEscapes, `"dice": {"bo": {"attack": {"result": "hit"}, "damage": {"total": 9}}}`)))
	isProblem(t, fight.Send("POST", "/odds", answerTo(reverse)), 422, "odds_too_large")
	shows(t, fight.OK("POST", "/odds", withFields(answerTo(reverse), `"choice": "no"`)), "outcomes.#.outcome", `["escaped"]`)
}

// loadedThenCancelled is a store whose caller gives up once the encounter is read.
type loadedThenCancelled struct {
	encounter.Store
	cancel context.CancelFunc
}

func (s loadedThenCancelled) Encounter(ctx context.Context, id uuid.UUID) (encounter.Record, error) {
	defer s.cancel()
	return s.Store.Encounter(ctx, id)
}

// No client can time a hang-up exactly, so this calls the service itself.
func TestOddsStopWhenTheCallerLeavesAndFreeTheirSlot(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	schemas, err := contract.Load()
	noError(t, err)
	store := &loadedThenCancelled{Store: server.Store}
	service := encounter.New(encounter.Config{Store: store, Games: catalog.Catalog{Rulesets: rules.All, Schemas: schemas}})
	caller, err := access.NewAuthenticator(server.Store, "").Authenticate(t.Context(), server.Key)
	noError(t, err)
	grapple := engine.Command{Type: "grapple", Actor: "ann", Target: "bo"}

	for range 10 * runtime.GOMAXPROCS(0) {
		var ctx context.Context
		ctx, store.cancel = context.WithCancel(t.Context())
		if _, err := service.Odds(ctx, caller, fight.ID, grapple); !errors.Is(err, context.Canceled) {
			t.Fatalf("odds for a caller who has left gave %v", err)
		}
	}
	_, err = service.Odds(t.Context(), caller, fight.ID, grapple)
	noError(t, err)
}
