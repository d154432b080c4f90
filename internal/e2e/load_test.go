package e2e

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

const (
	tables         = 3
	playersAtTable = 4
	// betweenFaults is how many commands must be accepted before the next fault.
	betweenFaults = 25
	maxCalls      = 2000 // for each player
)

// What a reply has only once its command is committed.
const (
	httpReply      = `"command_id"`
	committedReply = "COMMIT"
)

func TestNoCommandIsLostOrRepeatedUnderFaults(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	toDatabase := newProxy(t, cluster.URL())
	first, second := on(toDatabase.URL).Start(t), on(cluster.URL()).Start(t)
	toSecond := newProxy(t, second.URL)
	load := &load{t: t, urls: []string{first.URL, toSecond.URL}, began: time.Now()}

	var histories []*history
	ctx, stop := context.WithCancel(t.Context())
	var players sync.WaitGroup
	defer players.Wait()
	defer stop()
	for table := range uint64(tables) {
		h := newHistory(clientOf(t, first).Create(brawl))
		histories = append(histories, h)
		for player := range playersAtTable {
			players.Go(func() { load.play(ctx, h, player, mathrand.New(mathrand.NewPCG(table, uint64(player)))) })
		}
	}

	revive := func(replica *process.Replica) { load.await(); load.gently(replica.Restart) }
	for round := 0; round == 0 || *thorough && round < 3; round++ {
		for _, fault := range []func(){
			func() { first.Kill(); revive(first) },
			func() { second.Kill(); revive(second) },
			func() { cluster.Crash(); load.gently(cluster.Start) },
			func() { toSecond.DropReply(httpReply)() },
			func() { toDatabase.DropReply("UPDATE 1")() }, // before the commit
			func() { toDatabase.DropReply(committedReply)() },
		} {
			load.await()
			fault()
		}
	}
	load.await()
	stop()
	players.Wait()

	t.Logf("%d commands accepted, %d of them as replays, with %d retries", load.accepted.Load(), load.replays.Load(), load.retries.Load())
	if load.replays.Load() == 0 {
		t.Error("no retry was answered by a replay, so the faults have tested nothing")
	}
	db := connect(t, cluster.URL())
	for _, h := range histories {
		h.check(t, db)
	}
}

// load is players who retry each request until a replica gives a real answer.
type load struct {
	slowed atomic.Bool
	t      *testing.T
	urls   []string
	began  time.Time

	accepted, replays, retries atomic.Int64
}

func (l *load) await() {
	l.t.Helper()
	goal := l.accepted.Load() + betweenFaults
	eventually(l.t, "play goes on", func() bool { return l.accepted.Load() >= goal })
}

// gently slows the players while something starts, which they would only delay.
func (l *load) gently(start func()) {
	l.slowed.Store(true)
	defer l.slowed.Store(false)
	start()
}

func (l *load) play(ctx context.Context, h *history, player int, random *mathrand.Rand) {
	seen := int64(1)
	for n := 0; n < maxCalls && ctx.Err() == nil; n++ {
		c := call{player: player, command: randomCommand(random)}
		if c.command != "" && random.IntN(4) == 0 {
			c.ifVersion = seen
		}
		c.sent = time.Since(l.began)
		if c.reply = l.insist(h.fight, c, random); c.reply.Status == 0 {
			return
		}
		c.answered = time.Since(l.began)
		h.add(c)
		seen = max(seen, c.version())
		if c.accepted() {
			l.accepted.Add(1)
		}
		if c.reply.Header.Get("Idempotent-Replayed") == "true" {
			l.replays.Add(1)
		}
	}
}

// randomCommand returns a command that the rules may refuse, or "" for a read.
func randomCommand(random *mathrand.Rand) string {
	ids := []string{"hero", "guard", "thief"}
	order := random.Perm(len(ids))
	actor, target := ids[order[0]], ids[order[1]]
	grapple := fmt.Sprintf(`{"type": "grapple", "actor": %q, "target": %q, "force": true}`, actor, target)
	commands := []string{
		"", undo, nextRound, grapple, grapple, grapple,
		fmt.Sprintf(`{"type": "escape", "actor": %q, "from": %q, "force": true}`, actor, target),
		fmt.Sprintf(`{"type": "release", "actor": %q}`, actor),
	}
	return commands[random.IntN(len(commands))]
}

func (l *load) insist(fight apptest.Fight, c call, random *mathrand.Rand) apptest.Response {
	method, path, headers := http.MethodGet, "", []string(nil)
	if c.command != "" {
		method, path, headers = http.MethodPost, "/commands", []string{"Idempotency-Key", rand.Text()}
	}
	if c.ifVersion != 0 {
		headers = append(headers, "If-Match", fmt.Sprintf(`"%d"`, c.ifVersion))
	}
	return l.retry(random, method, "/v1/encounters/"+fight.ID+path, c.command, headers...)
}

func (l *load) retry(random *mathrand.Rand, method, path, body string, headers ...string) apptest.Response {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if l.slowed.Load() {
			time.Sleep(200 * time.Millisecond)
		}
		replica := apptest.Client{T: l.t, URL: l.urls[random.IntN(len(l.urls))], Token: configuredKey}
		reply, err := replica.Try(method, path, body, headers...)
		if err == nil && reply.Status != http.StatusServiceUnavailable {
			return reply
		}
		l.retries.Add(1)
	}
	l.t.Errorf("no replica answers %s %s %s", method, path, body)
	return apptest.Response{}
}

func TestRetryAfterALostCommitReplyIsAReplay(t *testing.T) {
	t.Parallel()
	network := newProxy(t, apptest.Database(t))
	fight := clientOf(t, on(network.URL).Start(t)).Create(brawl)
	for i, command := range []string{grab, undo} { // in a shared commit, and under the lock
		version, key := int64(i+2), fmt.Sprint(i)
		network.DropReply(committedReply)
		want(t, "the first try", fight.Post(command, "Idempotency-Key", key).Status, http.StatusServiceUnavailable)
		retry := fight.Do(command, "Idempotency-Key", key)
		want(t, "replayed", retry.Header.Get("Idempotent-Replayed"), "true")
		want(t, "the replay's version", retry.Get("version").Int(), version)
		want(t, "the stored version", fight.State().Get("version").Int(), version)
	}
}
