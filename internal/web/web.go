// Package web serves the two pages that are built into the program: the table, a
// reference client of the public API, and the interactive API documentation. It also
// serves the client core, which the table shares with the mod and the example.
//
// The scripts run as they are written. Check them here with `npm ci && npm run check`.
package web

import (
	"embed"
	"maps"
	"net/http"

	"github.com/swaggest/swgui/v5emb"
)

//go:embed table docs client/*.js
var pages embed.FS

const (
	basePolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "

	// Trusted Types make the browser refuse innerHTML, so no name can become markup.
	tablePolicy = basePolicy + "style-src 'self'; img-src 'self'; require-trusted-types-for 'script'"

	// Swagger UI writes style attributes, and keeps its icons in data URLs.
	docsPolicy = basePolicy + "style-src 'self' 'unsafe-inline'; img-src 'self' data:"
)

// Table serves /table, the files below it, and those below /client.
// Any other path goes to notFound.
func Table(notFound http.Handler) http.Handler {
	routes := pageRoutes("table")
	maps.Copy(routes, fileRoutes("client"))
	return site{routes: routes, policy: tablePolicy, notFound: notFound}
}

// Docs serves /docs, which shows /openapi.yaml in Swagger UI, and the files below it.
// Any other path goes to notFound.
func Docs(notFound http.Handler) http.Handler {
	routes := pageRoutes("docs")
	// Only the library's files are used: its own page needs inline scripts.
	swaggerUI := v5emb.New("Clinch", "/openapi.yaml", "/docs/")
	routes["/docs/swagger-ui.css"] = swaggerUI
	routes["/docs/swagger-ui-bundle.js"] = swaggerUI
	return site{routes: routes, policy: docsPolicy, notFound: notFound}
}
