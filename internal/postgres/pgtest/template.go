package pgtest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// initdb takes a second, and a copy of its work a tenth of that. So the first new
// cluster of each build of PostgreSQL is kept in the user's cache.

// templateDir returns "" if there is no cache.
func templateDir(postgres string) string {
	cache, err := os.UserCacheDir()
	build, statErr := os.Stat(postgres)
	if err != nil || statErr != nil {
		return ""
	}
	return filepath.Join(cache, "clinch-pgtest", fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, postgres, build.ModTime()))))
}

// fill makes the cluster's files, and returns its password.
func (s *server) fill(ctx context.Context, template string) (password string, err error) {
	passwordFile := filepath.Join(s.dir, "password")
	if _, err := os.Stat(template); err == nil {
		if err := errors.Join(os.CopyFS(s.dir, os.DirFS(template)), s.ownAll(), os.Chmod(filepath.Join(s.dir, "data"), 0o700)); err != nil { //nolint:gosec // a folder
			return "", fmt.Errorf("copy %s, which may be deleted: %w", template, err)
		}
		stored, err := os.ReadFile(passwordFile)
		return string(stored), err
	}
	password = rand.Text()
	if err := errors.Join(os.WriteFile(passwordFile, []byte(password), 0o600), s.ownAll()); err != nil {
		return "", err
	}
	err = s.run(ctx, "initdb", "--no-sync", "--username=postgres", "--pwfile="+passwordFile, "--auth=scram-sha-256", "--locale=C", "--encoding=UTF8")
	if err == nil && template != "" {
		s.keepAs(template, password)
	}
	return password, err
}

// keepAs may fail, as when another test binary gets there first.
func (s *server) keepAs(template, password string) {
	_ = os.MkdirAll(filepath.Dir(template), 0o700)
	draft, err := os.MkdirTemp(filepath.Dir(template), "draft-")
	if err != nil {
		return
	}
	defer os.RemoveAll(draft)
	if errors.Join(os.CopyFS(filepath.Join(draft, "data"), os.DirFS(filepath.Join(s.dir, "data"))),
		os.WriteFile(filepath.Join(draft, "password"), []byte(password), 0o600)) == nil {
		_ = os.Rename(draft, template)
	}
}

// ownAll gives the cluster's folder to PostgreSQL's account.
func (s *server) ownAll() error {
	return filepath.WalkDir(s.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		return s.account.Own(path)
	})
}
