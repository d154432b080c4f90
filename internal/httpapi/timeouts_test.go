package httpapi_test

import (
	"testing"
	"time"

	"github.com/tidwall/gjson"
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
