// Package api holds the service's contract.
package api

import _ "embed"

//go:generate go run ./bundle spec openapi.yaml

// OpenAPI is the contract, as the server publishes and enforces it.
//
//go:embed openapi.yaml
var OpenAPI []byte
