package httpapi_test

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

// noise is metadata of nearly 1 KiB that hardly compresses.
func noise() string {
	var text strings.Builder
	for range 38 {
		text.WriteString(rand.Text())
	}
	return `"metadata": {"note": "` + text.String() + `"}`
}

// noisyCrowd is the largest of encounters: no two of its combatants are alike.
func noisyCrowd() string {
	fight := crowd(100, "NOISE")
	for range 100 {
		fight = strings.Replace(fight, "NOISE", noise(), 1)
	}
	return fight
}

const firstRolls = `{"type": "roll", "actor": "c0", "expression": "1d6"}`

func TestALargeEncounterReplaysAndUndoesOnAnyReplica(t *testing.T) {
	server := serve(t)
	fight := server.Create(noisyCrowd())
	commands := []string{firstRolls, `{"type": "update_encounter", "patch": {"options": {"variant": "alternative"}}}`}
	for i := range 5 {
		commands = append(commands, fmt.Sprintf(`{"type": "update_combatant", "target": "c%d", "patch": {%s}}`, i, noise()))
	}
	const fightItself = "[combatants,options]"
	// Each replica in turn finds that the state that it knew is stale.
	replicas := []apptest.Fight{fight, through(apptest.StartOn(t, server.DatabaseURL), fight)}
	var states, replies []string
	for i, command := range commands {
		states = append(states, fight.State().Get(fightItself).Raw)
		replies = append(replies, replicas[i/3%2].Do(command, retryKey, strconv.Itoa(i)).Body)
	}
	for i, command := range slices.Backward(commands) {
		same(t, "undo restores the fight", fight.Do(undoLast).Get("encounter").Get(fightItself).Raw == states[i], true)
		same(t, "the retry gets the same bytes", fight.Do(command, retryKey, strconv.Itoa(i)).Body == replies[i], true)
	}
}

func TestAnEncounterMayShrinkAndGrowAgain(t *testing.T) {
	fight := newOwner(t).Create(crowd(16, noise()))
	for i := range 8 {
		fight.Do(fmt.Sprintf(`{"type": "remove_combatant", "target": "c%d"}`, i))
	}
	for left := 8; left < 16; left++ {
		shows(t, fight.State(), "combatants.#", strconv.Itoa(left))
		fight.Do(undoLast)
	}
}

func TestReceiptsAndUndoPointsFillAnEncounter(t *testing.T) {
	server := serve(t)
	for _, start := range []string{crowd(2, noise()), crowd(20, noise())} {
		fight := server.Create(start)
		fight.Do(firstRolls)
		inDatabase(t, server, fmt.Sprintf(`UPDATE encounters SET overhead_bytes = %d, updated_at = now()`, encounter.MaxOverheadBytes/100*100-400))
		fight.Do(firstRolls, retryKey, "the last straw")
		isProblem(t, fight.Post(firstRolls), 409, "encounter_full")
	}
}

func TestPlayersLeaveRoomForTheGameMaster(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	player := fight.Seat("player", "ann")
	inDatabase(t, server, `UPDATE encounters SET version = 9000`)
	player.Do(annRolls)
	isProblem(t, player.Post(annRolls), 409, "encounter_full", "free rolls")
	player.Do(annGrapples)

	inDatabase(t, server, `UPDATE encounters SET version = 9501`)
	fight.Do(nextRound)
	isProblem(t, player.Post(`{"type": "pass", "actor": "ann"}`), 409, "encounter_full", "game master")
	shows(t, player.OK("GET", "/actions", ""), "items", "[]")
	fight.Do(undoLast)
}

func TestADeletedEncounterLeavesNothingInReceipts(t *testing.T) {
	server := serve(t)
	for _, size := range []int{2, 100} {
		start := withFields(crowd(size, `"secret": true, `+noise()), `"name": "Ambush", `+noise())
		create := func() apptest.Response {
			return server.OK("POST", "/v1/encounters", start, retryKey, strconv.Itoa(size))
		}
		made := create()
		for _, fight := range []apptest.Fight{server.Join(made.Get("id").Str), server.Create(start)} {
			fight.Do(firstRolls, retryKey, "roll")
			fight.OK("POST", "/seats", `{"role": "gm"}`, retryKey, "seat")
			fight.OK("DELETE", "", "")
		}
		shows(t, create(), "id", made.Get("id").Raw, "[name,combatants,metadata]", `["", [], {}]`)
	}
	shows(t, server.OK("GET", "/v1/encounters", ""), "items", "[]")
	for table, want := range map[string]string{"receipts": "2", "commands": "0", "events": "0", "rolls": "0"} {
		same(t, table, inDatabase(t, server, `SELECT count(*)::text FROM `+table), []string{want})
	}
}
