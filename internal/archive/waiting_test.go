package archive_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// waitingFight has thug-1's grapple, command 2, wait for the defence of thug-2.
func waitingFight(t *testing.T) (apptest.Client, apptest.Fight) {
	t.Helper()
	t.Parallel()
	s := apptest.NewOwner(t)
	fight := s.Create(`{"ruleset": "vampire", "combatants": [{"id": "thug", "count": 3, "sheet": {"pool": 4}}]}`)
	fight.Do(`{"type": "grapple", "actor": "thug-1", "target": "thug-2"}`)
	return s, fight
}

const defends = `{"type": "answer", "prompt": "p2-1"}`

func TestAnImportKeepsAPromptOfSomeoneWhoNoLongerAsks(t *testing.T) {
	s, fight := waitingFight(t)
	fight.Do(`{"type": "update_combatant", "target": "thug-2", "patch": {"choices": "auto"}}`)
	expect(t, moveByArchive(s, fight).Do(defends), "status", "resolved")
}

func TestUndoNeverPassesOverTheAnswerToAnImportedCommand(t *testing.T) {
	s, fight := waitingFight(t)
	fight = s.Import(fight.Export())
	fight.Do(`{"type": "pass", "actor": "thug-3"}`)
	fight.Do(defends)
	for _, command := range []string{"grapple", "pass"} {
		expect(t, fight.Do(`{"type": "undo"}`), "events.0.data.command", command)
	}
	expect(t, fight.Post(`{"type": "undo"}`), "code", "nothing_to_undo")
	expect(t, moveByArchive(s, fight).State(), "combatants.#.has_action", "[true,true,true]")
}

// The first stored format did not say which versions were a command's own, so one
// that waited through an import there counts the import among them.
func TestAWaitingCommandsStepsComeFromTheHistory(t *testing.T) {
	s, fight := waitingFight(t)
	fight = s.Import(withValue(s.Import(fight.Export()).Export(), "state.waiting.0.steps", "[2, 3]"))
	expect(t, fight.Do(`{"type": "undo", "command_id": 2}`), "events.1.data.versions", "[2]")
}
