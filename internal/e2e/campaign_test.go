package e2e

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const (
	troupeSize          = 6
	gameMasters         = 4
	fightsBetweenFaults = 4
)

// Game masters compete for a few characters, and give each one wound in each
// fight, or one between fights. So in the end every character must have exactly
// the wounds that were acknowledged, and one version for each.
func TestCharactersSurviveRacesAndKills(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	toDatabase := newProxy(t, database)
	first, second := on(toDatabase.URL).Start(t), on(database).Start(t)
	campaign := clientOf(t, first).Campaign(`{"ruleset": "perils", "options": {"figures": "approximate"}}`)
	for i := range troupeSize {
		campaign.Put(fmt.Sprint("c", i), `{"sheet": {"ocv": 9, "dcv": 6, "hit_points": 99999}}`)
	}
	troupe := &troupe{load: &load{t: t, urls: []string{first.URL, second.URL}}, campaign: campaign}
	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	for seed := range uint64(gameMasters) {
		playing.Go(func() {
			for random := mathrand.New(mathrand.NewPCG(seed, 0)); ctx.Err() == nil && !t.Failed(); {
				troupe.fight(random)
				troupe.woundBetweenFights(random)
			}
		})
	}

	// This holds up an end that has written back one character of several, and
	// kills both replicas, as either may be running it.
	db := connect(t, database)
	killWhileEnding := func() {
		execute(t, db, "SELECT pg_advisory_lock(1)")
		eventually(t, "an end waits", func() bool { return blockedBy(t, db) > 0 })
		first.Kill()
		second.Kill()
		execute(t, db, "SELECT pg_advisory_unlock(1)")
		troupe.gently(first.Restart)
		troupe.gently(second.Restart)
	}
	execute(t, db, `
		CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END';
		CREATE TRIGGER pause AFTER UPDATE ON characters FOR EACH ROW
		WHEN (old.encounter_id IS NOT NULL AND new.version > old.version) EXECUTE FUNCTION pause()`)
	for _, fault := range []func(){
		func() { first.Kill(); troupe.await(); troupe.gently(first.Restart) },
		func() { second.Kill(); troupe.await(); troupe.gently(second.Restart) },
		killWhileEnding,
		func() { toDatabase.DropReply(committedReply)() },
		killWhileEnding,
	} {
		troupe.await()
		fault()
	}
	troupe.await()
	stop()
	playing.Wait()

	t.Logf("%d fights, %d refusals as busy, %d retries", troupe.fights.Load(), troupe.refusals.Load(), troupe.retries.Load())
	want(t, "the game masters competed", troupe.refusals.Load() > 0, true)
	for i := range troupeSize {
		wounds := troupe.wounds[i].Load()
		want(t, fmt.Sprint("c", i), campaign.Character(fmt.Sprint("c", i)).Get("[sheet.real_damage,version,encounter_id]").Raw, fmt.Sprintf("[%d,%d,null]", wounds, wounds+1))
	}
}

type troupe struct {
	*load
	campaign apptest.Campaign

	wounds [troupeSize]atomic.Int64
	// fighting is set from the reply that a character has joined until its end is sent.
	fighting         [troupeSize]atomic.Bool
	fights, refusals atomic.Int64
}

func (tr *troupe) await() {
	tr.t.Helper()
	goal := tr.fights.Load() + fightsBetweenFaults
	eventually(tr.t, "fights go on", func() bool { return tr.fights.Load() >= goal || tr.t.Failed() })
}

// send reports whether a request succeeded. Only competition may refuse it.
func (tr *troupe) send(random *mathrand.Rand, method, path, body string, headers ...string) (apptest.Response, bool) {
	reply := tr.retry(random, method, path, body, append(headers, "Idempotency-Key", rand.Text())...)
	if code := reply.Get("code").String(); code == "character_busy" {
		tr.refusals.Add(1)
	} else if code != "" && code != "version_mismatch" {
		tr.t.Errorf("%s %s %s: %s", method, path, body, reply.Body)
	}
	return reply, reply.Status/100 == 2
}

func (tr *troupe) fight(random *mathrand.Rand) {
	order := random.Perm(troupeSize)
	character := func(i int) string { return fmt.Sprintf(`{"character": "c%d"}`, i) }
	cast, latecomer := order[:2], order[2]
	started, ok := tr.send(random, http.MethodPost, "/v1/encounters", tr.campaign.Encounter(character(cast[0]), character(cast[1])))
	if !ok {
		return
	}
	command := func(format string, args ...any) bool {
		_, ok := tr.send(random, http.MethodPost, "/v1/encounters/"+started.Get("id").String()+"/commands", fmt.Sprintf(format, args...))
		return ok
	}
	if command(`{"type": "add_combatant", "combatant": %s}`, character(latecomer)) {
		cast = order[:3]
	}
	for _, i := range cast {
		want(tr.t, "a character is in two fights", tr.fighting[i].Swap(true), false)
		command(`{"type": "hurt", "target": "c%d", "amount": 1, "kind": "real"}`, i)
	}
	command(`{"type": "remove_combatant", "target": "c%d"}`, cast[0])
	writeBack := random.IntN(4) > 0
	for _, i := range cast {
		if tr.fighting[i].Store(false); writeBack {
			tr.wounds[i].Add(1)
		}
	}
	command(`{"type": "end", "write_back": %t}`, writeBack)
	tr.fights.Add(1)
}

func (tr *troupe) woundBetweenFights(random *mathrand.Rand) {
	i := random.IntN(troupeSize)
	path := fmt.Sprintf("/v1/campaigns/%s/characters/c%d", tr.campaign.ID, i)
	seen, _ := tr.send(random, http.MethodGet, path, "")
	patch := fmt.Sprintf(`{"sheet": {"real_damage": %d}}`, seen.Get("sheet.real_damage").Int()+1)
	if _, ok := tr.send(random, http.MethodPatch, path, patch, "If-Match", seen.Header.Get("ETag")); ok {
		tr.wounds[i].Add(1)
	}
}
