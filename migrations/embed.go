// Package migrations embeds the database schema. A released migration is never
// edited, and a new one takes away nothing in use, so that an old replica can run beside a new.
package migrations

import "embed"

// Files holds the golang-migrate SQL files.
//
//go:embed *.sql
var Files embed.FS
