// Package httpapi serves api/openapi.yaml. Its handlers implement the generated
// strict server, and turn each request into one call on a service.
package httpapi

import (
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/archive"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/feed"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/web"
)

// Config is what the API is built from.
type Config struct {
	Authenticator access.Authenticator
	Games         catalog.Catalog
	Encounters    *encounter.Service
	Campaigns     *campaign.Service
	Archives      *archive.Service
	Feeds         *feed.Hub
	Contract      *contract.Contract
	Log           *slog.Logger
	Registry      *prometheus.Registry
	// MetricsOwner is the one owner whose keys may read the metrics.
	MetricsOwner string
	// RateLimit is requests a second for each key or seat; 0 turns it off.
	RateLimit int
	// Origins may call from a browser; "*" is any.
	Origins []string
}

type server struct {
	Config
	// serving ends when the server starts to shut down.
	serving context.Context

	operations map[route]*operation
	limits     *rateLimits
	metrics    *metrics
	shares     shares

	metricsPage, tablePage, docsPage http.Handler
}

var _ oapi.StrictServerInterface = (*server)(nil)

// New returns the handler for every route. Its streams close when serving ends,
// so that a shutdown need not wait for them.
func New(serving context.Context, config Config) http.Handler {
	s := &server{
		Config: config, serving: serving,
		operations:  operationsOf(config.Contract.Spec()),
		limits:      newRateLimits(config.RateLimit),
		metrics:     newMetrics(config.Registry, config.Feeds),
		shares:      newShares(),
		metricsPage: promhttp.HandlerFor(config.Registry, promhttp.HandlerOpts{}),
	}
	notFound := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.fail(w, r, errNoRoute) })
	s.tablePage, s.docsPage = web.Table(notFound), web.Docs(notFound)

	router := chi.NewRouter()
	router.Use(s.observe, cors.Handler(cors.Options{
		AllowedOrigins: config.Origins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"Authorization", "Content-Type", "Cache-Control", "Idempotency-Key", "If-Match", "If-None-Match", "Last-Event-ID", "Prefer", requestIDHeader},
		ExposedHeaders: []string{"ETag", "Location", "Retry-After", "Idempotent-Replayed", "Preference-Applied", "Content-Disposition", requestIDHeader},
		MaxAge:         7200,
	}), middleware.GetHead)
	router.NotFound(notFound)
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) { s.refuseMethod(router, w, r) })
	router.Get("/", http.RedirectHandler("table", http.StatusFound).ServeHTTP)
	router.Get("/table/*", s.tablePage.ServeHTTP)
	router.Get("/client/*", s.tablePage.ServeHTTP)
	router.Get("/docs/*", s.docsPage.ServeHTTP)

	// What the contract's checks let through, the generated code can bind; this
	// is for any case in which the two differ.
	unbound := func(w http.ResponseWriter, r *http.Request, err error) { s.fail(w, r, fault.At("", "%v", err)) }
	strict := oapi.NewStrictHandlerWithOptions(s, nil, oapi.StrictHTTPServerOptions{
		RequestErrorHandlerFunc: unbound, ResponseErrorHandlerFunc: s.fail,
	})
	oapi.HandlerWithOptions(strict, oapi.ChiServerOptions{BaseRouter: router.With(s.admit), ErrorHandlerFunc: unbound})
	return router
}

var errNoRoute = fault.Refuse(fault.NotFound, "There is no such route; /docs lists them.")

var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

// routedAs returns the method whose route serves a request.
func routedAs(method string) string {
	if method == http.MethodHead {
		return http.MethodGet
	}
	return method
}

func (s *server) refuseMethod(router chi.Routes, w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range methods {
		if router.Match(chi.NewRouteContext(), routedAs(method), r.URL.Path) {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 { // chi also comes here for a method that it does not know
		s.fail(w, r, errNoRoute)
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	advice := ""
	if router.Match(chi.NewRouteContext(), http.MethodPost, r.URL.Path+"/commands") {
		advice = " To change an encounter, POST a command such as update_encounter to its /commands."
	}
	s.fail(w, r, fault.Refuse(methodNotAllowed, "This route takes %s.%s", strings.Join(allowed, " or "), advice))
}

// valueOf returns an optional parameter, or its zero value.
func valueOf[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

func pageRequest(after *string, limit *int) paging.Request {
	return paging.Request{After: valueOf(after), Limit: valueOf(limit)}
}
