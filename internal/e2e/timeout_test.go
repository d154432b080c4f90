package e2e

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestEachLapsedPromptIsAnsweredOnceThroughKillsOfTwoReplicas(t *testing.T) {
	t.Parallel()
	const fights = 40
	url := apptest.Database(t)
	first, second, db := on(url).Start(t), on(url).Start(t), connect(t, url)
	client := clientOf(t, first)
	for range fights {
		// Each hit opens a second prompt, for its damage.
		client.Create(`{"ruleset": "perils", "settings": {"prompt_timeout_seconds": 1},
			"options": {"figures": "approximate", "combat_table": [{"line": 0, "deadly": 0, "severe": 0, "hit": 100, "shield": 100}]}, "combatants": [
			{"id": "hero", "dice": "manual", "sheet": {"ocv": 4, "dcv": 6, "hit_points": 50}},
			{"id": "guard", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 50}}]}`).Do(`{"type": "strike", "actor": "hero", "target": "guard"}`)
	}
	answered := func() int { return query[int](t, db, `SELECT count(*) FROM commands WHERE type = 'answer'`) }
	eventually(t, "prompts begin to lapse", func() bool { return answered() > 0 })
	first.Kill()
	eventually(t, "second prompts begin to lapse", func() bool { return answered() > fights })
	second.Kill()
	first.Restart()
	second.Restart()
	eventually(t, "nothing waits", func() bool { return query[int](t, db, `SELECT count(deadline) FROM encounters`) == 0 })

	want(t, "answers", answered(), 2*fights)
	want(t, "prompts closed by the clock", query[int](t, db, `
		SELECT count(DISTINCT (encounter_id, data->>'prompt')) FROM events WHERE type = 'prompt_closed' AND data->>'timed_out' = 'true'`), 2*fights)
	want(t, "blows", query[int](t, db, `SELECT count(*) FROM events WHERE type = 'damaged'`), fights)
}
