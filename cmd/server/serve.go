package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"syscall"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/postgres/private"
)

func (p *program) serve(ctx context.Context) (err error) {
	// Listening comes first: it is the quickest thing to find wrong.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use; stop what is listening there, or choose another port, as in CLINCH_ADDR=127.0.0.1:8081", p.addr)
	} else if err != nil {
		return fmt.Errorf("cannot listen on %s; set CLINCH_ADDR to a host and port of this machine, such as 127.0.0.1:8080: %w", p.addr, err)
	}
	defer func() { _ = listener.Close() }()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	url := p.databaseURL
	if url == "" {
		if err := p.findDataDir(); err != nil {
			return err
		}
		database, startErr := private.Start(ctx, p.dataDir)
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, database.Close()) }()
		go func() {
			<-database.Done() // nothing restarts it, so there is no point in going on
			stop()
		}()
		url = database.URL()
	}

	store, err := p.openStore(ctx, url, p.migrate)
	if err != nil {
		return err
	}
	defer store.Close()
	if err := p.greet(ctx, store, baseURL(listener.Addr().String())); err != nil {
		return err
	}
	p.log.InfoContext(ctx, "serving", "addr", listener.Addr().String(), "version", version)
	return app.App{
		Store: store, Log: p.log, APIKey: p.apiKey, RateLimit: p.rateLimit, Origins: p.allowedOrigins(), MetricsOwner: p.metricsOwner,
		Quota: p.quota, RetentionDays: p.retentionDays,
	}.Serve(ctx, listener)
}

// greet tells a person how to begin. It goes to standard output, not to the log.
func (p *program) greet(ctx context.Context, store *postgres.Store, base string) error {
	key, err := p.firstKey(ctx, store)
	if err != nil {
		return err
	}
	keys, err := store.Keys(ctx)
	if err != nil {
		return fmt.Errorf("cannot read the API keys: %w", err)
	}
	table := base + "/table"
	if key != "" {
		table += "#key=" + key
	}
	p.printf("Clinch %s is serving at %s\n\n  Play:      %s\n  API docs:  %s/docs\n", version, base, table, base)
	if p.databaseURL == "" {
		p.printf("  Data:      %s\n", p.dataDir)
	}
	switch {
	case key != "":
		p.printf("  API key:   %s\n", key)
	case p.apiKey != "":
		key = "$CLINCH_API_KEY"
	case slices.ContainsFunc(keys, func(k access.Key) bool { return k.RevokedAt == nil }):
		key = "$KEY"
	default:
		p.printf("\nThere is no API key yet. Make one with: clinch keys create OWNER\nor start again with CLINCH_API_KEY set.\n\n")
		return nil
	}
	p.printf("\nTry:\n  curl %s/v1/encounters -H \"Authorization: Bearer %s\" -d '{\"ruleset\": \"perils\", \"options\": {\"figures\": \"approximate\"}}'\n\n", base, key)
	return nil
}

// firstKey returns the key that is kept beside a private database, making it on
// the first start. It is empty when there is none to show, or it is revoked.
func (p *program) firstKey(ctx context.Context, store *postgres.Store) (string, error) {
	if p.databaseURL != "" || p.apiKey != "" {
		return "", nil
	}
	key, err := private.DefaultKey(p.dataDir, access.NewKey)
	if err != nil {
		return "", err
	}
	if err := store.AddKey(ctx, access.DefaultOwner, key); err != nil {
		return "", err
	}
	if _, err = store.Caller(ctx, access.HashToken(key)); errors.Is(err, fault.ErrMissing) {
		return "", nil
	}
	return key, err
}

// baseURL returns the URL at which this machine reaches a listening address.
func baseURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
