package httpapi_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const (
	secretM  = `{"id": "m", "secret": true, "sheet": ` + wrestler + `}`
	mLeaves  = `{"type": "remove_combatant", "target": "m"}`
	mHoldsBo = `{"type": "set_hold", "holder": "m", "held": "bo", "control": %d}`
)

// mActs has m make a roll and take a hold, each of which shows this number to its own seat alone.
func mActs(fight apptest.Fight, number int) {
	fight.Do(fmt.Sprintf(`{"type": "roll", "actor": "m", "expression": "1d1000", "dice": {"m": {"free": {"total": %d}}}}`, number))
	fight.Do(fmt.Sprintf(mHoldsBo, number))
}

// readsOnly checks which of m's numbers a seat finds in each part of the history.
func readsOnly(t *testing.T, seat apptest.Fight, own, others int) {
	t.Helper()
	for list, path := range map[string]string{"events": "text", "rolls": "total", "grapples": "control"} {
		text := strings.Join(column(seat.All(list), path), " ")
		same(t, list+" show its own number and not the other's", [2]bool{strings.Contains(text, fmt.Sprint(own)), strings.Contains(text, fmt.Sprint(others))}, [2]bool{true, false})
	}
}

func TestANewcomerSharesNothingWithWhoeverHadItsID(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(gym)
	fight.Do(adding(secretM))
	first := fight.Seat("player", "ann", "m")
	mActs(fight, 111)
	fight.Do(mLeaves)
	fight.Do(adding(secretM))
	second := fight.Seat("player", "m")
	mActs(fight, 222)

	shows(t, first.State(), `combatants.#(id=="m").sheet`, "")
	isProblem(t, first.Post(`{"type": "pass", "actor": "m"}`), 403, "forbidden")
	readsOnly(t, second, 222, 111)
	readsOnly(t, server.Import(fight.Export()).Seat("player", "m"), 222, 111)

	for range 4 {
		fight.Do(undoLast)
	}
	shows(t, fight.OK("GET", "/seats", ""), "items.#.combatants", `[["ann", "m"], []]`)
	readsOnly(t, first, 111, 222)
	fight.Do(endFight)
	shows(t, first.State(), "dice.seed", "null")
}

func TestNumberedNewcomersInheritNoSeatEither(t *testing.T) {
	fight := newOwner(t).Create(gym)
	wolves := adding(`{"id": "wolf", "count": 2, "sheet": ` + wrestler + `}`)
	fight.Do(wolves)
	fight.Seat("player", "wolf-1", "wolf-2", "ann")
	fight.Do(undoLast)
	fight.Do(wolves)
	shows(t, fight.OK("GET", "/seats", ""), "items.#.combatants", `[["ann"]]`)
}

func TestAReturningCharacterKeepsItsGuestsSeatAndItsSecrets(t *testing.T) {
	c := club(newOwner(t))
	c.Put("m", secretM)
	fight := c.Start(boJoins, `{"character": "m"}`)
	guest := fight.Seat("player", "m")
	mActs(fight, 111)
	fight.Do(mLeaves)
	shows(t, guest.OK("GET", "/actions?type=pass", ""), "items", "[]")
	fight.Do(adding(`{"character": "m"}`))
	guest.Do(`{"type": "pass", "actor": "m"}`)
	readsOnly(t, guest, 111, 222)
}

func TestARequestThatIsHeldOpenCannotActForANewcomer(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(adding(secretM))
	const command = `{"type": "pass", "actor": "m"}`
	// The server asks for the body only once it has looked the seat up.
	slow := begin(fight.Seat("player", "m").Client, "POST", "/commands", len(command), "Expect: 100-continue")
	same(t, "the first answer", slow.headers().StatusCode, 100) //nolint:bodyclose // it has none
	fight.Do(mLeaves)
	fight.Do(adding(secretM))
	slow.send(command)
	body, err := io.ReadAll(slow.headers().Body) //nolint:bodyclose // its connection is closed
	noError(t, err)
	same(t, "the problem", gjson.GetBytes(body, "code").Str, "forbidden")
}

func TestACharacterMadeAgainMatchesNoOldETag(t *testing.T) {
	c := club(newOwner(t))
	stale := c.Character("ann").Header.Get("ETag")
	c.OK("DELETE", "/characters/ann", "")
	for range 2 {
		same(t, "the status, first and replayed", c.OK("PUT", "/characters/ann", aWrestler, retryKey, "again").Status, 201)
	}
	isProblem(t, c.Send("PUT", "/characters/ann", aWrestler, "If-Match", stale), 412, "version_mismatch")
	same(t, "the status of a replacement", c.Put("ann", aWrestler).Status, 200)
}
