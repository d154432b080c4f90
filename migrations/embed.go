// Package migrations embeds the database schema. A released migration is never
// edited, and none is ever run backwards.
package migrations

import "embed"

// Files holds the golang-migrate SQL files.
//
//go:embed *.sql
var Files embed.FS
