package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"go.uber.org/goleak"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func lastSeq(result apptest.Response) gjson.Result { return result.Get("encounter.last_seq") }

func TestAStreamStartsWhereItIsTold(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(nextRound)
	fight.Do(nextRound)
	listeners := map[string]*listener{
		"4":       listen(fight, ""),
		"1 2 3 4": listen(fight, "?after=0"),
		"3 4":     listen(fight, "?after=0", "Last-Event-ID", "2"),
	}
	same(t, "the start of a stream from the future", listen(fight, "?after=99").lastID, "3")
	last := lastSeq(fight.Do(nextRound))
	for want, l := range listeners {
		same(t, "seqs", strings.Join(column(l.eventsUpTo(last), "seq"), " "), want)
	}
}

// Some readers keep an id only from a message with data; others take any "data:" for an event.
func TestAStreamsStartIsAMessageUnlessItWasAskedFor(t *testing.T) {
	fight := newOwner(t).Create(gym)
	start := message{"id": "1", "event": "start", "data": ""}
	same(t, "from now", dial(fight, "").next(), start)
	same(t, "from the future", dial(fight, "?after=9").next(), start)
	same(t, "from a given place", dial(fight, "?after=1").next(), message{"id": "1"})
}

func TestAStreamCatchesUpOnALongLog(t *testing.T) {
	fight := newOwner(t).Create(gym)
	listen(fight, "") // keeps the latest events in memory
	for range 100 {
		fight.Do(withFields(annSeizesBo, `"force": true`))
		fight.Do(undoLast)
	}
	state := fight.State()
	for _, after := range []int64{0, state.Get("last_seq").Int() - 3} {
		l := listen(fight, fmt.Sprintf("?state=true&after=%d", after))
		same(t, "events", column(l.eventsUpTo(state.Get("last_seq")), "@this"), column(fight.All("events")[after:], "@this"))
		same(t, "the state", lacking(l.state()), lacking(state.Body))
	}
}

func TestAListenerThatMissedOnlyTheStateGetsItOnReconnecting(t *testing.T) {
	fight := newOwner(t).Create(gym)
	l := listen(fight, "?state=true")
	result := fight.Do(annSeizesBo)
	l.eventsUpTo(lastSeq(result))
	l.hangUp()

	l = listen(fight, "?state=true", "Last-Event-ID", l.lastID)
	same(t, "the first message", lacking(l.next()["data"]), lacking(result.Get("encounter").Raw))
}

func TestAStreamFollowsItsSeatsRights(t *testing.T) {
	server := share(t)
	fight := server.Create(strings.Replace(gym, `"id": "ann"`, `"id": "ann", "secret": true`, 1))
	seat := fight.Seat("player", "ann")
	l := listen(through(apptest.StartOn(t, server.DatabaseURL), seat), "?state=true")
	fight.OK("PATCH", seatPath(server, seat), `{"combatants": ["bo"]}`)
	same(t, "ann's sheet is shown", gjson.Get(l.state(), "combatants.0.sheet").Exists(), false)
	same(t, "ann's dice", column(l.eventsUpTo(lastSeq(fight.Do(annRolls))), "data.faces"), []string{""})
}

func TestNoPlayersStreamSharesAGameMastersState(t *testing.T) {
	fight := newOwner(t).Create(`{"ruleset": "dnd5e", "combatants": [{"id": "ann", "sheet": {"hit_points": 9}},
		{"id": "mage", "secret": true, "sheet": {"hit_points": 9}}]}`)
	fight.Do(applying("ann", `{"preset": "web", "amount": 77, "secret_of": "mage"}`))
	fight.Do(`{"type": "remove_combatant", "target": "mage"}`)
	fight.Do(adding(`{"id": "mage", "sheet": {"hit_points": 9}}`))
	// This seat has every id that was ever secret, but not what the first mage has left behind.
	gm, player := listen(fight, "?state=true"), listen(fight.Seat("player", "mage"), "?state=true")
	fight.Do(nextRound)
	const dc = "combatants.0.effects.0.amount"
	same(t, "the DC for the game master and the player", []string{gjson.Get(gm.state(), dc).Raw, gjson.Get(player.state(), dc).Raw}, []string{"77", ""})
}

func TestStreamsCloseOnEveryReplica(t *testing.T) {
	server := serve(t)
	replica := apptest.StartOn(t, server.DatabaseURL)
	closes := func(caller apptest.Fight, cause func(), status int) {
		t.Helper()
		here, there := listen(caller, ""), listen(through(replica, caller), "")
		cause()
		here.isSentAway()
		there.isSentAway()
		same(t, "the status on reconnecting", caller.Send("GET", "/stream", "").Status, status)
	}
	fight := server.Create(gym)
	seat, key := fight.Seat("spectator"), server.Owner("default").Join(fight.ID)
	closes(seat, func() { revoke(server, fight, seat); fight.Do(nextRound) }, 401)
	closes(key, func() { noError(t, server.Store.RevokeKey(t.Context(), key.Token)) }, 401)
	closes(fight, func() { fight.OK("DELETE", "", "") }, 404)
}

