//go:build external

package examples_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/contract"
)

func TestGoClientPlaysEveryGame(t *testing.T) {
	program := filepath.Join(t.TempDir(), "play")
	build(t, "go", "go", "generate")
	build(t, "go", "go", "test")
	build(t, "go", "go", "build", "-o", program)

	api, err := contract.Load()
	if err != nil {
		t.Fatal(err)
	}
	server := apptest.Start(t)
	for name, example := range api.Spec().Paths.Value("/v1/encounters").Post.RequestBody.Value.Content["application/json"].Examples {
		t.Run(name, func(t *testing.T) {
			encounter, err := json.Marshal(example.Value.Value)
			if err != nil {
				t.Fatal(err)
			}
			output, err := run(t, server.Client, "bash", "-c", `"$0" <<<"$1"`, program, string(encounter))
			if actions := strings.Count("\n"+output, "\n> "); err != nil || actions <= 3 {
				t.Errorf("want a fight, got %d actions and %v:\n%s", actions, err, output)
			}
		})
	}
}
