//go:build external

// Package examples_test runs each example against a real server.
package examples_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestScripts(t *testing.T) {
	server := apptest.Start(t)
	for _, script := range []string{"perils.sh", "vampire.sh"} {
		t.Run(script, func(t *testing.T) {
			if output, err := run(t, server.Client, "./"+script); err != nil || !strings.Contains(output, "== Round 2 ==") {
				t.Errorf("want success and a transcript, got %v:\n%s", err, output)
			}
			if output, err := run(t, server.As("wrong"), "./"+script); err == nil || !strings.Contains(output, "unauthorized") {
				t.Errorf("with a wrong key, want a failure that says so, got %v:\n%s", err, output)
			}
		})
	}
}

func TestCommandsInTheDocs(t *testing.T) {
	server := apptest.Start(t)
	shellBlock := regexp.MustCompile("(?s)```sh\n(.*?)```")
	printedBlock := regexp.MustCompile("(?s)it prints:\n\n```json\n(.*?)```")
	for _, page := range []string{"api.md", "campaigns.md", "integrating.md"} {
		t.Run(page, func(t *testing.T) {
			text, err := os.ReadFile("../docs/" + page)
			if err != nil {
				t.Fatal(err)
			}
			var script strings.Builder
			for _, block := range shellBlock.FindAllSubmatch(text, -1) {
				script.Write(block[1])
			}
			output, err := run(t, server.Client, "bash", "-euo", "pipefail", "-c", script.String())
			// jq prints null for a field that is not there.
			if err != nil || !strings.Contains(output, "takes hold") || strings.Contains(output, "null") {
				t.Errorf("want success, a hold and no null, got %v:\n%s", err, output)
			}
			for _, block := range printedBlock.FindAllStringSubmatch(string(text), -1) {
				if !strings.Contains(output, block[1]) {
					t.Errorf("the page promises %s, but prints:\n%s", block[1], output)
				}
			}
		})
	}
}

func run(t *testing.T, client apptest.Client, program string, args ...string) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "CLINCH_URL="+client.URL, "CLINCH_API_KEY="+client.Token)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// build runs one step of building an example, in dir.
func build(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}
