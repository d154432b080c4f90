package e2e

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// call is a request with all its retries, and the answer that ended them.
type call struct {
	player int
	// command is empty for a read, and ifVersion 0 without If-Match.
	command        string
	ifVersion      int64
	reply          apptest.Response
	sent, answered time.Duration
}

func (c call) version() int64 { return c.reply.Get("version").Int() }
func (c call) accepted() bool { return c.command != "" && c.reply.Status == http.StatusOK }

// history is all that the clients of one encounter were told.
type history struct {
	fight   apptest.Fight
	created apptest.Response

	mu    sync.Mutex
	calls []call
}

func newHistory(fight apptest.Fight) *history { return &history{fight: fight, created: fight.State()} }

func (h *history) add(c call) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.calls = append(h.calls, c)
}

func (h *history) check(t *testing.T, db *pgx.Conn) {
	operations := make([]porcupine.Operation, len(h.calls))
	for i, c := range h.calls {
		if !slices.Contains([]int{http.StatusOK, http.StatusConflict, http.StatusPreconditionFailed}, c.reply.Status) {
			t.Errorf("%s: %s", c.command, c.reply.Body)
		}
		operations[i] = porcupine.Operation{ClientId: c.player, Input: c, Call: int64(c.sent), Return: int64(c.answered)}
	}
	want(t, "linearizable", porcupine.CheckOperationsTimeout(versionCounter, operations, patience), porcupine.Ok)

	accepted := slices.DeleteFunc(slices.Clone(h.calls), func(c call) bool { return !c.accepted() })
	slices.SortFunc(accepted, func(a, b call) int { return cmp.Compare(a.version(), b.version()) })
	state := h.fight.State()
	want(t, "the version", state.Get("version").Int(), int64(1+len(accepted)))
	want(t, "the state", canonical(t, state.Body), canonical(t, accepted[len(accepted)-1].reply.Get("encounter").Raw))
	undone := h.checkUndo(t, accepted)
	h.checkStored(t, "events", "seq", accepted, undone)
	h.checkStored(t, "rolls", "id", accepted, undone)
	h.checkTables(t, db, state, undone)
}

// versionCounter is an encounter as one machine that never fails would keep it.
var versionCounter = porcupine.Model{
	Init: func() any { return int64(1) },
	Step: func(state, input, _ any) (bool, any) {
		version, c := state.(int64), input.(call)
		switch {
		case c.command == "":
			return c.version() == version, version
		case c.ifVersion != 0 && c.ifVersion != version:
			return c.reply.Status == http.StatusPreconditionFailed, version
		case c.accepted():
			return c.version() == version+1, version + 1
		}
		return c.reply.Status == http.StatusConflict, version
	},
}

// checkUndo requires each undo to bring back the position before the command
// that it took back, and returns those commands' versions.
func (h *history) checkUndo(t *testing.T, accepted []call) (undone []int64) {
	type step struct {
		version  int64
		position string
	}
	const position = "[round,combatants,grapples]"
	standing := []step{{1, h.created.Get(position).Raw}}
	for _, c := range accepted {
		now := step{c.version(), c.reply.Get("encounter").Get(position).Raw}
		if c.command != undo {
			standing = append(standing, now)
			continue
		}
		top := len(standing) - 1
		undone, standing = append(undone, standing[top].version), standing[:top]
		want(t, "the position after an undo", canonical(t, now.position), canonical(t, standing[top-1].position))
	}
	if len(undone) == 0 {
		t.Error("nothing was undone")
	}
	slices.Sort(undone)
	return undone
}

// checkStored requires a list to hold what the clients were told, and no more.
func (h *history) checkStored(t *testing.T, list, counter string, accepted []call, undone []int64) {
	var told, stored []string
	for _, c := range accepted {
		for _, item := range c.reply.Get(list).Array() {
			told = append(told, canonical(t, item.Raw))
		}
	}
	for i, item := range h.fight.All(list) {
		want(t, list+" "+counter, item.Get(counter).Int(), int64(i+1))
		version := item.Get("version").Int()
		want(t, list+" undone", item.Get("undone").Bool(), slices.Contains(undone, version))
		if version > 1 {
			stored = append(stored, strings.Replace(canonical(t, item.Raw), `"undone":true`, `"undone":false`, 1))
		}
	}
	if len(told) == 0 || len(stored) != len(told) {
		t.Fatalf("%d %s are stored, and clients were told of %d", len(stored), list, len(told))
	}
	for i := range told {
		want(t, "one of the "+list, stored[i], told[i])
	}
}

func (h *history) checkTables(t *testing.T, db *pgx.Conn, state apptest.Response, undone []int64) {
	count := func(sql string) int64 { return query[int64](t, db, sql, h.fight.ID) }
	version := state.Get("version").Int()
	want(t, "commands", count(`SELECT count(*) FROM commands WHERE encounter_id = $1 AND version > 1`), version-1)
	want(t, "receipts", count(`SELECT count(*) FROM receipts WHERE resource_id = $1`), version-1)
	want(t, "events", count(`SELECT count(*) FROM events WHERE encounter_id = $1`), state.Get("last_seq").Int())
	want(t, "dice used twice", count(`SELECT count(counter) - count(DISTINCT counter) FROM rolls WHERE encounter_id = $1`), 0)

	marked := query[[]int64](t, db, `SELECT ARRAY(SELECT version FROM commands WHERE encounter_id = $1 AND undone ORDER BY version)`, h.fight.ID)
	if !slices.Equal(marked, undone) {
		t.Errorf("the commands marked undone are %v, want %v", marked, undone)
	}
	holds := query[string](t, db, `
		SELECT coalesce(json_agg(json_build_array(id, holder, held, fields->'control') ORDER BY id), '[]')::text
		FROM grapples WHERE encounter_id = $1 AND end_reason IS NULL AND NOT undone`, h.fight.ID)
	want(t, "the active holds", gjson.Get(holds, "@ugly").Raw, state.Get("grapples.#.[id,holder,held,control]").Raw)
}

// canonical writes a JSON document with its keys in order.
func canonical(t *testing.T, doc string) string {
	t.Helper()
	var value any
	must(t, json.Unmarshal([]byte(doc), &value))
	sorted, err := json.Marshal(value)
	must(t, err)
	return string(sorted)
}
