package httpapi_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/api"
	"github.com/clinch-rpg/clinch/internal/rules"
)

type example struct {
	name, method, path, body string
}

// requestExamples returns an operation's examples in the order of the document.
func requestExamples(t testing.TB, method, path string) []example {
	t.Helper()
	var examples []example
	for _, media := range theSpec(t).Paths.Value(path).GetOperation(method).RequestBody.Value.Content {
		for name, each := range media.Examples {
			body, isFile := each.Value.Value.(string)
			if !isFile {
				body = asJSON(each.Value.Value)
			}
			examples = append(examples, example{name, method, path, body})
		}
	}
	_, text, _ := strings.Cut(string(api.OpenAPI), "\n  "+path+":\n")
	position := map[string]int{}
	for _, e := range examples {
		position[e.name] = regexp.MustCompile(`\n +` + e.name + `:\n +summary:`).FindStringIndex(text)[0]
	}
	slices.SortFunc(examples, func(a, b example) int { return position[a.name] - position[b.name] })
	return examples
}

func gameIDs() (ids []string) {
	for _, ruleset := range rules.All {
		ids = append(ids, ruleset.ID)
	}
	return ids
}

func (e example) game() string {
	if game, _, _ := strings.Cut(e.name, "_"); slices.Contains(gameIDs(), game) {
		return game
	}
	return "perils"
}

func TestTheContractsExamplesRun(t *testing.T) {
	server := newOwner(t)
	setups := map[string]string{}
	for _, e := range requestExamples(t, "POST", "/v1/encounters") {
		setups[e.game()] = e.body
	}
	same(t, "games with an example", slices.Sorted(maps.Keys(setups)), slices.Sorted(slices.Values(gameIDs())))

	for path, route := range theSpec(t).Paths.Map() {
		for method, operation := range route.Operations() {
			if operation.RequestBody == nil {
				continue
			}
			examples := requestExamples(t, method, path)
			if len(examples) == 0 {
				t.Errorf("%s has no example", operation.OperationID)
			}
			for game, setup := range setups {
				fight := server.Create(setup)
				seat := fight.OK("POST", "/seats", `{"role": "player"}`).Get("id").String()
				campaign := server.Campaign(`{"ruleset": "perils"}`)
				campaign.Put("brenna", `{"sheet": `+wrestler+`}`)
				if strings.Contains(path, "{campaign_id}") {
					seat = campaign.OK("POST", "/seats", `{"role": "player"}`).Get("id").String()
				}
				target := strings.NewReplacer("{encounter_id}", fight.ID, "{campaign_id}", campaign.ID, "{character_id}", "brenna", "{seat_id}", seat).Replace(path)
				for _, e := range examples {
					if e.game() == game && server.OK(method, target, e.body).Get("status").String() == "waiting" {
						t.Errorf("the example %s waits for an answer", e.name)
					}
				}
			}
		}
	}
}
