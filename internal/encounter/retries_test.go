package encounter_test

import (
	"strconv"
	"sync"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

func TestAReplayComesBeforeEveryOtherCheck(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	first := fight.Do(st.AnnSeizesBo, st.Key("grab"), st.AtVersion(1))
	undone := fight.Do(st.UndoLast, st.Key("undo"))
	fight.Do(st.EndFight)
	st.Same(t, "the replay", fight.Do(st.AnnSeizesBo, st.Key("grab"), st.AtVersion(1)).Body(), first.Body())
	st.Same(t, "the replay of the same JSON, respelt", fight.Do(st.AsJSON(st.Lacking(st.AnnSeizesBo)), st.Key("grab")).Body(), first.Body())
	st.Same(t, "the replay of undo", fight.Do(st.UndoLast, st.Key("undo")).Body(), undone.Body())
}

func TestKeysAreScopedAndKeptOnlyForSuccess(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.Gym)
	fight.Try(st.UndoLast, st.Key("k")).IsRefused("nothing_to_undo")
	for _, caller := range []st.Fight{fight, fight.Seat("player", "ann"), owner.Create(st.Gym)} {
		st.Same(t, "replayed", caller.Do(st.AnnRolls, st.Key("k")).Replayed, false)
	}
}

func TestKeysExpireAfterADayAndAreSwept(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.Gym)
	send := func() []bool {
		return []bool{
			fight.Do(st.AnnRolls, st.Key("k")).Replayed,
			fight.AddSeat(`{"role": "gm"}`, st.Key("k")).Replayed,
			owner.TryCreate(st.Gym, st.Key("k")).OK().Replayed,
		}
	}
	age := func(by string) {
		owner.SQL(`UPDATE receipts SET answered_at = answered_at - interval '` + by + `'`)
	}
	send()
	age("23 hours 50 minutes")
	st.NoError(t, owner.Store.SweepReceipts(t.Context()))
	st.Same(t, "replayed within the day", send(), []bool{true, true, true})
	age("11 minutes")
	st.Same(t, "replayed after it", send(), []bool{false, false, false})
	age("25 hours")
	st.NoError(t, owner.Store.SweepReceipts(t.Context()))
	st.Same(t, "receipts", owner.SQL(`SELECT count(*)::text FROM receipts`), []string{"0"})
}

func TestCommandsThatRaceAllApply(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.Gym)
	replicas := []st.Fight{fight, fight.Elsewhere()}
	var senders sync.WaitGroup
	var want []string
	for i := range 12 {
		senders.Go(func() { st.Same(t, "the error", replicas[i%2].Try(st.AnnRolls).Err, nil) })
		want = append(want, "["+strconv.Itoa(i+2)+","+strconv.Itoa(i)+"]")
	}
	senders.Wait()
	st.Same(t, "versions and counters", st.Column(fight.Rolls().Items(), "[version,counter]"), want)
}

func TestAReplicaNeverRefusesOnAStaleState(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.Gym)
	fight.Do(st.AnnSeizesBo)
	fight.Elsewhere().Do(st.UndoLast)
	fight.Do(st.AnnSeizesBo)
}
