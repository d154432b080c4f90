package httpapi_test

import (
	"io"
	"testing"

	"github.com/tidwall/gjson"
)

const (
	secretM = `{"id": "m", "secret": true, "sheet": ` + wrestler + `}`
	mLeaves = `{"type": "remove_combatant", "target": "m"}`
)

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
