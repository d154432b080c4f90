package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

const bigRoll = `{"type": "roll", "actor": "thief", "expression": "10d1000"}`

func restore(t *testing.T, cluster *pgtest.Cluster, dump, database string, options ...string) {
	cmd := exec.Command(cluster.Program("pg_restore"), append(options, "--no-owner", "--single-transaction", "--dbname", database)...)
	cmd.Stdin = strings.NewReader(dump)
	output(t, cmd)
}

func TestARestoredDumpPlaysOnWithFreshDice(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	original := on(cluster.URL() + "&pool_max_conns=4")
	key := succeed(t, original, "keys", "create", "club")
	fight := clientOf(t, original.Start(t)).As(key).Create(brawl)
	player := fight.Seat("player", "hero")
	grabbed := fight.Do(grab, "Idempotency-Key", "grab")
	fight.Do(`{"type": "update_combatant", "target": "guard", "patch": {"dice": "manual"}}`)
	prompt := fight.Do(`{"type": "escape", "actor": "guard"}`).Get("encounter.prompts.0.id").Raw
	dump := output(t, exec.Command(cluster.Program("pg_dump"), "--format=custom", succeed(t, original, "database-url")))
	before, seatsView := fight.State(), player.State()
	seen := fight.Do(bigRoll).Get("rolls.0.dice").Raw

	database := pgtest.URL(t)
	restore(t, cluster, dump, database)
	client := clientOf(t, on(database).Start(t))
	restored := client.As(key).Join(fight.ID)
	const play = "[round,combatants,grapples,prompts,options]"
	want(t, "the state", restored.State().Get(play).Raw, before.Get(play).Raw)
	want(t, "the seat's view", client.As(player.Token).Join(fight.ID).State().Get(play).Raw, seatsView.Get(play).Raw)
	want(t, "the earlier dice", restored.State().Get("dice.earlier").Raw, "["+before.Get("dice").Raw+"]")
	want(t, "a retry", restored.Do(grab, "Idempotency-Key", "grab").Body, grabbed.Body)
	want(t, "the dice come up again", restored.Do(bigRoll).Get("rolls.0.dice").Raw == seen, false)
	restored.Do(`{"type": "answer", "prompt": ` + prompt + `}`)
	restored.Do(undo)
	restored.Do(`{"type": "end"}`)
	wantEveryRollChecked(t, restored)
	wantEveryRollChecked(t, client.Import(restored.Export()))
}

func wantEveryRollChecked(t *testing.T, fight apptest.Fight) {
	t.Helper()
	archive := filepath.Join(t.TempDir(), "fight.json")
	must(t, os.WriteFile(archive, []byte(fight.Export()), 0o600))
	verdict := succeed(t, on(""), "verify", archive)
	want(t, "seeds whose rolls are redone, in "+verdict, strings.Count(verdict, "every face matches"), 2)
}

func TestARestoreBeneathARunningReplicaGivesFreshDiceAndARestartDoesNot(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	client := clientOf(t, on(cluster.URL()).Start(t))
	fight := client.Create(brawl)
	first := fight.Do(bigRoll).Get("rolls.0.commitment").Str
	// Connections from before either may fail once.
	roll := func() (commitment string) {
		eventually(t, "a roll is made", func() bool {
			commitment = fight.Send(http.MethodPost, "/commands", bigRoll).Get("rolls.0.commitment").Str
			return commitment != ""
		})
		return commitment
	}
	cluster.Crash()
	cluster.Start()
	want(t, "the commitment after a crash", roll(), first)

	// The replica remembers the very version that is restored.
	restore(t, cluster, output(t, exec.Command(cluster.Program("pg_dump"), "--format=custom", cluster.URL())), cluster.URL(), "--clean")
	want(t, "the same seed after a restore", roll() == first, false)
}
