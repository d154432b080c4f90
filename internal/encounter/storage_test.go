package encounter_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

const firstRolls = `{"type": "roll", "actor": "c0", "expression": "1d6"}`

func TestALargeEncounterReplaysAndUndoesOnAnyReplica(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.NoisyCrowd())
	commands := []string{firstRolls, `{"type": "update_encounter", "patch": {"options": {"variant": "alternative"}}}`}
	for i := range 5 {
		commands = append(commands, fmt.Sprintf(`{"type": "update_combatant", "target": "c%d", "patch": {%s}}`, i, st.Noise()))
	}
	const fightItself = "[combatants,options]"
	// Each replica in turn finds that the state that it knew is stale.
	replicas := []st.Fight{fight, fight.Elsewhere()}
	var states, replies []string
	for i, command := range commands {
		states = append(states, fight.State().Get(fightItself).Raw)
		replies = append(replies, replicas[i/3%2].Do(command, st.Key(strconv.Itoa(i))).Body())
	}
	for i, command := range slices.Backward(commands) {
		st.Same(t, "undo restores the fight", fight.Do(st.UndoLast).Get("encounter").Get(fightItself).Raw == states[i], true)
		st.Same(t, "the retry gets the same bytes", fight.Do(command, st.Key(strconv.Itoa(i))).Body() == replies[i], true)
	}
}

func TestAnEncounterMayShrinkAndGrowAgain(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Crowd(16, st.Noise()))
	for i := range 8 {
		fight.Do(fmt.Sprintf(`{"type": "remove_combatant", "target": "c%d"}`, i))
	}
	for left := 8; left < 16; left++ {
		fight.State().Shows("combatants.#", strconv.Itoa(left))
		fight.Do(st.UndoLast)
	}
}

func TestReceiptsAndUndoPointsFillAnEncounter(t *testing.T) {
	owner := st.SoleOwner(t)
	for _, start := range []string{st.Crowd(2, st.Noise()), st.Crowd(20, st.Noise())} {
		fight := owner.Create(start)
		fight.Do(firstRolls)
		owner.SQL(fmt.Sprintf(`UPDATE encounters SET overhead_bytes = %d, updated_at = now()`, encounter.MaxOverheadBytes/100*100-400))
		fight.Do(firstRolls, st.Key("the last straw"))
		fight.Try(firstRolls).IsRefused("encounter_full")
	}
}

func TestPlayersLeaveRoomForTheGameMaster(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.Gym)
	player := fight.Seat("player", "ann")
	owner.SQL(`UPDATE encounters SET version = 9000`)
	player.Do(st.AnnRolls)
	player.Try(st.AnnRolls).IsRefused("encounter_full", "free rolls")
	player.Do(st.AnnGrapples)

	owner.SQL(`UPDATE encounters SET version = 9501`)
	fight.Do(st.NextRound)
	player.Try(`{"type": "pass", "actor": "ann"}`).IsRefused("encounter_full", "game master")
	player.Actions().Shows("items", "[]")
	fight.Do(st.UndoLast)
}

func TestADeletedEncounterLeavesNothingInReceipts(t *testing.T) {
	owner := st.SoleOwner(t)
	for _, size := range []int{2, 100} {
		start := st.WithFields(st.Crowd(size, `"secret": true, `+st.Noise()), `"name": "Ambush", `+st.Noise())
		create := func() st.Reply {
			return owner.TryCreate(start, st.Key(strconv.Itoa(size)))
		}
		made := create()
		for _, fight := range []st.Fight{owner.Join(made.Get("id").Str), owner.Create(start)} {
			fight.Do(firstRolls, st.Key("roll"))
			fight.AddSeat(`{"role": "gm"}`, st.Key("seat"))
			fight.Delete()
		}
		create().Shows("id", made.Get("id").Raw, "[name,combatants,metadata]", `["", [], {}]`)
	}
	owner.List(encounter.Filter{}).Shows("items", "[]")
	for table, want := range map[string]string{"receipts": "2", "commands": "0", "events": "0", "rolls": "0"} {
		st.Same(t, table, owner.SQL(`SELECT count(*)::text FROM `+table), []string{want})
	}
}
