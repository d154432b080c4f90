package encounter

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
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
				next, err := e.decide(t.Context(), &request{Submission: Submission{Command: cmd}, caller: gm}, nil)
				if err != nil {
					continue
				}
				e, accepted = next.Encounter, accepted+1
				sameEncoding(t, next.change.History)
				sameEncoding(t, e.stored())
				sameValue(t, e.Stored, e.stored())
				viewer := rapid.SampledFrom([]Viewer{{gm}, {spectator}, {player}}).Draw(t, "viewer")
				doc, err := next.encodeResult(viewer)
				var result struct{ Events, Rolls, Encounter json.RawMessage }
				if err := errors.Join(err, json.Unmarshal(doc, &result)); err != nil {
					t.Fatal(err)
				}
				sameEncoding(t, viewer.View(e))
				sameValue(t, result.Events, visible(next.change.Events, viewer.Event))
				sameValue(t, result.Rolls, visible(next.change.Rolls, viewer.roll))
				sameValue(t, result.Encounter, viewer.View(e))
			}
		})
		if accepted == 0 {
			t.Errorf("%s accepted no command, so nothing was compared", game.Ruleset.ID)
		}
	}
}

// sameValue checks a document that was joined from kept encodings.
func sameValue(t *rapid.T, doc []byte, value any) {
	whole, err := jsondoc.Encode(value)
	var got, want any
	if err := errors.Join(err, json.Unmarshal(doc, &got), json.Unmarshal(whole, &want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%T: %v\n got %s\nwant %s", value, err, doc, whole)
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
