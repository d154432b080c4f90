package httpapi

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"runtime/debug"
	"time"
)

const requestIDHeader = "X-Request-Id"

var usableRequestID = regexp.MustCompile(`^[\w.:-]{1,64}$`)

// observe gives each request an id, a log line and metrics, and contains panics.
func (s *server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{ResponseWriter: w, id: r.Header.Get(requestIDHeader), operation: &operation{id: "other"}, shares: &s.shares}
		if !usableRequestID.MatchString(c.id) {
			c.id = rand.Text()
		}
		w.Header().Set(requestIDHeader, c.id)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r = r.WithContext(context.WithValue(r.Context(), callKey{}, c))
		start := time.Now()
		defer func() {
			cause := recover()
			if cause != nil && cause != http.ErrAbortHandler { //nolint:errorlint // a panic's value, never wrapped
				s.fail(c, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
			s.record(r, c, time.Since(start))
			if cause == http.ErrAbortHandler { //nolint:errorlint // as above
				panic(cause)
			}
		}()
		next.ServeHTTP(c, r)
	})
}

const maxLoggedPath = 200

func (s *server) record(r *http.Request, c *call, took time.Duration) {
	s.metrics.request(c, took)
	level := slog.LevelInfo
	if c.operation.isProbe() && c.status == http.StatusOK {
		level = slog.LevelDebug
	}
	// The query is left out, because a stream's can hold a token.
	attrs := []slog.Attr{
		slog.String("request_id", c.id),
		slog.String("method", r.Method[:min(len(r.Method), maxLoggedPath)]),
		slog.String("path", r.URL.Path[:min(len(r.URL.Path), maxLoggedPath)]),
		slog.Int("status", c.status),
		slog.Float64("ms", float64(took.Microseconds())/1000),
	}
	if c.code != "" {
		attrs = append(attrs, slog.String("code", string(c.code)))
	}
	s.Log.LogAttrs(r.Context(), level, "request", attrs...)
}
