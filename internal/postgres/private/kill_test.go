package private

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

func TestKilledServerLosesNothingAndLeavesNoOrphan(t *testing.T) {
	t.Parallel()
	eachAccount(t, tempDir, func(t *testing.T, account system.Account, dir string) {
		server := spawn(t, account, installed, dir)
		query(t, server.answer(), storeHold)
		for range 3 {
			check(t, server.cmd.Process.Kill())
			server = spawn(t, account, installed, dir)
			wantHold(t, server.answer())
		}
		if runs, err := os.ReadDir(filepath.Join(dir, workDir)); len(runs) != 1 {
			t.Errorf("want one work folder, got %v, %v", runs, err)
		}

		postgres, _ := pids(t, dir)
		check(t, server.cmd.Process.Kill())
		eventually(t, "PostgreSQL ends", func() bool { return syscall.Kill(postgres, 0) != nil })
	})
}

func TestRestartWaitsForTheOldPostgreSQL(t *testing.T) {
	t.Parallel()
	dir := usedDir(t)
	old := spawn(t, current(), installed, dir)
	query(t, old.answer(), storeHold)
	postgres, _ := pids(t, dir)
	check(t, syscall.Kill(postgres, syscall.SIGSTOP)) // a slow shutdown
	defer func() { _ = syscall.Kill(postgres, syscall.SIGCONT) }()
	check(t, old.cmd.Process.Kill())

	next := spawn(t, current(), installed, dir)
	attempts := map[string]bool{}
	eventually(t, "the new server has tried twice", func() bool {
		folders, _ := filepath.Glob(filepath.Join(dir, workDir, "*", "embedded-postgres-*"))
		for _, folder := range folders {
			attempts[folder] = true
		}
		return len(attempts) >= 3 // one is the old server's
	})
	check(t, syscall.Kill(postgres, syscall.SIGCONT))
	wantHold(t, next.answer())
}

func TestStartTakesOverWhenTheSupervisorWasKilledToo(t *testing.T) {
	t.Parallel()
	eachAccount(t, usedDir, func(t *testing.T, account system.Account, dir string) {
		server := spawn(t, account, installed, dir)
		query(t, server.answer(), storeHold)
		_, supervisor := pids(t, dir)
		check(t, server.cmd.Process.Signal(syscall.SIGSTOP)) // so that neither sees the other go
		check(t, syscall.Kill(supervisor, syscall.SIGKILL))
		check(t, server.cmd.Process.Kill())

		server = spawn(t, account, installed, dir)
		wantHold(t, server.answer())
		check(t, server.stop())
		if exists(dir, workDir) || exists(dir, connectionFile) {
			t.Error("a clean stop left temporary files")
		}
	})
}

func TestInterruptedFirstStartIsRedone(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)
	first := spawn(t, current(), installed, dir)
	eventually(t, "initdb has begun", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(dir, workDir, "*", "new", "PG_VERSION"))
		return len(drafts) > 0 || exists(dir, clusterDir)
	})
	check(t, first.cmd.Process.Kill())

	url := spawn(t, current(), installed, dir).answer()
	query(t, url, storeHold)
	wantHold(t, url)
}

func TestDeathIsReported(t *testing.T) {
	t.Parallel()
	dir := usedDir(t)
	server := start(t, dir)
	query(t, server.URL(), storeHold)
	for _, victim := range []string{"postgres", "supervisor"} {
		pid, supervisor := pids(t, dir)
		if victim == "supervisor" {
			pid = supervisor
		}
		check(t, syscall.Kill(pid, syscall.SIGKILL))
		<-server.Done()
		wantError(t, server.Close(), "PostgreSQL stopped")
		if serves(t.Context(), server.URL(), dataDir(dir)) {
			t.Errorf("PostgreSQL outlived the killing of %s", victim)
		}
		server = start(t, dir)
		wantHold(t, server.URL())
	}
}

func TestMissingSupervisorIsNamed(t *testing.T) {
	t.Parallel()
	alone := filepath.Join(tempDir(t), "clinch")
	check(t, os.Link(filepath.Join(filepath.Dir(installed), "real", "clinch"), alone))
	if got := spawn(t, current(), alone, tempDir(t)).answer(); !strings.Contains(got, "keep clinch-supervisor beside clinch") {
		t.Errorf("got %s", got)
	}
}
