// Command clinch serves the Clinch API. Run it with -help for its subcommands
// and settings.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// version is set when a release is built.
var version = "dev"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	err := run(ctx, os.Args[1:], os.Getenv, os.Stdout, os.Stderr)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "clinch:", err)
	if errors.Is(err, errUsage) {
		os.Exit(2)
	}
	os.Exit(1)
}

var errUsage = errors.New("run clinch -help for usage")

const usage = `Clinch referees grappling in tabletop role-playing games.

Usage:
  clinch [flags]                serve the API
  clinch migrate                bring the database's schema up to date
  clinch database-url           print the database's address, for pg_dump or psql
  clinch keys create OWNER      print a new API key
  clinch keys list              list API keys
  clinch keys revoke ID         revoke an API key, by its id or the key itself
  clinch owners list            list owners, with what each has stored
  clinch owners purge OWNER     delete everything of an owner's, after asking
  clinch healthcheck            exit with 0 if the server at -addr is ready
  clinch verify ARCHIVE.json    check an export's dice against their commitment
  clinch version

Secrets, which have no flag:
  DATABASE_URL      the PostgreSQL to use; without it, a private one runs in -data-dir
  CLINCH_API_KEY    a key of the default owner, 16 characters or more; never stored

Flags, each also an environment variable (-data-dir is CLINCH_DATA_DIR):
`

// program is one run of clinch.
type program struct {
	settings
	out io.Writer
	log *slog.Logger
}

func run(ctx context.Context, args []string, getenv func(string) string, stdout, stderr io.Writer) error {
	settings, words, err := readSettings(args, getenv, stdout)
	if err != nil {
		return err
	}
	p := &program{settings, stdout, slog.New(slog.NewJSONHandler(stderr, &slog.HandlerOptions{Level: settings.logLevel}))}
	is := func(argumentCount int, command ...string) bool {
		return len(words) == len(command)+argumentCount && slices.Equal(words[:len(command)], command)
	}
	switch {
	case is(0), is(0, "serve"):
		if err := p.serve(ctx); ctx.Err() == nil || !errors.Is(err, context.Canceled) {
			return err
		}
		return nil // told to stop while still starting
	case is(0, "migrate"):
		return p.migrateOnly(ctx)
	case is(0, "database-url"):
		return p.printDatabaseURL(ctx)
	case is(1, "keys", "create"):
		return p.createKey(ctx, words[2])
	case is(0, "keys", "list"):
		return p.listKeys(ctx)
	case is(1, "keys", "revoke"):
		return p.revokeKey(ctx, words[2])
	case is(0, "owners", "list"):
		return p.listOwners(ctx)
	case is(1, "owners", "purge"):
		return p.purgeOwner(ctx, words[2])
	case is(0, "healthcheck"):
		return p.healthcheck(ctx)
	case is(1, "verify"):
		return p.verify(words[1])
	case is(0, "version"):
		p.printf("clinch %s\n", version)
		return nil
	case is(0, "help"):
		return run(ctx, []string{"-help"}, getenv, stdout, stderr)
	}
	return fmt.Errorf("%q is not a whole subcommand; %w", strings.Join(words, " "), errUsage)
}

func (p *program) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(p.out, format, args...)
}
