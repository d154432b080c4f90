package httpapi

import (
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
)

type route struct {
	method, pattern string
}

// operation is what the server must know of a route before its handler runs.
// All of it comes from the contract.
type operation struct {
	id     string
	public bool
	// hasBody is set for any body, and schema for one that is checked here.
	hasBody bool
	schema  string
	// isImport is set for routes that take a user's file.
	isImport bool
	// stores is set for routes that change something, and isList for those with pages.
	stores, isList bool
}

func operationsOf(spec *openapi3.T) map[route]*operation {
	operations := map[route]*operation{}
	for pattern, item := range spec.Paths.Map() {
		for method, declared := range item.Operations() {
			op := &operation{
				id:       declared.OperationID,
				public:   declared.Security != nil && len(*declared.Security) == 0,
				hasBody:  declared.RequestBody != nil,
				isImport: strings.HasPrefix(pattern, "/v1/imports/"),
			}
			// A POST that needs no key for its retries only computes.
			op.stores = method != http.MethodGet && (method != http.MethodPost || declared.Parameters.GetByInAndName(openapi3.ParameterInHeader, "Idempotency-Key") != nil)
			op.isList = declared.Parameters.GetByInAndName(openapi3.ParameterInQuery, "limit") != nil
			if op.hasBody && !op.isImport {
				op.schema = path.Base(declared.RequestBody.Value.Content.Get("application/json").Schema.Ref)
			}
			operations[route{method, pattern}] = op
		}
	}
	return operations
}

func (op *operation) isStream() bool { return op.id == "streamEvents" || op.id == "streamCampaign" }

// isHeavy reports whether a request may read or compute a great deal.
func (op *operation) isHeavy() bool {
	return op.isList || op.isStream() || op.timeout() == bulkTimeout || op.hasBody && !op.stores
}

func (op *operation) isProbe() bool { return op.id == "getHealth" || op.id == "getReadiness" }

// The time that a request has, from its headers to the end of its response.
const (
	RequestTimeout = 20 * time.Second
	bulkTimeout    = 2 * time.Minute
)

// timeout is zero for a stream.
func (op *operation) timeout() time.Duration {
	switch {
	case op.isStream():
		return 0
	case op.isImport, op.id == "exportEncounter", op.id == "deleteEncounter", op.id == "deleteCampaign", op.id == "listRolls", op.id == "listEvents":
		return bulkTimeout
	}
	return RequestTimeout
}
