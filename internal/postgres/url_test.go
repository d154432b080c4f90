package postgres

import (
	"log/slog"
	"strings"
	"testing"
)

func TestToolURLKeepsOnlyWhatPostgreSQLsToolsAccept(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"postgres://me:a%3Fb@db/clinch":                                       "postgres://me:a%3Fb@db/clinch",
		"postgres://db/clinch?pool_max_conns=4":                               "postgres://db/clinch",
		"postgresql://db/clinch?pool_max_conns=4&sslmode=disable":             "postgresql://db/clinch?sslmode=disable",
		"postgres://db/clinch?options=-c%20a%3Db&search_path=x&port=1":        "postgres://db/clinch?options=-c%20a%3Db&port=1",
		"postgres://db?default_query_exec_mode=exec&application_name=table":   "postgres://db?application_name=table",
		`host=db pool_max_conns = 4 password='a pool_max_conns=\' b' user=me`: `host=db password='a pool_max_conns=\' b' user=me`,
	} {
		if got, err := ToolURL(url); got != want || err != nil {
			t.Errorf("%s: got %s, %v", url, got, err)
		}
	}
}

func TestAVariableThatSpoilsAURLIsNamed(t *testing.T) {
	t.Setenv("PGSERVICE", "missing")
	_, err := Open(t.Context(), "postgres://127.0.0.1/clinch", slog.New(slog.DiscardHandler))
	if err == nil || !strings.Contains(err.Error(), "PGSERVICE") {
		t.Errorf("got %v", err)
	}
}
