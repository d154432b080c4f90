package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

func TestPrivateDatabase(t *testing.T) {
	t.Parallel()
	dataDir := filepath.Join(process.TempDir(t), "my data")
	meantForAnotherServer := process.Program{}.With(
		"PGOPTIONS=-c no_such=1 -z", "PGSERVICE=missing", "PGSSLROOTCERT=/missing", "PGTARGETSESSIONATTRS=standby", "PGTZ=Nowhere", "PGDATA=/missing")
	clinch := meantForAnotherServer.With("CLINCH_DATA_DIR=" + dataDir)
	checkUpkeep(t, clinch, checkFirstRun(t, clinch, dataDir), dataDir)
}

func TestPrivateDatabaseInAnOrdinaryUsersHome(t *testing.T) {
	t.Parallel()
	home := process.TempDir(t)
	clinch := process.Program{}.With("HOME="+home, "XDG_DATA_HOME="+home)
	if os.Geteuid() == 0 {
		nobody, err := system.Lookup("nobody")
		must(t, err)
		must(t, nobody.Own(home))
		clinch.User = &syscall.Credential{Uid: nobody.UID, Gid: nobody.GID}
	}
	dataDir := filepath.Join(home, "clinch")
	if server := checkFirstRun(t, clinch, dataDir); *thorough {
		checkUpkeep(t, clinch, server, dataDir)
	}
}

func checkFirstRun(t *testing.T, clinch process.Program, dataDir string) *process.Replica {
	server := clinch.Start(t)
	client := newcomer(t, server)
	want(t, "the data directory", printed(t, server, `Data: +(.+)`), dataDir)
	keyFile, err := os.Stat(filepath.Join(dataDir, "api-key"))
	must(t, err)
	want(t, "the key file's mode", keyFile.Mode().Perm(), 0o600)
	tried := output(t, exec.Command("sh", "-c", printed(t, server, `(curl .+)`)))
	want(t, "the curl line's answer", gjson.Get(tried, "status").String(), "active")

	fight := client.Create(brawl)
	fight.Do(grab)
	everything := func() (all string) {
		for _, path := range []string{"", "/grapples", "/rolls", "/events"} {
			all += fight.OK(http.MethodGet, path, "").Body
		}
		return all
	}
	before, postgres := everything(), postgresPid(t, dataDir)
	server.Kill()
	eventually(t, "PostgreSQL ends too", func() bool { return syscall.Kill(postgres, 0) != nil })
	server.Restart()
	want(t, "the key after a restart", newcomer(t, server).Token, client.Token)
	want(t, "the encounter after a restart", everything(), before)
	fight.Do(undo)
	return server
}

func checkUpkeep(t *testing.T, clinch process.Program, server *process.Replica, dataDir string) {
	client := newcomer(t, server)
	refuse(t, "another clinch is running", clinch)
	beside := clinch.With("CLINCH_ADDR=" + strings.TrimPrefix(server.URL, "http://"))
	refuse(t, "choose another port", beside)
	checkSubcommands(t, beside, client)

	must(t, syscall.Kill(postgresPid(t, dataDir), syscall.SIGQUIT))
	want(t, "the exit code once PostgreSQL has died", server.Wait(), 1)
	printed(t, server, `clinch: .*(private PostgreSQL stopped)`)
	refuse(t, "start one", beside, "healthcheck")
	refuse(t, "start it first", clinch, "database-url")
	want(t, "keys, with no server running", strings.Count(succeed(t, clinch, "keys", "list"), "\n"), 3)

	clinch.Input = "yes\n"
	succeed(t, clinch, "owners", "purge", "default")
	server.Restart()
	want(t, "a purged key, after a restart", client.Send(http.MethodGet, "/v1/me", "").Status, http.StatusUnauthorized)
}

func checkSubcommands(t *testing.T, clinch process.Program, client apptest.Client) {
	want(t, "healthcheck", succeed(t, clinch, "healthcheck"), "ready")
	want(t, "version", succeed(t, clinch, "version"), "clinch dev")
	want(t, "migrate", strings.HasPrefix(succeed(t, clinch, "migrate"), "The schema is at version"), true)
	want(t, "encounters at the database's address", query[int](t, connect(t, succeed(t, clinch, "database-url")), "SELECT count(*) FROM encounters"), 2)

	old := succeed(t, clinch, "keys", "create", "Friday club")
	fight := client.As(old).Create(brawl)
	want(t, "another owner's read", client.Join(fight.ID).Send(http.MethodGet, "", "").Status, http.StatusNotFound)
	renewed := succeed(t, clinch, "keys", "create", "Friday club")
	list := succeed(t, clinch, "keys", "list")
	want(t, "the list shows a key", strings.Contains(list, old), false)
	row := regexp.MustCompile(`(?m)^(\S+) +Friday club `).FindStringSubmatch(list)
	if row == nil {
		t.Fatalf("the owner is not listed:\n%s", list)
	}

	succeed(t, clinch, "keys", "revoke", row[1])
	want(t, "a revoked key's read", fight.Send(http.MethodGet, "", "").Status, http.StatusUnauthorized)
	client.As(renewed).Join(fight.ID).Do(grab)
	refuse(t, "keys list shows", clinch, "keys", "revoke", "no-such-key")
}

// newcomer returns a client that knows only what the server has printed.
func newcomer(t *testing.T, server *process.Replica) apptest.Client {
	t.Helper()
	return clientOf(t, server).As(printed(t, server, `API key: +(\S+)`))
}

func printed(t *testing.T, server *process.Replica, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(server.Output())
	if match == nil {
		t.Fatalf("the server has not printed %s", pattern)
	}
	return match[1]
}

func postgresPid(t *testing.T, dataDir string) int {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dataDir, "postgres", "postmaster.pid"))
	must(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(content))[0])
	must(t, err)
	return pid
}
