package main

import (
	"context"
	"errors"

	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/postgres/private"
)

func (p *program) findDataDir() (err error) {
	if p.dataDir == "" {
		p.dataDir, err = private.DefaultDir()
	}
	return err
}

func (p *program) openStore(ctx context.Context, url string, migrate bool) (*postgres.Store, error) {
	store, err := postgres.Open(ctx, url, p.log)
	if err != nil {
		return nil, err
	}
	if migrate {
		err = store.Migrate(ctx)
	} else {
		err = store.CheckSchema(ctx)
	}
	if err != nil {
		store.Close()
		return nil, err
	}
	return store, nil
}

// withStore runs a subcommand on the database, whether or not a server is using it.
func (p *program) withStore(ctx context.Context, migrate bool, do func(*postgres.Store) error) (err error) {
	url := p.databaseURL
	if url == "" {
		if err := p.findDataDir(); err != nil {
			return err
		}
		var release func() error
		if url, release, err = private.Connect(ctx, p.dataDir); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, release()) }()
	}
	store, err := p.openStore(ctx, url, migrate)
	if err != nil {
		return err
	}
	defer store.Close()
	return do(store)
}

func (p *program) migrateOnly(ctx context.Context) error {
	return p.withStore(ctx, true, func(*postgres.Store) error {
		p.printf("The schema is at version %d.\n", postgres.SchemaVersion)
		return nil
	})
}

// printDatabaseURL prints the address that pg_dump and psql need.
func (p *program) printDatabaseURL(ctx context.Context) (err error) {
	var url string
	if p.databaseURL != "" {
		url, err = postgres.ToolURL(p.databaseURL)
	} else if err = p.findDataDir(); err == nil {
		url, err = private.URL(ctx, p.dataDir)
	}
	if err == nil {
		p.printf("%s\n", url)
	}
	return err
}
