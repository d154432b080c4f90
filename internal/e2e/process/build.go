// Package process runs the real clinch program, for tests and benchmarks.
//
//	func TestMain(m *testing.M) { os.Exit(process.Main(m)) }
//
//	replica := process.Program{}.With("DATABASE_URL=" + pgtest.URL(t)).Start(t)
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// binDir holds the programs, once they are built.
var binDir string

// Main stands in for [pgtest.Main], and also removes the programs afterwards.
func Main(m *testing.M) int {
	defer func() { _ = os.RemoveAll(binDir) }()
	return pgtest.Main(m)
}

// Checkout returns the root of the source tree.
func Checkout(t testing.TB) string {
	t.Helper()
	root, err := checkout()
	must(t, err)
	return root
}

var checkout = sync.OnceValues(func() (string, error) {
	goMod, err := exec.CommandContext(context.Background(), "go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

// Binary returns the path of clinch, which is built once, with its supervisor
// beside it.
func Binary(t testing.TB) string {
	t.Helper()
	must(t, build())
	return filepath.Join(binDir, "clinch")
}

var build = sync.OnceValue(func() error {
	root, err := checkout()
	if err != nil {
		return err
	}
	// go test caches results by the files that a test itself has looked at.
	if _, err := os.ReadDir(filepath.Join(root, "cmd", "server")); err != nil {
		return err
	}
	if binDir, err = sharedTempDir(); err != nil {
		return err
	}
	// One command loads the packages only once.
	const supervisor = "github.com/fergusstrange/embedded-postgres/v2/cmd/embedded-postgres"
	cmd := exec.CommandContext(context.Background(), "go", "build", "-C", root, "-buildvcs=false", "-ldflags=-s -w", "-o", binDir, "./cmd/server", supervisor)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, output)
	}
	rename := func(from, to string) error { return os.Rename(filepath.Join(binDir, from), filepath.Join(binDir, to)) }
	return errors.Join(rename("server", "clinch"), rename("embedded-postgres", "clinch-supervisor"))
})

// TempDir is like [testing.T.TempDir], but PostgreSQL's user can enter it.
func TempDir(t testing.TB) string {
	t.Helper()
	dir, err := sharedTempDir()
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

func sharedTempDir() (string, error) {
	parent := os.TempDir()
	if os.Geteuid() == 0 {
		parent = "/tmp" // root's own may be closed to others
	}
	dir, err := os.MkdirTemp(parent, "clinch-e2e-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o755) //nolint:gosec // Other users must enter it.
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
