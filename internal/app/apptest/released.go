package apptest

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/migrations"
)

// Released returns the address of a database as an earlier release left it: at that
// version of the schema, and with the rows of an SQL file.
func Released(t testing.TB, version int, dataFile string) string {
	t.Helper()
	url := pgtest.URL(t)
	db, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer db.Close(t.Context())
	run := func(sql []byte, err error) {
		t.Helper()
		must(t, err)
		_, err = db.Exec(t.Context(), string(sql))
		must(t, err)
	}
	if version > 1 { // the first release had no such table
		run(fmt.Appendf(nil, `CREATE TABLE clinch_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL); INSERT INTO clinch_migrations VALUES (%d, false)`, version), nil)
	}
	files, err := fs.Glob(migrations.Files, "*.up.sql")
	must(t, err)
	for _, file := range files[:version] {
		run(migrations.Files.ReadFile(file))
	}
	run(os.ReadFile(dataFile))
	return url
}
