package upgrade_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// writtenInTurn starts a server on a database that both releases wrote.
func writtenInTurn(t *testing.T) apptest.Client {
	t.Helper()
	const key = "both-releases-key-0123456789"
	server := apptest.StartOn(t, apptest.Released(t, 7, "testdata/both_releases.sql"))
	if err := server.Store.AddKey(t.Context(), access.DefaultOwner, key); err != nil {
		t.Fatal(err)
	}
	return server.As(key)
}

// retry is not held to today's contract, since its reply is the one that a release stored.
func retry(t *testing.T, client apptest.Client, path, key, body string) apptest.Response {
	t.Helper()
	response, err := http.DefaultClient.Do(client.Request(http.MethodPost, path, body, "Idempotency-Key", key))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return apptest.Response{Body: string(reply)}
}

func TestUndoGoesBackThroughBothReleasesCommands(t *testing.T) {
	t.Parallel()
	undoAll(t, find(writtenInTurn(t), `name=="in turn"`),
		undoing{"next_round", "2", `[]`}, undoing{"separate", "2", `["a"]`}, undoing{"next_round", "1", `["a"]`}, undoing{"set_hold", "1", `[]`})
}

func TestEitherReleasesRequestsCanBeRetried(t *testing.T) {
	t.Parallel()
	client := writtenInTurn(t)
	gm := find(client, `name=="in turn"`)
	const sheet = `{"strength": 3, "dexterity": 2, "stamina": 3, "brawl": 2, "athletics": 1}`
	created := retry(t, client, "/v1/encounters", "create",
		`{"ruleset": "vampire", "name": "in turn", "combatants": [{"id": "a", "sheet": `+sheet+`}, {"id": "b", "sheet": `+sheet+`}]}`)
	expect(t, created, "id", gm.ID)
	expect(t, retry(t, gm.Client, "/commands", "hold", `{"held": "b", "holder": "a", "type": "set_hold"}`), "version", "2")
	expect(t, retry(t, gm.Client, "/commands", "separate", `{"target": "a", "type": "separate"}`), "version", "4")
	for _, key := range []string{"hold", "separate"} {
		expect(t, gm.Post(`{"type": "next_round"}`, "Idempotency-Key", key), "code", "idempotency_key_reused")
	}
	expect(t, gm.State(), "version", "5")
}

func TestASeatThatExpiresKeepsItsToken(t *testing.T) {
	t.Parallel()
	client := writtenInTurn(t)
	gm := find(client, `name=="in turn"`)
	client.As("clinch_seat_RMN6WVSROTO7MWUWV7MQMU7PDMRBODB5").Join(gm.ID).Do(`{"type": "pass", "actor": "a"}`)
	expect(t, gm.OK(http.MethodGet, "/seats", ""), "items.0.expires_at", "2126-01-01T00:00:00Z")
}

func TestAPatchedReplyAndUndoPointAreReadWhole(t *testing.T) {
	t.Parallel()
	gm := find(writtenInTurn(t), `name=="large"`)
	reply := retry(t, gm.Client, "/commands", "large", `{"type": "update_encounter", "patch": {"options": {"combat_table": [{"line": 0, "deadly": 10, "severe": 20, "hit": 30, "shield": 40}]}}}`)
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(reply.Body))); sum != "76474dbd755f412d411741cee3ffee19b7d5e1cda93c1dfd62dd08a7bcd362fe" {
		t.Errorf("the retry's reply is not the one that the release gave: %.600s", reply.Body)
	}
	expect(t, gm.State(), "options.combat_table.#", "1")
	expect(t, gm.Do(undo), "encounter.options.combat_table.#", "91")
	expect(t, gm.Do(undo), "encounter.combatants.#", "0")
}

func TestAnEndedImportShowsTheSeedThatRolledItsDice(t *testing.T) {
	t.Parallel()
	client := writtenInTurn(t)
	ended := find(client, `name=="ended"`)
	for _, fight := range []apptest.Fight{ended, client.Import(ended.Export())} {
		expect(t, fight.State(), "dice.seed", "413e2668b9b6167cfaffb68ae28278d12ab150867abed2c6ed349e7e3d7b8432")
		expect(t, fight.OK(http.MethodGet, "/rolls", ""), "items.0.commitment", fight.State().Get("dice.commitment").Str)
	}
}
