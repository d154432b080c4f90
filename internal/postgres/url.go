package postgres

import (
	"errors"
	"os"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// badURL stands in for pgx's own error, which can quote the password.
func badURL() error {
	return errors.New("DATABASE_URL is not a PostgreSQL connection string; write it like postgres://user:password@host:5432/database, " +
		"percent-encode any @, /, # or % in the password, and check the parameters after the ?" + alsoApplied())
}

// alsoApplied names the variables that fill in what a URL leaves out, since a
// forgotten one is as likely to be at fault as the URL.
func alsoApplied() string {
	var names []string
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PG") {
			names = append(names, name)
		}
	}
	if names == nil {
		return ""
	}
	return " (the fault may also be in " + strings.Join(names, " or ") + ", from the environment)"
}

// keywordPair is one setting of a connection string such as "host=db user='a b'".
var keywordPair = regexp.MustCompile(`[\w.]+\s*=\s*(?:'(?:\\.|[^'\\])*'|(?:\\.|\S)*)`)

// ToolURL returns a connection string as pg_dump and psql accept it: without
// the settings of the pool and the session, which only pgx understands.
func ToolURL(url string) (string, error) {
	config, err := pgconn.ParseConfig(url)
	if err != nil {
		return "", badURL()
	}
	keep := func(pairs []string) (kept []string) {
		for _, pair := range pairs {
			name, _, _ := strings.Cut(pair, "=")
			name = strings.TrimSpace(name)
			if _, pgxOnly := config.RuntimeParams[name]; !pgxOnly || name == "options" || name == "application_name" {
				kept = append(kept, pair)
			}
		}
		return kept
	}
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return strings.Join(keep(keywordPair.FindAllString(url, -1)), " "), nil
	}
	address, query, _ := strings.Cut(url, "?")
	return strings.TrimSuffix(address+"?"+strings.Join(keep(strings.Split(query, "&")), "&"), "?"), nil
}
