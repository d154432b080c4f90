package httpapi_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func padded(body string, size int) string { return body + strings.Repeat(" ", size-len(body)) }

func TestBodiesAreBounded(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(gym)
	fight.Do(padded(nextRound, 1<<20))
	server.OK("POST", "/v1/imports/character", padded(characterFile(t, "vampire", "foundry.json"), 2<<20))

	chunked := fight.Request("POST", "/commands", padded(nextRound, 1<<20+1))
	chunked.ContentLength = -1
	// A stated length is refused before any of the body has been sent.
	stated := server.Request("POST", "/v1/imports/encounter", "")
	silence, unsent := io.Pipe()
	defer func() { _ = unsent.Close() }()
	stated.Body, stated.ContentLength = silence, 64<<20+1
	same(t, "statuses", []int{statusOf(t, chunked), statusOf(t, stated)}, []int{413, 413})
}

func TestValuesAreBounded(t *testing.T) {
	server := newOwner(t)
	full := server.Create(crowd(100, `"secret": false`))
	isInvalidAt(t, server.Send("POST", "/v1/encounters", crowd(101, `"secret": false`)), "/combatants")
	isProblem(t, full.Post(`{"type": "add_combatant", "combatant": {"id": "late", "sheet": `+wrestler+`}}`), 422, "invalid_request", "100")

	fight := server.Create(gym)
	roll := func(expression string) apptest.Response {
		return fight.Post(strings.Replace(annRolls, "3d1000", expression, 1))
	}
	shows(t, roll("100d1000"), "rolls.0.dice.#", "100")
	isInvalidAt(t, roll("101d6"), "/expression")
	isInvalidAt(t, roll("1d1001"), "/expression")

	note := func(metadata string) apptest.Response {
		return fight.Post(`{"type": "update_encounter", "patch": {"metadata": ` + metadata + `}}`)
	}
	sized := func(size int) string { return `{"a":"` + strings.Repeat("<", size-len(`{"a":""}`)) + `"}` }
	isInvalidAt(t, note(sized(1025)), "/patch/metadata")
	shows(t, note(sized(1024)), "encounter.metadata", sized(1024))
	isInvalidAt(t, note(`{"b": 1}`), "/patch/metadata")
	isProblem(t, note(strings.Repeat("[", 100_000)+strings.Repeat("]", 100_000)), 422, "invalid_request", "64")
	isProblem(t, fight.Post(nextRound, retryKey, strings.Repeat("k", 256)), 422, "invalid_request", retryKey)
}

func TestSeatsAreBounded(t *testing.T) {
	server := share(t)
	fight := server.Create(gym)
	var last apptest.Fight
	for range 100 {
		last = fight.Seat("spectator")
	}
	isProblem(t, fight.Send("POST", "/seats", `{"role": "spectator"}`), 409, "too_many_seats")
	revoke(server, fight, last)
	fight.Seat("spectator")
}

func TestAFullEncounterCanOnlyBeEnded(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	inDatabase(t, server, `UPDATE encounters SET version = 10000`)
	shows(t, fight.Do(nextRound), "version", "10001")
	for _, command := range []string{nextRound, undoLast} {
		isProblem(t, fight.Post(command), 409, "encounter_full")
		isProblem(t, fight.Send("POST", "/odds", command), 409, "encounter_full")
	}
	for _, offered := range column(fight.All("actions"), "command.type") {
		same(t, "an action on offer", offered, "end")
	}
	fight.Do(endFight)
}

// untilLimited repeats a request until it is a 429, which it returns.
func untilLimited(client apptest.Client, usual int) apptest.Response {
	client.T.Helper()
	for range 1000 {
		r := client.Send("GET", "/v1/me", "")
		if r.Status != usual {
			isProblem(client.T, r, 429, "rate_limited")
			return r
		}
	}
	client.T.Fatal("the limit never applied")
	return apptest.Response{}
}

func TestEachCredentialHasItsOwnRateLimit(t *testing.T) {
	unlimited := share(t)
	fight := unlimited.Create(gym)
	server := apptest.StartOn(t, unlimited.DatabaseURL, func(a *app.App) { a.RateLimit = 1 })
	greedy, modest := fight.Seat("spectator"), fight.Seat("spectator")
	same(t, "Retry-After", untilLimited(server.As(greedy.Token), 200).Header.Get("Retry-After"), "1")
	through(server, modest).State()
	server.As("").OK("GET", "/readyz", "")

	// The limit may have just let one more request through, so try a few.
	for range 20 {
		if stream := dial(through(server, greedy), ""); stream.next()["retry"] != "" {
			same(t, "a limited stream's status", stream.response.StatusCode, 200)
			return
		}
	}
	t.Error("streams are not limited")
}

func TestFailedAuthenticationIsLimitedWithoutLockingOthersOut(t *testing.T) {
	server := serve(t, func(a *app.App) { a.RateLimit = 5 })
	server.OK("GET", "/v1/me", "")
	newcomer := server.Owner("newcomer")
	for i := range 1000 {
		if r := server.As(fmt.Sprint("mistyped-", i)).Send("GET", "/v1/me", ""); r.Status != 401 {
			isProblem(t, r, 429, "rate_limited", "failed to authenticate")
			server.OK("GET", "/v1/me", "")
			newcomer.OK("GET", "/v1/me", "")
			return
		}
	}
	t.Error("the limit never applied")
}

func TestOnlyAGameMasterImportsLargeFiles(t *testing.T) {
	server := newOwner(t)
	file := strings.Repeat(" ", 1<<20) + "[]"
	player := server.As(server.Create(gym).Seat("player").Token)
	isProblem(t, player.Send("POST", "/v1/imports/character", file), 413, "too_large")
	isProblem(t, server.Send("POST", "/v1/imports/character", file), 422, "invalid_request")
}

func TestAPageOfLargeEncountersEndsEarly(t *testing.T) {
	server := serve(t)
	const total = 80
	server.Create(crowd(100, `"metadata": {"note": "`+strings.Repeat("x", 1000)+`"}`))
	inDatabase(t, server, fmt.Sprintf(`INSERT INTO encounters
		SELECT gen_random_uuid(), created_at, updated_at, version, last_seq, round, owner, ruleset, status, name, external_id, seed, options, state
		FROM encounters, generate_series(2, %d) RETURNING id::text`, total))
	first := server.OK("GET", "/v1/encounters", "")
	rest := server.OK("GET", "/v1/encounters?after="+first.Get("next").String(), "")
	shows(t, rest, "next", "null")
	same(t, "encounters on both pages", first.Get("items.#").Int()+rest.Get("items.#").Int(), total)
}
