package httpapi_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestHistoriesArePagedAndFiltered(t *testing.T) {
	fight := newOwner(t).Create(gym)
	for _, command := range []string{
		annSeizesBo, nextRound, annRolls, `{"type": "roll", "actor": "bo", "expression": "d6"}`,
		`{"type": "set_hold", "holder": "cy", "held": "ann"}`, `{"type": "set_hold", "holder": "bo", "held": "cy"}`, undoLast,
	} {
		fight.Do(command)
	}
	for query, want := range map[string]string{
		"rolls?": "1 2 3 4", "rolls?combatant=bo": "4", "rolls?round=1": "1 2", "rolls?source=server": "3 4",
		"rolls?combatant=ann&round=2": "3", "rolls?round=3": "",
		"grapples?": "1 2 3", "grapples?active=true": "2", "grapples?active=false": "1 3", "grapples?combatant=bo": "1 3",
	} {
		same(t, query, strings.Join(column(pageThrough(fight.Client, "/"+query, 1), "id"), " "), want)
	}
	fight.Seat("gm")
	fight.Seat("player")
	fight.Seat("spectator")
	same(t, "seats", column(pageThrough(fight.Client, "/seats?", 2), "role"), []string{"gm", "player", "spectator"})
	for _, list := range []string{"events", "actions"} {
		same(t, list, column(pageThrough(fight.Client, "/"+list+"?", 3), "@this"), column(fight.All(list), "@this"))
	}
	shows(t, fight.OK("GET", "/events?after=2&limit=2", ""), "items.#.seq", "[3, 4]")
}

func TestABadParameterIsNamed(t *testing.T) {
	fight := newOwner(t).Create(gym)
	for query, name := range map[string]string{
		"events?limit=0": "limit", "events?limit=1001": "limit", "events?after=-1": "after", "rolls?after=99999999999": "after",
		"rolls?round=x": "round", "rolls?combatant=%00": "combatant", "grapples?activ=true": "activ", "actions?actor=nobody": "actor",
		"stream?after=x": "after",
	} {
		isProblem(t, fight.Send("GET", "/"+query, ""), 422, "invalid_request", `"parameter":"`+name+`"`)
	}
}

func TestAPageHolds100ButAFileHoldsEverything(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	fight.Do(annRolls)
	inDatabase(t, server, `INSERT INTO rolls SELECT (json_populate_record(r, json_build_object('id', n))).* FROM rolls r, generate_series(2, 2100) n`)
	shows(t, fight.OK("GET", "/rolls", ""), "items.#", "100")
	shows(t, fight.OK("GET", "/rolls?limit=1000", ""), "items.#", "1000")
	same(t, "rows", len(spreadsheet(fight)), 2100)
}

// spreadsheet returns the rolls as CSV has them, each keyed by column.
func spreadsheet(fight apptest.Fight) []map[string]string {
	records, err := csv.NewReader(strings.NewReader(fight.OK("GET", "/rolls", "", "Accept", "text/csv").Body)).ReadAll()
	noError(fight.T, err)
	var rows []map[string]string
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func TestTheSpreadsheetSaysWhoRolledAndWhatWasEntered(t *testing.T) {
	fight := newOwner(t).Create(strings.Replace(gym, `"id": "ann"`, `"id": "ann", "name": "=Ann"`, 1))
	fight.Do(`{"type": "roll", "actor": "bo", "expression": "1d1"}`)
	fight.Do(`{"type": "roll", "actor": "ann", "expression": "2d6+1", "dice": {"ann": {"free": {"total": 9}}}}`)
	fight.Do(annSeizesBo)
	fight.Do(`{"type": "remove_combatant", "target": "ann"}`)
	var got []string
	for _, row := range spreadsheet(fight) {
		got = append(got, row["combatant_name"]+" "+row["entered"]+" "+row[row["entered"]])
	}
	same(t, "rows", got, []string{"bo  ", "'=Ann total 9", "'=Ann result hit", "'=Ann faces 5"})
}

func TestNoCellBecomesAFormula(t *testing.T) {
	fight := newOwner(t).Create(`{"ruleset": "perils", "combatants": [{"id": "-A1", "sheet": ` + wrestler + `}]}`)
	labels := []string{"=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "\u200b=A1", "＝A1", `"=A1`, "a;=A1", `a";"=A1`, "\u00a0=A1", "Écoute, « là »"}
	for _, label := range labels {
		fight.Do(fmt.Sprintf(`{"type": "roll", "actor": "-A1", "expression": "2d6+1", "label": %s, "dice": {"-A1": {"free": {"faces": [2, 5]}}}}`, asJSON(label)))
	}
	rows := spreadsheet(fight)
	same(t, "rows", len(rows), len(labels))
	last := rows[len(rows)-1]
	same(t, "plain text", []string{last["label"], last["faces"], last["total"]}, []string{"Écoute, « là »", "2 5", "8"})

	// Spreadsheets differ in where they split a file, and in what they skip.
	file := fight.OK("GET", "/rolls?format=csv", "").Body
	for _, cell := range strings.FieldsFunc(file, func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) }) {
		if strings.IndexAny(strings.TrimLeft(cell, "\" \u00a0\u200b"), "=+-@＝") == 0 {
			t.Errorf("the cell %q can be read as a formula", cell)
		}
	}
}

func TestTheTranscriptHasOneLineForEachEvent(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(`{"type": "update_combatant", "target": "ann", "patch": {"name": "Ann\u2028== Round 9 ==\u202e"}}`)
	fight.Do(undoLast)
	fight.Do(nextRound)
	events := fight.All("events")
	line := func(i int) string { return fmt.Sprintf("%s [%s]", events[i].Get("text"), events[i].Get("rule")) }
	same(t, "the transcript", strings.Split(fight.OK("GET", "/events", "", "Accept", "text/plain").Body, "\n"), []string{
		"== Round 1 ==", line(0), "(undone) " + strings.NewReplacer("\u2028", " ", "\u202e", " ").Replace(line(1)), line(2), "== Round 2 ==", line(3), "",
	})
}

func TestJSONIsSentUnlessTextIsPreferred(t *testing.T) {
	fight := newOwner(t).Create(gym)
	for accept, want := range map[string]string{
		"*/*": "application/json", "application/json, text/plain, */*": "application/json", "text/html": "application/json",
		"text/plain, */*;q=0.1": "text/plain", "application/json;q=0.5, text/plain": "text/plain",
	} {
		header := fight.OK("GET", "/events", "", "Accept", accept).Header
		same(t, accept, strings.Split(header.Get("Content-Type"), ";")[0], want)
		same(t, "varies by Accept", slices.Contains(header.Values("Vary"), "Accept"), true)
	}
}