func TestAStreamGetsAnotherReplicasEventsThroughDroppedConnections(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	elsewhere := through(apptest.StartOn(t, server.DatabaseURL), fight)
	l := listen(elsewhere, "?after=0")
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		for range 5 {
			atOnce(fight.Client, fight.Client, "/commands", `{"type": "strike", "actor": "ann", "target": "bo", "force": true}`)
		}
		if _, err := fight.Try("POST", "/commands", endFight); err != nil {
			t.Error(err)
		}
	}()

	var heard []gjson.Result
	for ended := false; !ended; {
		event := gjson.Parse(l.data()["data"])
		heard, ended = append(heard, event), event.Get("type").String() == "encounter_ended"
		if len(heard)%17 == 0 {
			l.hangUp()
			l = listen(elsewhere, "?after=0", "Last-Event-ID", l.lastID)
		}
	}
	<-sent
	same(t, "what was heard", column(heard, "@this"), column(fight.All("events"), "@this"))
}

func TestAStreamOutlastsItsDatabaseConnections(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	l := listen(through(apptest.StartOn(t, server.DatabaseURL), fight), "")
	inDatabase(t, server, `SELECT pg_terminate_backend(pid, 5000)::text FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	result := through(apptest.StartOn(t, server.DatabaseURL), fight).Do(annSeizesBo)
	same(t, "events", column(l.eventsUpTo(lastSeq(result)), "@this"), column(result.Get("events").Array(), "@this"))
}

func TestAnAudienceLeavesRoomForPlayersAndTheGameMaster(t *testing.T) {
	fight := newOwner(t).Create(gym)
	for _, streams := range []int{400, 100} {
		audience := fight.Seat("spectator")
		for range streams {
			listen(audience, "")
		}
		dial(audience, "").isSentAway()
	}
	listeners := []*listener{listen(fight.Seat("player", "ann"), ""), listen(fight.Seat("gm"), ""), listen(fight, "")}
	last := lastSeq(fight.Do(nextRound))
	for _, l := range listeners {
		same(t, "events", len(l.eventsUpTo(last)), 1)
	}
}

// This takes the 15 seconds that the contract states, which also outlasts the
// patience for a reader.
func TestAnIdleStreamIsKeptAliveAndAStalledOneIsDropped(t *testing.T) {
	server := serve(t)
	idle := listen(server.Create(gym), "")
	fight := server.Create(crowd(100, `"metadata": {"note": "`+strings.Repeat("x", 1000)+`"}`))
	stalled := listen(fight, "?state=true")
	for range 80 { // 11 MB of states, more than the sockets hold
		same(t, "the status", statusOf(t, fight.Request("POST", "/commands", nextRound)), 200)
	}
	same(t, "the idle stream's message", idle.next(), message{"": "keep-alive"})
	awaitOpenStreams(server, 1)

	var heard []gjson.Result
	for m := stalled.next(); m != nil; m = stalled.next() {
		if m["id"] != "" {
			heard = append(heard, gjson.Parse(m["data"]))
		}
	}
	resumed := listen(fight, "", "Last-Event-ID", stalled.lastID)
	heard = append(heard, resumed.eventsUpTo(fight.State().Get("last_seq"))...)
	same(t, "what was heard", column(heard, "@this"), column(fight.All("events")[1:], "@this"))
}

// awaitOpenStreams polls, because a reader that reads nothing gets no signal.
func awaitOpenStreams(server *apptest.Server, count int) {
	server.T.Helper()
	for range 600 {
		if strings.Contains(server.OK("GET", "/metrics", "").Body, fmt.Sprintf("clinch_streams_open %d\n", count)) {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	server.T.Fatalf("the open streams never came to %d", count)
}

func TestShutdownSendsStreamsAwayAndLeavesNoGoroutine(t *testing.T) {
	database := pgtest.URL(t)
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	t.Run("a server's life", func(t *testing.T) {
		server := apptest.StartOn(t, database)
		abandoned, fight := server.Create(gym), server.Create(gym)
		listen(abandoned, "").hangUp()
		awaitOpenStreams(server, 0)
		l := listen(fight, "")
		l.eventsUpTo(lastSeq(fight.Do(annGrapples)))
		server.Stop()
		l.isSentAway()
	})
}
