package e2e

import (
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestMetricsAreTheDefaultOwnersAlone(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	want(t, "for the default owner", server.Send(http.MethodGet, "/metrics", "").Status, http.StatusOK)
	want(t, "for another", server.Owner("club").Send(http.MethodGet, "/metrics", "").Status, http.StatusForbidden)
}

func TestMetricsCanBeKeptToTheOperator(t *testing.T) {
	t.Parallel()
	clinch := on(apptest.Database(t)).With("CLINCH_METRICS_OWNER=operator")
	client := clientOf(t, clinch.Start(t))
	for token, status := range map[string]int{
		succeed(t, clinch, "keys", "create", "operator"): http.StatusOK,
		client.Token:                          http.StatusForbidden,
		client.Create(brawl).Seat("gm").Token: http.StatusForbidden,
		"":                                    http.StatusUnauthorized,
	} {
		want(t, "the metrics, for "+token, client.As(token).Send(http.MethodGet, "/metrics", "").Status, status)
	}
}
