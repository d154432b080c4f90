package encounter_test

import (
	"log/slog"
	"testing"
	"time"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

const oneSecond = `"settings": {"prompt_timeout_seconds": 1}`

func TestAGameMastersPromptNeverLapses(t *testing.T) {
	fight := st.NewOwner(t).Create(st.WithFields(st.Alley, oneSecond))
	fight.Do(st.WithFields(st.AnnHoldsBo, `"immobilized": true`))
	fight.Do(`{"type": "act", "actor": "bo", "description": "Dominate"}`).Shows("encounter.prompts.#.[game_master,expires_at]", "[[true, null]]")
}

func TestAnImportRestartsDeadlines(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.WithFields(st.Alley, `"settings": {"prompt_timeout_seconds": 600}`))
	fight.Do(st.AnnGrapples)
	imported := owner.TryImport(fight.Export())
	st.Same(t, "the time allowed", imported.Get("prompts.0.expires_at").Time().Sub(imported.Get("updated_at").Time()), 10*time.Minute)
	st.Same(t, "stored deadlines", owner.SQL(`SELECT count(deadline)::text FROM encounters`), []string{"2"})
}

func TestAPromptWhoseAnswerIsRefusedStaysWithNoDeadline(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.WithFields(st.Alley, `"settings": {"prompt_timeout_seconds": 600}`))
	fight.Do(st.AnnGrapples)
	// As if it had lapsed during an upgrade that changed the rule.
	owner.SQL(`UPDATE encounters SET deadline = now(), state = jsonb_set(jsonb_set(state::jsonb,
		'{waiting,0,published,digest}', '"other"'), '{books,deadlines,p2-1}', '"2020-01-01T00:00:00Z"')::json RETURNING name`)

	fight = fight.Elsewhere()
	go fight.Encounters.AnswerLapsed(t.Context(), slog.New(slog.DiscardHandler))
	for giveUp := time.Now().Add(time.Minute); fight.State().Get("version").Int() == 2 && time.Now().Before(giveUp); {
		time.Sleep(20 * time.Millisecond)
	}
	fight.Events().Shows("items|@reverse|0.[type,text]", `["rule_applied", "Time runs out for bo, but no answer can be given, so the prompt stays open."]`)
	fight.State().Shows("prompts.#.[id,expires_at]", `[["p2-1", null]]`)
	st.Same(t, "stored deadlines", owner.SQL(`SELECT count(deadline)::text FROM encounters`), []string{"0"})
	fight.Do(st.UndoLast).Shows("encounter.prompts", "[]")
}
