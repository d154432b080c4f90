package archive_test

import (
	"encoding/json"
	"errors"
	"flag"
	"net/http"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var fights = flag.Int("fights", 2, "random fights for each game")

// Each fight is moved to a new import after every few commands, and goes on there.
func TestRandomFightsSurviveExportAndImport(t *testing.T) {
	t.Parallel()
	const moves, commandsBetween = 8, 4
	s := apptest.NewOwner(t)
	for _, game := range gamestest.All() {
		waiting := 0
		for seed := 0; seed < *fights || waiting == 0 && seed < 10; seed++ {
			input, _ := jsondoc.Encode(encounter.Input{Draft: game.Draft().Example(seed), Ruleset: game.Ruleset.ID, Seed: "archives"})
			fight := s.Create(string(input))
			for move := range moves {
				for i := range commandsBetween {
					sendRandomCommand(fight, game, (seed*moves+move)*commandsBetween+i)
				}
				waiting += int(fight.State().Get("prompts.#").Int())
				fight = moveByArchive(s, fight)
			}
		}
		if waiting == 0 {
			t.Errorf("no %s fight was exported with a prompt open", game.Ruleset.ID)
		}
	}
}

func sendRandomCommand(fight apptest.Fight, game rulestest.Game, seed int) {
	archive := fight.Export()
	command := json.RawMessage(`{"type": "undo"}`)
	if at := positionIn(fight.T, game, archive); seed%5 == 0 && len(at.State.Combatants) > 0 {
		command, _ = jsondoc.Encode(game.EffectCommand(at).Example(seed))
	} else if rapid.IntRange(0, 99).Example(seed) < 90 {
		command, _ = jsondoc.Encode(game.Command(at).Example(seed))
	}
	if r := fight.Post(string(command)); r.Status >= http.StatusInternalServerError || r.Get("code").Str == "rules_changed" {
		fight.T.Fatalf("%s got %s in\n%s", command, r.Body, archive)
	}
}

// positionIn returns as much of an archive as the generators read.
func positionIn(t testing.TB, game rulestest.Game, archive string) engine.Position {
	t.Helper()
	var draft engine.Draft
	var rest struct {
		Marks          engine.Marks            `json:"marks"`
		CombatantMarks map[string]engine.Marks `json:"combatant_marks"`
		Holds          []*engine.Hold          `json:"holds"`
	}
	w := &engine.Waiting{}
	err := errors.Join(
		json.Unmarshal([]byte(gjson.Get(archive, "encounter").Raw), &draft),
		json.Unmarshal([]byte(gjson.Get(archive, "encounter.prompts").Raw), &w.Prompts),
		game.Ruleset.Decode([]byte(gjson.Get(archive, "state").Raw), &rest),
	)
	if err != nil {
		t.Fatal(err)
	}
	draft.Grapples = nil // the state has them, with figures that a sheet may since have lost
	s, err := game.Referee().Start(draft)
	if err != nil {
		t.Fatal(err)
	}
	s.Round, s.Marks, s.Holds = int(gjson.Get(archive, "encounter.round").Int()), rest.Marks, rest.Holds
	for i, c := range s.Combatants {
		c.Marks = rest.CombatantMarks[c.ID]
		var effects []json.RawMessage
		err := json.Unmarshal([]byte(gjson.Get(archive, "encounter.combatants.#.effects").Array()[i].Raw), &effects)
		if err = errors.Join(err, game.Referee().RestoreEffects(s, c.ID, effects)); err != nil {
			t.Fatal(err)
		}
	}
	if len(w.Prompts) == 0 {
		return engine.Position{State: s}
	}
	return engine.Position{State: s, Waiting: []*engine.Waiting{w}}
}

// moveByArchive returns a copy of the fight, having checked that it is the same
// to a spectator, and in what can happen next.
func moveByArchive(c apptest.Client, fight apptest.Fight) apptest.Fight {
	archive := fight.Export()
	copied := c.Import(archive)
	if diff := archiveChanges(archive, copied.Export()); diff != "" {
		c.T.Fatalf("the import changed the encounter:\n%s", diff)
	}
	same := func(a, b apptest.Fight, method, path, body, part string) {
		if want, got := a.Send(method, path, body).Get(part).Raw, b.Send(method, path, body).Get(part).Raw; got != want {
			c.T.Fatalf("%s %s gives\n%s\nbut before the import gave\n%s", path, body, got, want)
		}
	}
	watching, watchingCopy := fight.Seat("spectator"), copied.Seat("spectator")
	same(watching, watchingCopy, http.MethodGet, "", "", "[combatants,grapples,prompts]")
	same(watching, watchingCopy, http.MethodGet, "/rolls", "", "items")
	same(fight, copied, http.MethodGet, "", "", "prompts")
	same(fight, copied, http.MethodGet, "/actions", "", `items.#(command.type!="undo")#`)
	if next := copied.OK(http.MethodGet, "/actions", "").Get("items.0.command"); next.Exists() {
		same(fight, copied, http.MethodPost, "/odds", next.Raw, "[outcomes,damage,control]")
	}
	return copied
}
