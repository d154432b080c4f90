package httpapi_test

import (
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const oneSecond = `"settings": {"prompt_timeout_seconds": 1}`

// eventOfType reads a stream up to the first such event.
func eventOfType(stream *listener, eventType string) gjson.Result {
	for {
		if event := gjson.Parse(stream.data()["data"]); event.Get("type").Str == eventType {
			return event
		}
	}
}

func TestALapsedPromptTakesItsDefault(t *testing.T) {
	fight := newOwner(t).Create(withFields(alley, oneSecond))
	stream := listen(fight, "")
	waiting := fight.Do(annGrapples)
	same(t, "the time allowed", firstPrompt(waiting).Get("expires_at").Time().Sub(waiting.Get("encounter.updated_at").Time()), time.Second)

	closed := eventOfType(stream, "prompt_closed")
	same(t, "the log", closed.Get("[text,data.timed_out,command_id]").Raw, `["Time runs out for bo, who takes the default: Dodge.",true,2]`)
	shows(t, fight.State(), "[version,prompts]", "[3, []]")
	shows(t, fight.Do(undoLast), "events.0.data.versions", "[2, 3]")
}

func TestAGameMastersPromptNeverLapses(t *testing.T) {
	fight := newOwner(t).Create(withFields(alley, oneSecond))
	fight.Do(withFields(annHoldsBo, `"immobilized": true`))
	shows(t, fight.Do(`{"type": "act", "actor": "bo", "description": "Dominate"}`), "encounter.prompts.#.[game_master,expires_at]", "[[true, null]]")
}

func TestAnImportRestartsDeadlines(t *testing.T) {
	server := serve(t)
	fight := server.Create(withFields(alley, `"settings": {"prompt_timeout_seconds": 600}`))
	fight.Do(annGrapples)
	imported := server.OK("POST", "/v1/imports/encounter", fight.OK("GET", "/export", "").Body)
	same(t, "the time allowed", imported.Get("prompts.0.expires_at").Time().Sub(imported.Get("updated_at").Time()), 10*time.Minute)
	same(t, "stored deadlines", inDatabase(t, server, `SELECT count(deadline)::text FROM encounters`), []string{"2"})
}

func TestAPromptWhoseAnswerIsRefusedStaysWithNoDeadline(t *testing.T) {
	server := serve(t)
	fight := server.Create(withFields(alley, `"settings": {"prompt_timeout_seconds": 600}`))
	fight.Do(annGrapples)
	server.Stop()
	// As if it had lapsed during an upgrade that changed the rule.
	inDatabase(t, server, `UPDATE encounters SET deadline = now(), state = jsonb_set(jsonb_set(state::jsonb,
		'{waiting,0,published,digest}', '"other"'), '{books,deadlines,p2-1}', '"2020-01-01T00:00:00Z"')::json RETURNING name`)

	server = apptest.StartOn(t, server.DatabaseURL)
	fight = through(server, fight)
	stream := listen(fight, "?after=3")
	same(t, "the log", eventOfType(stream, "rule_applied").Get("text").Str, "Time runs out for bo, but no answer can be given, so the prompt stays open.")
	shows(t, fight.State(), "prompts.#.[id,expires_at]", `[["p2-1", null]]`)
	same(t, "stored deadlines", inDatabase(t, server, `SELECT count(deadline)::text FROM encounters`), []string{"0"})
	shows(t, fight.Do(undoLast), "encounter.prompts", "[]")
}
