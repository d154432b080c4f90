package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/quota"
)

const (
	minKeyLength     = 16
	maxRetentionDays = 36_500
)

type settings struct {
	addr, dataDir, origins string
	metricsOwner           string
	rateLimit              int
	quota                  quota.Limits
	retentionDays          int
	migrate                bool
	logLevel               slog.Level

	databaseURL, apiKey string
}

// decimal is a flag's whole number. IntVar would read 030 as 24.
type decimal int

func (d *decimal) String() string { return strconv.Itoa(int(*d)) }

func (d *decimal) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("not a whole number")
	}
	*d = decimal(n)
	return nil
}

// readSettings returns the settings, and the arguments that are not flags. A
// flag, wherever it stands, wins over its environment variable.
func readSettings(args []string, getenv func(string) string, help io.Writer) (s settings, words []string, err error) {
	flags := flag.NewFlagSet("clinch", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.addr, "addr", "127.0.0.1:8080", "the `host:port` to listen on")
	flags.StringVar(&s.dataDir, "data-dir", "", "the `folder` for the private PostgreSQL and its key (default: the user's data directory)")
	flags.StringVar(&s.origins, "cors-origins", "*", "the `origins` whose pages may call the API, separated by commas")
	flags.StringVar(&s.metricsOwner, "metrics-owner", "", "the one `owner` whose keys may read /metrics (default: the owner called default)")
	s.rateLimit = 500
	flags.Var((*decimal)(&s.rateLimit), "rate-limit", "`requests` a second for each key or seat; 0 turns limits off")
	flags.Var((*decimal)(&s.quota.Encounters), "quota-encounters", "the `number` of encounters that each owner may keep; 0 is any")
	flags.Var((*decimal)(&s.quota.Campaigns), "quota-campaigns", "the `number` of campaigns that each owner may keep; 0 is any")
	flags.Var(&s.quota.Bytes, "quota-bytes", "the `size` that each owner may store, such as 500MB; 0 is any")
	flags.Var((*decimal)(&s.retentionDays), "retention-days", "the whole `days` for which an ended encounter is kept; 0 is for ever")
	flags.BoolVar(&s.migrate, "migrate", true, "whether to migrate the database at start: true or false")
	flags.TextVar(&s.logLevel, "log-level", slog.LevelInfo, "the `level` to log from: debug, info, warn or error")

	flags.VisitAll(func(f *flag.Flag) {
		name := "CLINCH_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := strings.TrimSpace(getenv(name)); value != "" && f.Value.Set(value) != nil {
			_, meaning := flag.UnquoteUsage(f)
			err = fmt.Errorf("%s cannot be %q (%s; the default is %s); %w", name, value, meaning, f.DefValue, errUsage)
		}
	})
	for err == nil && len(args) > 0 {
		if err = flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			_, _ = io.WriteString(help, usage)
			flags.SetOutput(help)
			flags.PrintDefaults()
		} else if err != nil {
			err = fmt.Errorf("%w; %w", err, errUsage)
		} else if args = flags.Args(); len(args) > 0 {
			words, args = append(words, args[0]), args[1:]
		}
	}
	if err != nil {
		return s, nil, err
	}
	s.databaseURL, s.apiKey = strings.TrimSpace(getenv("DATABASE_URL")), strings.TrimSpace(getenv("CLINCH_API_KEY"))
	return s, words, s.check()
}

func (s settings) check() error {
	if _, _, err := net.SplitHostPort(s.addr); err != nil || strings.Contains(s.addr, "/") {
		return fmt.Errorf("the address is %q; set CLINCH_ADDR to a host and port, such as 127.0.0.1:8080", s.addr)
	}
	if s.rateLimit < 0 {
		return fmt.Errorf("the rate limit is %d; give a number of requests a second, or 0 for none", s.rateLimit)
	}
	if s.quota.Encounters < 0 || s.quota.Campaigns < 0 {
		return errors.New("a quota is negative; give the most that each owner may keep, or 0 for no limit")
	}
	if s.retentionDays < 0 || s.retentionDays > maxRetentionDays {
		return fmt.Errorf("the retention is %d days; give 1 to %d, or 0 to keep everything", s.retentionDays, maxRetentionDays)
	}
	if s.apiKey != "" && len(s.apiKey) < minKeyLength {
		return fmt.Errorf("CLINCH_API_KEY is too short to be safe; use %d characters or more, such as the output of: openssl rand -hex 24", minKeyLength)
	}
	if len(s.allowedOrigins()) == 0 {
		return errors.New("the list of CORS origins is empty; give * or origins such as https://table.example")
	}
	for _, origin := range s.allowedOrigins() {
		if _, host, _ := strings.Cut(origin, "://"); origin != "*" && (host == "" || strings.Contains(host, "/")) {
			return fmt.Errorf("%q is not a CORS origin; write it with a scheme and no path, like https://table.example", origin)
		}
	}
	return nil
}

func (s settings) allowedOrigins() []string {
	origins := strings.Fields(strings.ReplaceAll(s.origins, ",", " "))
	for i, origin := range origins {
		origins[i] = strings.TrimSuffix(origin, "/")
	}
	return origins
}
