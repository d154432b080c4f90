// Package app joins the layers into a server, for the program and its tests.
package app

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/archive"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/feed"
	"github.com/clinch-rpg/clinch/internal/httpapi"
	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/rules"
)

// App is one replica of the service.
type App struct {
	Store *postgres.Store
	Log   *slog.Logger
	// APIKey, if set, is a key of the default owner that is never stored.
	APIKey    string
	RateLimit int
	Origins   []string
	// MetricsOwner, if set, takes the default owner's place as the one whose keys may read the metrics.
	MetricsOwner string
	Quota        quota.Limits
	// RetentionDays, unless 0, is how long an encounter is kept after its end.
	RetentionDays int
}

const shutdownTimeout = 25 * time.Second

// Serve answers on listener until ctx ends, and then finishes the requests in flight.
func (a App) Serve(ctx context.Context, listener net.Listener) error {
	api, err := contract.Load()
	if err != nil {
		return err
	}
	games := catalog.Catalog{Rulesets: rules.All, Schemas: api}
	authenticator := access.NewAuthenticator(a.Store, a.APIKey)
	feeds := &feed.Hub{Store: a.Store, Authenticator: authenticator, Log: a.Log}
	encounters := encounter.New(encounter.Config{Store: a.Store, Games: games, Observer: feeds, Quota: a.Quota})
	campaigns := &campaign.Service{Store: a.Store, Games: games, Quota: a.Quota, DeleteEncounter: encounters.Delete, Changed: feeds.Changed}
	feeds.Encounters, feeds.Campaigns = encounters, campaigns
	archives := &archive.Service{Encounters: encounters, Receipts: a.Store, Games: games}

	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { feeds.Run(ctx) })
	background.Go(func() { encounters.AnswerLapsed(ctx, a.Log) })
	if a.RetentionDays > 0 {
		background.Go(func() { encounters.RemoveExpired(ctx, a.RetentionDays, a.Log) })
	}
	background.Go(func() { a.Store.KeepReceiptsSwept(ctx) })

	server := &http.Server{
		Handler: httpapi.New(ctx, httpapi.Config{
			Authenticator: authenticator, Games: games, Encounters: encounters, Campaigns: campaigns, Archives: archives, Feeds: feeds,
			Contract: api, Log: a.Log, Registry: newRegistry(a.Store), RateLimit: a.RateLimit, Origins: a.Origins,
			MetricsOwner: cmp.Or(a.MetricsOwner, access.DefaultOwner),
		}),
		ErrorLog:          slog.NewLogLogger(a.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		// Streams and imports extend these for themselves.
		ReadTimeout:  httpapi.RequestTimeout,
		WriteTimeout: httpapi.RequestTimeout + 10*time.Second,
	}
	failed := make(chan error, 1)
	background.Go(func() { failed <- server.Serve(listener) })
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(finishing); err != nil {
		_ = server.Close()
		return fmt.Errorf("some requests were cut off after %s: %w", shutdownTimeout, err)
	}
	return nil
}
