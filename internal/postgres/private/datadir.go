package private

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// What a data directory holds.
const (
	clusterDir     = "postgres"          // the database itself
	passwordFile   = "postgres-password" // its password
	keyFile        = "api-key"           // the default API key
	connectionFile = "postgres-url"      // its address, while a server runs
	workDir        = "postgres-run"      // its log and temporary files, while it runs
	serverLock     = "server.lock"       // held by a server
	dataLock       = "postgres.lock"     // held by whoever runs PostgreSQL
)

// DefaultDir returns the data directory that the system's convention suggests.
// Root's is a system folder, since PostgreSQL's user cannot enter root's home.
func DefaultDir() (string, error) {
	return defaultDir(runtime.GOOS, os.Geteuid(), os.Getenv)
}

func defaultDir(goos string, uid int, getenv func(string) string) (string, error) {
	switch home, xdg := getenv("HOME"), getenv("XDG_DATA_HOME"); {
	case uid == 0 && goos == "darwin":
		return "/Library/Application Support/clinch", nil
	case uid == 0:
		return "/var/lib/clinch", nil
	case filepath.IsAbs(xdg):
		return filepath.Join(xdg, "clinch"), nil
	case home == "":
		return "", errors.New("there is no home folder to keep data in: set CLINCH_DATA_DIR")
	case goos == "darwin":
		return filepath.Join(home, "Library", "Application Support", "clinch"), nil
	default:
		return filepath.Join(home, ".local", "share", "clinch"), nil
	}
}

// DefaultKey returns the API key kept in the data directory, and stores a
// generated one on first use.
func DefaultKey(dir string, generate func() string) (string, error) {
	d, err := openDataDir(dir)
	if err != nil {
		return "", err
	}
	key, err := d.secret(keyFile, generate)
	if err != nil {
		return "", d.explain(err)
	}
	if key == "" {
		return "", fmt.Errorf("%s is empty: put a key in it, or delete it to get a new one", d.path(keyFile))
	}
	return key, nil
}

// ForgetDefaultKey deletes the key that [DefaultKey] keeps, if there is one.
func ForgetDefaultKey(dir string) error { return removeIfPresent(filepath.Join(dir, keyFile)) }

// dataDir is the absolute path of a data directory that exists.
type dataDir string

func openDataDir(dir string) (dataDir, error) {
	if dir == "" {
		return "", errors.New("no data directory was named: set CLINCH_DATA_DIR")
	}
	forgetPGVariables()
	if os.Geteuid() == 0 {
		// PostgreSQL's user must pass through the folders and run the programs
		// that the library makes as root. Every secret has a mode of its own.
		syscall.Umask(0o022)
	}
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(dir), 0o755) //nolint:gosec // PostgreSQL's user must pass through.
	}
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if errors.Is(err, syscall.ENOSPC) {
		return "", dataDir(dir).explain(err)
	} else if err != nil {
		return "", fmt.Errorf("cannot make the data directory (%w): set CLINCH_DATA_DIR to a folder that you can write to", err)
	}
	return dataDir(dir), nil
}

func (d dataDir) path(names ...string) string {
	return filepath.Join(string(d), filepath.Join(names...))
}

// explain names the data directory in an error, with a remedy if there is one.
func (d dataDir) explain(err error) error {
	if d.isFull(err) {
		return fmt.Errorf("the disk is full: free 100 MB or more where %s is, and start again; delete nothing inside it\n%w", d, err)
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return fmt.Errorf("data directory %s: %w: run as its owner, or set CLINCH_DATA_DIR to a folder that you can write to", d, err)
	}
	return fmt.Errorf("data directory %s: %w", d, err)
}

// secret reads a secret, first making it if there is none. Of several processes
// that race to make it, all get the winner's.
func (d dataDir) secret(name string, generate func() string) (string, error) {
	if value, err := d.readSecret(name); !errors.Is(err, fs.ErrNotExist) {
		return value, err
	}
	// A link, unlike a rename, never replaces a file.
	if err := d.writeSecret(name, generate(), os.Link); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return d.readSecret(name)
}

// readSecret ignores what an editor may add: white space and a byte order mark.
func (d dataDir) readSecret(name string) (string, error) {
	content, err := os.ReadFile(d.path(name))
	return strings.TrimSpace(strings.TrimPrefix(string(content), "\ufeff")), err
}

// writeSecret durably writes a file of mode 0600, which appears whole or not at
// all: place moves it from its temporary name.
func (d dataDir) writeSecret(name, value string, place func(from, to string) error) error {
	draft, err := os.CreateTemp(string(d), "."+name+"-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(value + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := place(draft.Name(), d.path(name)); err != nil {
		return err
	}
	return d.sync()
}

// sync makes the directory's entries outlast a power cut.
func (d dataDir) sync() error {
	dir, err := os.Open(string(d))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

var errLocked = errors.New("another clinch command is still using it: let that finish, or stop it")

// waitForLock locks a file until it is closed or this process dies.
func waitForLock(ctx context.Context, path string, patience time.Duration) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(patience); err == nil; {
		switch err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
		case err == nil:
			return file, nil
		case !errors.Is(err, syscall.EWOULDBLOCK):
			err = fmt.Errorf("lock %s: %w", path, err)
		case time.Now().After(deadline):
			err = errLocked
		default:
			err = pause(ctx, pollInterval)
		}
	}
	return nil, errors.Join(err, file.Close())
}

func pause(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
