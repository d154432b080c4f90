package pgtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

// server is a PostgreSQL cluster in a temporary folder.
type server struct {
	installation system.Installation
	account      system.Account
	dir          string
	password     string
	port         int

	janitor *exec.Cmd
	leash   io.Closer
}

// janitorScript waits for its input to close, which happens however the test
// binary ends, and then removes the cluster.
const janitorScript = `read -r _; "$0" stop --pgdata="$1/data" --mode=immediate; rm -rf "$1" || { sleep 2; rm -rf "$1"; }`

// newServer makes and starts a cluster with the given lines of postgresql.conf.
func newServer(ctx context.Context, settings ...string) (*server, error) {
	account, err := system.AccountFor("")
	if err != nil {
		return nil, err
	}
	installation, err := system.Find(ctx, account, system.AnyMajor)
	if err != nil {
		return nil, err
	}
	s := &server{installation: installation, account: account}
	if err := s.makeDir(ctx); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.dir))
	}
	if err := s.initialize(ctx, templateDir(installation.Program("postgres")), settings); err != nil {
		return nil, errors.Join(err, s.remove())
	}
	return s, nil
}

// makeDir makes the cluster's folder and sets the janitor to watch it.
func (s *server) makeDir(ctx context.Context) (err error) {
	parent := os.TempDir()
	if !s.account.CanReach(ctx, parent) {
		parent = "/tmp"
	}
	if s.dir, err = os.MkdirTemp(parent, "clinch-pgtest-"); err != nil {
		return err
	}
	if !s.account.CanReach(ctx, s.installation.Program("postgres")) { // a download in root's cache
		original := os.DirFS(s.installation.Dir)
		s.installation.Dir = filepath.Join(s.dir, "installation")
		if err := os.CopyFS(s.installation.Dir, original); err != nil {
			return err
		}
	}
	if err := s.ownAll(); err != nil {
		return err
	}
	s.janitor = s.account.Command(context.WithoutCancel(ctx), "/bin/sh", "-c", janitorScript, s.installation.Program("pg_ctl"), s.dir)
	if s.leash, err = s.janitor.StdinPipe(); err != nil {
		return err
	}
	return s.janitor.Start()
}

func (s *server) initialize(ctx context.Context, template string, settings []string) (err error) {
	if s.password, err = s.fill(ctx, template); err != nil {
		return err
	}
	conf := "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n" + strings.Join(settings, "\n") + "\n"
	if err := os.WriteFile(filepath.Join(s.dir, "data", "postgresql.auto.conf"), []byte(conf), 0o600); err != nil {
		return err
	}
	// Another process may take the port between choosing and binding it.
	for range 3 {
		if s.port, err = freePort(ctx); err != nil {
			return err
		}
		if err = s.start(ctx); err == nil {
			break
		}
	}
	return err
}

func freePort(ctx context.Context) (int, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func (s *server) start(ctx context.Context) error {
	logFile := filepath.Join(s.dir, "log")
	if err := s.run(ctx, "pg_ctl", "start", "--log="+logFile, fmt.Sprintf("--options=-p %d", s.port)); err != nil {
		log, _ := os.ReadFile(logFile) // there may be none
		return fmt.Errorf("%w%s", err, log)
	}
	return nil
}

// run runs one of PostgreSQL's programs on the cluster.
func (s *server) run(ctx context.Context, program string, args ...string) error {
	args = append(args, "--pgdata="+filepath.Join(s.dir, "data"))
	if output, err := s.account.Command(ctx, s.installation.Program(program), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

func (s *server) url(database string) string {
	return fmt.Sprintf("postgres://postgres:%s@127.0.0.1:%d/%s?sslmode=disable", s.password, s.port, database)
}

func (s *server) remove() error {
	if err := errors.Join(s.leash.Close(), s.janitor.Wait()); err != nil {
		return fmt.Errorf("remove %s: %w", s.dir, err)
	}
	return nil
}
