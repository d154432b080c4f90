package encounter

import (
	"bytes"
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAllThatIsStoredOrSentEncodesAsTheStandardLibraryWould(t *testing.T) {
	rulestest.Fewer(t)
	const commandsInAFight = 8
	gm, spectator := access.Caller{Owner: access.DefaultOwner, Seat: access.Seat{Role: access.GameMaster}}, access.Caller{Seat: access.Seat{Role: access.Spectator}}
	player := access.Caller{Seat: access.Seat{Role: access.Player, Combatants: []string{"ada"}}}
	for _, game := range gamestest.All() {
		accepted := 0
		rapid.Check(t, func(t *rapid.T) {
			e := blank(gm, game.Referee())
			e.Seed = [32]byte{rapid.Byte().Draw(t, "seed")}
			state, err := e.referee.Start(game.Draft().Draw(t, "draft"))
			if err != nil {
				t.Fatal(err)
			}
			state.Name, state.Metadata = rapid.String().Draw(t, "name")+"<&>\u2028", json.RawMessage(`{"<":"&\"é"}`)
			e.State = state
			for range commandsInAFight {
				cmd := game.Command(e.Position).Draw(t, "command")
				next, err := e.decide(request{Submission: Submission{Command: cmd}, caller: gm})
				if err != nil {
					continue
				}
				e, accepted = next.Encounter, accepted+1
				sameEncoding(t, next.change.History)
				sameEncoding(t, StoredState{e.Waiting, e.Books, *e.State})
				sameEncoding(t, next.result(rapid.SampledFrom([]Viewer{{gm}, {spectator}, {player}}).Draw(t, "viewer")))
			}
		})
		if accepted == 0 {
			t.Errorf("%s accepted no command, so nothing was compared", game.Ruleset.ID)
		}
	}
}

func sameEncoding(t *rapid.T, value any) {
	var want bytes.Buffer
	standard := json.NewEncoder(&want)
	standard.SetEscapeHTML(false)
	if err := standard.Encode(value); err != nil {
		t.Fatal(err)
	}
	if got, err := jsondoc.Encode(value); err != nil || string(got)+"\n" != want.String() {
		t.Fatalf("%T: %v\n got %s\nwant %s", value, err, got, &want)
	}
}
