// Package e2e tests the built program, as real processes on real PostgreSQL.
package e2e

import (
	"flag"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/e2e/process"
)

func TestMain(m *testing.M) { os.Exit(process.Main(m)) }

var thorough = flag.Bool("thorough", false, "repeat each fault under load, and the private database's upkeep as another user")

// patience is long, so that only a hang reaches it.
const patience = time.Minute

const (
	configuredKey = "a-key-for-these-tests"

	brawl = `{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [
		{"id": "hero",  "sheet": {"ocv": 9, "dcv": 6, "hit_points": 500}},
		{"id": "guard", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 500}},
		{"id": "thief", "sheet": {"ocv": 7, "dcv": 5, "hit_points": 500}}]}`
	grab      = `{"type": "grapple", "actor": "hero", "target": "guard", "force": true, "dice": {"hero": {"attack": {"result": "hit"}}}}`
	nextRound = `{"type": "next_round"}`
	undo      = `{"type": "undo"}`
)

// on returns clinch, set up for a database.
func on(databaseURL string) process.Program {
	return process.Program{}.With("DATABASE_URL="+databaseURL, "CLINCH_API_KEY="+configuredKey, "CLINCH_RATE_LIMIT=0")
}

func clientOf(t *testing.T, replica *process.Replica) apptest.Client {
	return apptest.Client{T: t, URL: replica.URL, Token: configuredKey}
}

// succeed runs a subcommand, and returns what it printed.
func succeed(t *testing.T, clinch process.Program, args ...string) string {
	t.Helper()
	stdout, stderr, code := clinch.Run(t, args...)
	if code != 0 {
		t.Fatalf("clinch %s: exit code %d: %s", args, code, stderr)
	}
	return strings.TrimSpace(stdout)
}

// refuse runs clinch, which must fail with this advice.
func refuse(t *testing.T, advice string, clinch process.Program, args ...string) {
	t.Helper()
	if _, stderr, code := clinch.Run(t, args...); code == 0 || !strings.Contains(stderr, advice) {
		t.Errorf("clinch %s: exit code %d and %q, want a failure with %q", args, code, stderr, advice)
	}
}

// output runs any other program.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

func connect(t *testing.T, databaseURL string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return conn
}

func execute(t *testing.T, db *pgx.Conn, sql string, args ...any) {
	t.Helper()
	_, err := db.Exec(t.Context(), sql, args...)
	must(t, err)
}

func query[T any](t *testing.T, db *pgx.Conn, sql string, args ...any) (value T) {
	t.Helper()
	must(t, db.QueryRow(t.Context(), sql, args...).Scan(&value))
	return value
}

// eventually polls for a change in another process, which gives no signal.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func isReady(client apptest.Client) bool {
	return client.Send(http.MethodGet, "/readyz", "").Status == http.StatusOK
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
