//go:build external

package e2e

import (
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// firstRelease is built from the repository's history.
const firstRelease = "0459348cc9b429cad162cc960e41632fa8fb62d0"

func TestTheFirstReleaseRunsBesideThisOneOnItsMigratedDatabase(t *testing.T) {
	t.Parallel()
	if exec.Command("git", "-C", process.Checkout(t), "cat-file", "-e", firstRelease).Run() != nil {
		t.Skip("this checkout lacks the first release's commit: run git fetch --unshallow")
	}
	source := t.TempDir()
	output(t, exec.Command("sh", "-c", `git -C "$0" archive "$1" | tar -x -C "$2"`, process.Checkout(t), firstRelease, source))
	output(t, exec.Command("go", "build", "-C", source, "-trimpath", "-o", "clinch", "./cmd/server"))
	database := pgtest.URL(t)
	released := on(database)
	released.Path = filepath.Join(source, "clinch")
	oldReplica := released.Start(t)
	// Its answers fit the released contract, and so are not checked against today's.
	old := func(token, method, path, body string) (status int, answer gjson.Result) {
		response, err := http.DefaultClient.Do(clientOf(t, oldReplica).As(token).Request(method, path, body))
		must(t, err)
		defer response.Body.Close()
		var text strings.Builder
		_, err = io.Copy(&text, response.Body)
		must(t, err)
		return response.StatusCode, gjson.Parse(text.String())
	}
	oldOK := func(method, path, body string) gjson.Result {
		t.Helper()
		status, answer := old(configuredKey, method, path, body)
		if status >= http.StatusMultipleChoices {
			t.Fatalf("the first release answers %s %s with %s", method, path, answer)
		}
		return answer
	}
	id := oldOK(http.MethodPost, "/v1/encounters", brawl).Get("id").String()
	path := "/v1/encounters/" + id
	token := oldOK(http.MethodPost, path+"/seats", `{"role": "player", "combatants": ["hero"]}`).Get("token").String()
	oldOK(http.MethodPost, path+"/commands", grab)

	client := clientOf(t, on(database).Start(t))
	fight := client.Join(id)
	for range 2 { // with the connections that it had, and after a restart
		oldOK(http.MethodPost, path+"/commands", nextRound)
		oldOK(http.MethodPost, path+"/seats", `{"role": "spectator"}`)
		oldOK(http.MethodPost, "/v1/encounters", brawl)
		for list, story := range map[string]string{
			"": "[version,round,combatants.#.sheet.hit_points,grapples.#.control]", "/events": "items.#.text", "/rolls": "items.#.dice", "/seats": "items.#.id",
		} {
			want(t, "the encounter's "+story, fight.OK(http.MethodGet, list, "").Get(story).Raw, oldOK(http.MethodGet, path+list, "").Get(story).Raw)
		}
		oldReplica.Restart()
	}
	client.As(token).Join(id).State()
	if list := succeed(t, on(database), "owners", "list"); !regexp.MustCompile(`default +0 +3 +0 +[\d.]+ kB`).MatchString(list) {
		t.Errorf("what the first release stored is listed as:\n%s", list)
	}

	campaign := client.Campaign(`{"ruleset": "perils"}`)
	campaign.Put("hero", `{"sheet": {"ocv": 9, "dcv": 6, "hit_points": 20}}`)
	expiring := fight.OK(http.MethodPost, "/seats", `{"role": "gm", "expires_at": "2099-01-01T00:00:00Z"}`).Get("token").String()
	for token, status := range map[string]int{fight.Seat("gm").Token: 200, expiring: 401, campaign.Seat("gm").Token: 401} {
		got, _ := old(token, http.MethodGet, path, "")
		want(t, "the first release's answer to a new seat", got, status)
	}
	inCampaign := "/v1/encounters/" + campaign.Start(`{"character": "hero"}`).ID
	_, refusal := old(configuredKey, http.MethodPost, inCampaign+"/commands", `{"type": "end"}`)
	want(t, "its answer to an end that it could not write back", refusal.Get("code").String(), "newer_format")
	oldOK(http.MethodDelete, inCampaign, "")
	want(t, "the character's encounter", campaign.Character("hero").Get("encounter_id").Raw, "null")
}
