// Package private runs a durable PostgreSQL of Clinch's own inside a data
// directory, for users who have no database server.
//
// PostgreSQL runs under a supervisor that holds a pipe from this process and
// stops the database when the pipe closes, so not even kill -9 leaves an orphan.
package private

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// ErrRunning means that another server has the data directory.
var ErrRunning = errors.New("another clinch is running on this data directory")

const (
	// handoverTimeout is how long a server that was just killed may take to die.
	handoverTimeout = time.Second
	// busyTimeout bounds the wait for another process to finish with the data.
	busyTimeout  = 2 * time.Minute
	probeTimeout = 3 * time.Second
	pollInterval = 50 * time.Millisecond
)

// Server is a running private PostgreSQL.
type Server struct {
	url  string
	stop context.CancelFunc
	done chan struct{}
	err  error // set before done closes
}

// Start runs PostgreSQL in the data directory, making both on first use, and
// lets [Connect] reach it. The context bounds only the start-up.
func Start(ctx context.Context, dir string) (*Server, error) {
	d, err := openDataDir(dir)
	if err != nil {
		return nil, err
	}
	serving, err := waitForLock(ctx, d.path(serverLock), handoverTimeout)
	if errors.Is(err, errLocked) {
		return nil, fmt.Errorf("%w (%s): stop it, or set CLINCH_DATA_DIR to another folder", ErrRunning, d)
	} else if err != nil {
		return nil, d.explain(err)
	}
	// A subcommand may have the data for a moment.
	owning, err := waitForLock(ctx, d.path(dataLock), busyTimeout)
	if err != nil {
		return nil, errors.Join(d.explain(err), serving.Close())
	}
	server, err := run(ctx, d, func() error {
		return errors.Join(removeIfPresent(d.path(connectionFile)), owning.Close(), serving.Close())
	})
	if err != nil {
		return nil, err
	}
	if err := d.writeSecret(connectionFile, server.url, os.Rename); err != nil {
		return nil, errors.Join(d.explain(err), server.Close())
	}
	return server, nil
}

// Connect returns the address of the data directory's database, for a short
// job. It uses a running server's PostgreSQL, or else runs one until release.
func Connect(ctx context.Context, dir string) (url string, release func() error, err error) {
	d, err := openDataDir(dir)
	if err != nil {
		return "", nil, err
	}
	for deadline := time.Now().Add(busyTimeout); ; {
		owning, err := waitForLock(ctx, d.path(dataLock), pollInterval)
		if err == nil {
			// This one is not published: it could stop under another job's feet.
			server, err := run(ctx, d, owning.Close)
			if err != nil {
				return "", nil, err
			}
			return server.url, server.Close, nil
		}
		if !errors.Is(err, errLocked) || time.Now().After(deadline) {
			return "", nil, d.explain(err)
		}
		if url, err := d.readSecret(connectionFile); err == nil && serves(ctx, url, d) {
			return url, func() error { return nil }, nil
		}
	}
}

// URL returns the address of the database that a server is running in the data directory.
func URL(ctx context.Context, dir string) (string, error) {
	d, err := openDataDir(dir)
	if err != nil {
		return "", err
	}
	url, err := d.readSecret(connectionFile)
	if errors.Is(err, fs.ErrPermission) {
		return "", d.explain(err)
	} else if err != nil || !serves(ctx, url, d) {
		return "", fmt.Errorf("no clinch is running on %s: start it first", d)
	}
	return url, nil
}

// forgetPGVariables removes PGOPTIONS and its like from this process. They are
// meant for some other server, and pgx has no way to connect without them.
func forgetPGVariables() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PG") {
			_ = os.Unsetenv(name) // fails only on Windows
		}
	}
}

// run starts PostgreSQL in a data directory whose lock the caller holds. It
// calls unlock when PostgreSQL has stopped, or has failed to start.
func run(ctx context.Context, d dataDir, unlock func() error) (*Server, error) {
	lifetime, stop := context.WithCancel(context.WithoutCancel(ctx))
	detach := context.AfterFunc(ctx, stop)
	c, err := startCluster(lifetime, d)
	if !detach() {
		if err == nil {
			_ = c.close(lifetime) // it has served nobody
		}
		err = ctx.Err() // any other error is only the interruption's echo
	}
	if err != nil {
		stop()
		return nil, errors.Join(d.explain(err), unlock())
	}

	s := &Server{url: c.database.ConnectionURL(), stop: stop, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		defer stop()
		<-c.database.Done()
		s.err = errors.Join(c.close(lifetime), unlock())
	}()
	return s, nil
}

// URL returns the database's address, with its password.
func (s *Server) URL() string { return s.url }

// Done is closed once PostgreSQL has died or been closed. It is not restarted.
func (s *Server) Done() <-chan struct{} { return s.done }

// Close stops PostgreSQL and frees the data directory. If it had died, the error says why.
func (s *Server) Close() error {
	s.stop()
	<-s.done
	return s.err
}

// serves reports whether the PostgreSQL at url is up and runs on d's cluster.
// A copy of a live data directory has the address of the original.
func serves(ctx context.Context, url string, d dataDir) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, err := pgconn.Connect(ctx, url)
	if err != nil {
		return false
	}
	defer conn.Close(ctx)
	result := conn.ExecParams(ctx, "SHOW data_directory", nil, nil, nil, nil).Read()
	return result.Err == nil && sameFile(string(result.Rows[0][0]), d.path(clusterDir))
}
