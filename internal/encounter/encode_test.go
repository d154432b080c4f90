package encounter

import (
	"bytes"
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
)

func TestAllThatIsStoredOrSentEncodesAsTheStandardLibraryWould(t *testing.T) {
	gm, spectator := access.Caller{Owner: access.DefaultOwner, Seat: access.Seat{Role: access.GameMaster}}, access.Caller{Seat: access.Seat{Role: access.Spectator}}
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
			t.Repeat(map[string]func(*rapid.T){"command": func(t *rapid.T) {
				cmd := game.Command(e.Position).Draw(t, "command")
				next, err := e.decide(t.Context(), &request{Submission: Submission{Command: cmd}, caller: gm}, nil)
				if err != nil {
					return
				}
				e, accepted = next.Encounter, accepted+1
				for _, value := range []any{next.result(gm), next.result(spectator), next.change.History, e.stored()} {
					sameEncoding(t, value)
				}
			}})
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
	if got, err := engine.Encode(value); err != nil || string(got)+"\n" != want.String() {
		t.Fatalf("%T: %v\n got %s\nwant %s", value, err, got, &want)
	}
}
