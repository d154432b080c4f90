package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

type environment map[string]string

func (e environment) get(name string) string { return e[name] }

func TestFlagsWinOverTheEnvironmentWhereverTheyStand(t *testing.T) {
	env := environment{
		"CLINCH_ADDR": "127.0.0.1:1", "CLINCH_RATE_LIMIT": " 7\r", "CLINCH_LOG_LEVEL": "warn", "CLINCH_MIGRATE": "false",
		"CLINCH_CORS_ORIGINS": "https://a.example/, https://b.example", "CLINCH_API_KEY": "sixteen-or-longer\n",
	}
	got, words, err := readSettings([]string{"keys", "--addr=127.0.0.1:2", "create", "club", "-data-dir", "here"}, env.get, io.Discard)
	want := settings{
		addr: "127.0.0.1:2", dataDir: "here", origins: env["CLINCH_CORS_ORIGINS"], rateLimit: 7, logLevel: slog.LevelWarn, apiKey: "sixteen-or-longer",
	}
	if got != want || err != nil || !slices.Equal(words, []string{"keys", "create", "club"}) {
		t.Errorf("got %+v, %q, %v", got, words, err)
	}
	if origins := got.allowedOrigins(); !slices.Equal(origins, []string{"https://a.example", "https://b.example"}) {
		t.Errorf("the origins are %q", origins)
	}
}

func TestALeadingZeroDoesNotMakeANumberOctal(t *testing.T) {
	env := environment{"CLINCH_RATE_LIMIT": "0100", "CLINCH_QUOTA_ENCOUNTERS": "0100", "CLINCH_RETENTION_DAYS": "0100"}
	s, _, err := readSettings([]string{"-quota-campaigns", "0100"}, env.get, io.Discard)
	if got := [4]int{s.rateLimit, s.quota.Encounters, s.quota.Campaigns, s.retentionDays}; got != [4]int{100, 100, 100, 100} || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestMistakesSayWhatToDo(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() { // takes the port, and hangs up on everyone
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	taken, file := listener.Addr().String(), filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	const secret = "hunter2"
	for _, c := range []struct{ args, name, value, advice string }{
		{"", "CLINCH_ADDR", taken, "choose another port"},
		{"", "CLINCH_ADDR", "8080", "such as 127.0.0.1:8080"},
		{"healthcheck", "CLINCH_ADDR", "8080", "such as 127.0.0.1:8080"},
		{"healthcheck", "CLINCH_ADDR", "http://" + taken, "such as 127.0.0.1:8080"},
		{"healthcheck", "CLINCH_ADDR", taken, "start one"},
		{"", "CLINCH_DATA_DIR", file, "a folder that you can write to"},
		{"", "CLINCH_RATE_LIMIT", "fast", "requests a second"},
		{"", "CLINCH_RATE_LIMIT", "-1", "0 for none"},
		{"", "CLINCH_QUOTA_ENCOUNTERS", "-1", "0 for no limit"},
		{"", "CLINCH_QUOTA_BYTES", "lots", "such as 500MB"},
		{"", "CLINCH_RETENTION_DAYS", "30d", "whole days"},
		{"", "CLINCH_RETENTION_DAYS", "-1", "0 to keep everything"},
		{"", "CLINCH_MIGRATE", "no", "true or false"},
		{"", "CLINCH_LOG_LEVEL", "loud", "debug, info, warn or error"},
		{"", "CLINCH_CORS_ORIGINS", "table.example", "https://table.example"},
		{"", "CLINCH_CORS_ORIGINS", "https://table.example/play", "no path"},
		{"", "CLINCH_CORS_ORIGINS", ",", "give *"},
		{"", "CLINCH_API_KEY", secret, "16 characters"},
		{"", "DATABASE_URL", "postgres://me:" + secret + "@" + taken + "/clinch", "check that it is running"},
		{"", "DATABASE_URL", "postgres://me:" + secret + "%@" + taken + "/clinch", "percent-encode"},
		{"-port 80", "", "", "clinch -help"},
		{"keys create", "", "", "clinch -help"},
		{"keys create a\x00b", "", "", "1 to 100 characters"},
	} {
		env := environment{"CLINCH_ADDR": "127.0.0.1:0", "CLINCH_DATA_DIR": file}
		env[c.name] = c.value
		err := run(t.Context(), strings.Fields(c.args), env.get, io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), c.advice) || strings.Contains(err.Error(), secret) {
			t.Errorf("%s=%s clinch %s: got %v, want advice with %q", c.name, c.value, c.args, err, c.advice)
		}
	}
}

func TestStoppingWhileStartingIsNoFailure(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		if conn, err := silent.Accept(); err == nil {
			stop()
			<-t.Context().Done()
			_ = conn.Close()
		}
	}()
	defer stop()
	env := environment{"CLINCH_ADDR": "127.0.0.1:0", "DATABASE_URL": "postgres://" + silent.Addr().String() + "?sslmode=disable"}
	if err := run(ctx, nil, env.get, io.Discard, io.Discard); err != nil {
		t.Error(err)
	}
}

func TestEverySettingIsInTheHelpAndTheManual(t *testing.T) {
	var names []string
	var help strings.Builder
	getenv := func(name string) string {
		names = append(names, name)
		return ""
	}
	if _, _, err := readSettings(nil, getenv, io.Discard); err != nil {
		t.Fatal(err)
	}
	if err := run(t.Context(), []string{"help"}, environment{}.get, &help, io.Discard); !errors.Is(err, flag.ErrHelp) {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../docs/operations.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		asFlag := "-" + strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(name, "CLINCH_")), "_", "-")
		if !regexp.MustCompile(`(?m)^  (` + name + `|` + asFlag + `)\s`).MatchString(help.String()) {
			t.Errorf("the help lacks %s", name)
		}
		if !strings.Contains(string(manual), "| `"+name+"` |") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestBaseURLIsOneThatThisMachineReaches(t *testing.T) {
	for addr, want := range map[string]string{
		":80": "http://127.0.0.1:80", "0.0.0.0:80": "http://127.0.0.1:80", "[::]:80": "http://127.0.0.1:80",
		"[::1]:80": "http://[::1]:80", "localhost:80": "http://localhost:80",
	} {
		if got := baseURL(addr); got != want {
			t.Errorf("%s: got %s, want %s", addr, got, want)
		}
	}
}
