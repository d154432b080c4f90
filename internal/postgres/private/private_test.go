package private

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func start(t *testing.T, dir string) *Server {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel() // the server must outlive it
	server, err := Start(ctx, dir)
	check(t, err)
	t.Cleanup(func() { _ = server.Close() })
	return server
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("want an error with %q, got %v", text, err)
	}
}

func wantSecret(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("%s has mode %v", path, info.Mode())
	}
}

func TestServerIsDurableAndPrivate(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)
	server := start(t, dir)
	for setting, want := range map[string]string{
		"fsync": "on", "synchronous_commit": "on", "full_page_writes": "on",
		"listen_addresses": "127.0.0.1", "server_encoding": "UTF8",
	} {
		if got := query(t, server.URL(), "SHOW "+setting); got != want {
			t.Errorf("%s is %s, want %s", setting, got, want)
		}
	}
	wantSecret(t, filepath.Join(dir, passwordFile))
	wantSecret(t, filepath.Join(dir, connectionFile))
	password, err := dataDir(dir).readSecret(passwordFile)
	check(t, err)
	if serves(t.Context(), strings.Replace(server.URL(), password, "postgres", 1), dataDir(dir)) {
		t.Error("a wrong password was accepted")
	}

	if _, err := Start(t.Context(), dir); !errors.Is(err, ErrRunning) {
		t.Errorf("a second server got %v", err)
	}
	url, release, err := Connect(t.Context(), dir)
	check(t, err)
	query(t, url, storeHold)
	check(t, release())
	wantHold(t, server.URL())

	check(t, server.Close())
	check(t, server.Close())
	<-server.Done()
}

func TestSubcommandsAndAServerTakeTurns(t *testing.T) {
	t.Parallel()
	dir := usedDir(t)
	url, release, err := Connect(t.Context(), dir)
	check(t, err)

	server := spawn(t, current(), installed, dir)
	eventually(t, "the server is waiting", func() bool { return exists(dir, serverLock) })
	query(t, url, storeHold)
	check(t, release())

	url, release, err = Connect(t.Context(), dir)
	check(t, err)
	wantHold(t, url)
	check(t, release())
	wantHold(t, server.answer())
}

func TestCopyOfALiveDirectoryLeavesTheOriginalAlone(t *testing.T) {
	t.Parallel()
	original, copied := usedDir(t), tempDir(t)
	server := start(t, original)
	query(t, server.URL(), storeHold)
	check(t, exec.Command("cp", "-Rp", filepath.Join(original, clusterDir), copied).Run())
	password, err := dataDir(original).readSecret(passwordFile)
	check(t, err)

	check(t, (&cluster{dir: dataDir(copied), password: password}).stopOrphan(t.Context()))
	if serves(t.Context(), server.URL(), dataDir(copied)) {
		t.Error("the original passes for its copy")
	}
	wantHold(t, server.URL())
}

func TestCancelledStartFreesTheDirectory(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error, 1)
	go func() {
		_, err := Start(ctx, dir)
		result <- err
	}()
	eventually(t, "start-up is under way", func() bool { return exists(dir, workDir) })
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	check(t, start(t, dir).Close())
}

func TestDataThatCannotBeOpenedIsKept(t *testing.T) {
	t.Parallel()
	for file, remedy := range map[string]string{
		"PG_VERSION": "install postgresql-99",
		"notes.txt":  "move it away",
	} {
		dir := tempDir(t)
		check(t, os.Mkdir(filepath.Join(dir, clusterDir), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, clusterDir, file), []byte("99\n"), 0o600))
		_, err := Start(t.Context(), dir)
		wantError(t, err, remedy)
		if !exists(dir, clusterDir, file) {
			t.Errorf("%s is gone", file)
		}
	}
}

func TestDamagedDirectorySaysHowToMendIt(t *testing.T) {
	t.Parallel()
	dir := usedDir(t)
	check(t, start(t, dir).Close())

	check(t, os.Remove(filepath.Join(dir, passwordFile)))
	_, err := Start(t.Context(), dir)
	wantError(t, err, "restore "+filepath.Join(dir, passwordFile))

	if os.Geteuid() == 0 {
		check(t, os.Chown(filepath.Join(dir, clusterDir), 0, 0))
		_, err = Start(t.Context(), dir)
		wantError(t, err, "chown -R")
	}
}

func TestUnreachableFolderIsNamed(t *testing.T) {
	t.Parallel()
	closed := tempDir(t)
	remedy := "chmod o+x " + shellQuote(closed)
	if os.Geteuid() != 0 {
		check(t, os.Chmod(closed, 0o500))
		remedy = "a folder that you can write to"
	}
	_, err := Start(t.Context(), filepath.Join(closed, "share", "clinch"))
	wantError(t, err, remedy)
}

func TestDefaultKeyIsMadeOnce(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	keys, errs := make([]string, 8), make([]error, 8)
	var group sync.WaitGroup
	for i := range keys {
		group.Go(func() { keys[i], errs[i] = DefaultKey(dir, rand.Text) })
	}
	group.Wait()
	check(t, errors.Join(errs...))
	for _, key := range keys {
		if key != keys[0] {
			t.Fatalf("the keys differ: %v", keys)
		}
	}
	path := filepath.Join(dir, "api-key")
	wantSecret(t, path)

	check(t, os.WriteFile(path, []byte("\ufeffsaved-by-an-editor\r\n"), 0o600))
	if key, err := DefaultKey(dir, rand.Text); key != "saved-by-an-editor" {
		t.Errorf("got %q, %v", key, err)
	}
	check(t, os.WriteFile(path, nil, 0o600))
	_, err := DefaultKey(dir, rand.Text)
	wantError(t, err, "delete it")
}

func TestDefaultDir(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		goos            string
		uid             int
		home, xdg, want string
	}{
		{"linux", 0, "/root", "/root/data", "/var/lib/clinch"},
		{"linux", 1000, "/home/gm", "", "/home/gm/.local/share/clinch"},
		{"linux", 1000, "/home/gm", "/data", "/data/clinch"},
		{"linux", 1000, "/home/gm", "relative", "/home/gm/.local/share/clinch"},
		{"darwin", 501, "/Users/gm", "", "/Users/gm/Library/Application Support/clinch"},
		{"linux", 1000, "", "", ""},
	} {
		env := map[string]string{"HOME": test.home, "XDG_DATA_HOME": test.xdg}
		got, err := defaultDir(test.goos, test.uid, func(name string) string { return env[name] })
		if got != test.want || (err != nil) != (test.want == "") {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestAFullDiskIsNamedOnTheFirstLine(t *testing.T) {
	t.Parallel()
	for cause, full := range map[error]bool{
		&os.PathError{Op: "write", Path: "api-key", Err: syscall.ENOSPC}:                                            true,
		errors.New("initdb: exit status 1\ncreating files ... ok\nFATAL: could not write: No space left on device"): true,
		errors.New("PANIC: could not write to file: Disk quota exceeded"):                                           true,
		errors.New("FATAL: could not bind"):                                                                         false,
	} {
		explained := dataDir(t.TempDir()).explain(cause)
		if strings.HasPrefix(explained.Error(), "the disk is full") != full || !errors.Is(explained, cause) {
			t.Errorf("got %v", explained)
		}
	}
}
