package private

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"

	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

const (
	superuser = "postgres"
	// startTimeout leaves room for recovery after a crash.
	startTimeout = 5 * time.Minute
	stopTimeout  = 30 * time.Second
	retryPause   = 250 * time.Millisecond
)

// cluster is the PostgreSQL of a data directory whose lock is held.
type cluster struct {
	dir          dataDir
	installation system.Installation
	account      system.Account
	password     string
	database     *embedded.EmbeddedPostgres
}

// startCluster starts PostgreSQL, which runs until lifetime ends.
func startCluster(lifetime context.Context, d dataDir) (*cluster, error) {
	major, err := writtenBy(d)
	if err != nil {
		return nil, err
	}
	c := &cluster{dir: d}
	if c.account, err = system.AccountFor(d.path(clusterDir)); err != nil {
		return nil, err
	}
	if c.installation, err = system.Find(lifetime, c.account, major); err != nil {
		return nil, err
	}
	if err := admit(lifetime, c.account, d); err != nil {
		return nil, err
	}
	if major != system.AnyMajor && !c.account.CanReach(lifetime, d.path(clusterDir)) { // restored by root, say
		return nil, fmt.Errorf("the database does not belong to PostgreSQL's user: run `chown -R %d:%d %s`",
			c.account.UID, c.account.GID, shellQuote(d.path(clusterDir)))
	}
	if c.password, err = password(d, major == system.AnyMajor); err != nil {
		return nil, err
	}
	if err := c.stopOrphan(lifetime); err != nil {
		return nil, err
	}

	work, err := newWorkDir(d)
	if err != nil {
		return nil, err
	}
	config, err := c.configure(lifetime, work)
	if err == nil && major == system.AnyMajor {
		err = c.initialize(lifetime, config, work)
	}
	if err == nil {
		err = c.launch(lifetime, config.Storage(embedded.Storage{WorkDir: work, DataDir: d.path(clusterDir)}))
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(work))
	}
	// Only now is it certain that no earlier run still needs its files.
	removeWorkDirsExcept(d, work)
	return c, nil
}

// writtenBy returns the major version of the existing cluster, or
// [system.AnyMajor] if there is none yet.
func writtenBy(d dataDir) (int, error) {
	if entries, err := os.ReadDir(d.path(clusterDir)); errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return system.AnyMajor, nil
	}
	content, err := os.ReadFile(d.path(clusterDir, "PG_VERSION"))
	if errors.Is(err, fs.ErrPermission) {
		return 0, err
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(content)))
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s is not a PostgreSQL database, as it has no valid PG_VERSION: "+
			"restore it from a backup, or move it away to start afresh", d.path(clusterDir))
	}
	return major, nil
}

func password(d dataDir, isNew bool) (string, error) {
	if isNew {
		return d.secret(passwordFile, rand.Text)
	}
	stored, err := d.readSecret(passwordFile)
	if errors.Is(err, fs.ErrNotExist) || err == nil && stored == "" {
		return "", fmt.Errorf("the database's password is missing: restore %s from a backup, or set one with "+
			"`postgres --single -D %s` (ALTER ROLE %s PASSWORD '...') and write it in that file",
			d.path(passwordFile), d.path(clusterDir), superuser)
	}
	return stored, err
}

func (c *cluster) configure(ctx context.Context, work string) (embedded.Config, error) {
	supervisor, err := findSupervisor(ctx)
	if err != nil {
		return embedded.Config{}, err
	}
	config := embedded.DefaultConfig().
		Version(embedded.PostgresVersion(fmt.Sprintf("%d.0", c.installation.Major))).
		Provider(embedded.LocalProvider(c.installation.Dir)).
		Supervisor(supervisor).
		Port(0).Username(superuser).Password(c.password).
		StartTimeout(startTimeout).StopTimeout(stopTimeout).
		Environment("LC_ALL=C"). // launch reads PostgreSQL's messages
		StartParameters(map[string]string{"fsync": "on", "synchronous_commit": "on", "log_checkpoints": "off"})
	if c.account.IsCurrent() {
		return config, nil
	}
	return runAs(ctx, config, c.account, c.installation, work)
}

// initialize makes the cluster aside and moves it into place, so that an
// interrupted first start leaves no half-made one.
func (c *cluster) initialize(ctx context.Context, config embedded.Config, work string) error {
	// The library has no other way to stop between initdb and starting.
	errInitialized := errors.New("initialized")
	halt := func(context.Context, embedded.InstanceInfo) (func(context.Context) error, error) {
		return nil, errInitialized
	}
	draft := filepath.Join(work, "new")
	config = config.Storage(embedded.Storage{WorkDir: work, DataDir: draft}).
		Hooks(embedded.Hooks{BeforeStart: []embedded.Hook{halt}})
	if err := embedded.NewDatabase(config).StartContext(ctx); !errors.Is(err, errInitialized) {
		return err
	}
	// This removes only an empty folder, which os.Rename would refuse to replace.
	if err := removeIfPresent(c.dir.path(clusterDir)); err != nil {
		return err
	}
	if err := os.Rename(draft, c.dir.path(clusterDir)); err != nil {
		return err
	}
	return c.dir.sync()
}

// launch starts PostgreSQL, waiting out one that is still shutting down after
// its server was killed. PostgreSQL itself is the judge of that.
func (c *cluster) launch(lifetime context.Context, config embedded.Config) error {
	c.database = embedded.NewDatabase(config)
	for deadline := time.Now().Add(stopTimeout); ; {
		err := c.database.StartContext(lifetime)
		if err == nil {
			return nil
		}
		log := c.database.Logs()
		if !strings.Contains(log, `lock file "postmaster.pid"`) && !strings.Contains(log, "pre-existing shared memory block") {
			return fmt.Errorf("PostgreSQL did not start: %w", err)
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("another PostgreSQL seems to use %s: stop it, or if none is running, delete postmaster.pid there: %w",
				c.dir.path(clusterDir), err)
		}
		if err := pause(lifetime, retryPause); err != nil {
			return err
		}
	}
}

// close stops PostgreSQL if it still runs, and reports any unclean end.
func (c *cluster) close(ctx context.Context) error {
	_ = c.database.Close() // Err repeats this error, or has an earlier one
	err := c.database.Err()
	if err != nil {
		err = errors.Join(c.dir.explain(fmt.Errorf("the private PostgreSQL stopped: %w", err)), c.stopOrphan(context.WithoutCancel(ctx)))
	}
	return errors.Join(err, os.RemoveAll(c.dir.path(workDir)))
}

// stopOrphan stops a PostgreSQL whose supervisor was killed.
func (c *cluster) stopOrphan(ctx context.Context) error {
	const portLine = 3
	content, _ := os.ReadFile(c.dir.path(clusterDir, "postmaster.pid")) // absent after a clean stop
	lines := strings.Split(string(content), "\n")
	if len(lines) <= portLine {
		return nil
	}
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(superuser, c.password),
		Host: net.JoinHostPort("127.0.0.1", lines[portLine]), Path: "postgres", RawQuery: "sslmode=disable",
	}
	// The file's process id may be a stranger's by now, unless the cluster answers.
	if !serves(ctx, address.String(), c.dir) {
		return nil
	}
	stop := c.account.Command(ctx, c.installation.Program("pg_ctl"), "stop", "--mode=fast", "--pgdata", c.dir.path(clusterDir))
	if output, err := stop.CombinedOutput(); err != nil && serves(ctx, address.String(), c.dir) {
		return fmt.Errorf("an earlier PostgreSQL (process %s) is still running: stop it: %w: %s", lines[0], err, output)
	}
	return nil
}
