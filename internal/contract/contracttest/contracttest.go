// Package contracttest fails a test when the server departs from its contract.
// It is stricter than a client may be: an undeclared field, an unlisted
// vocabulary value or an unknown event type is a departure too.
package contracttest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/clinch-rpg/clinch/internal/contract"
)

const problemType = "application/problem+json"

// CheckValue fails the test unless doc fits the component schema of that name.
func CheckValue(t testing.TB, schema string, doc []byte) {
	t.Helper()
	c, err := contract.Load()
	if err == nil {
		err = checkJSON(c, schema, doc)
	}
	if err != nil {
		t.Errorf("not a valid %s: %v\n%.1000s", schema, err, doc)
	}
}

func checkJSON(c *contract.Contract, schema string, doc []byte) error {
	if !jsontext.Value(doc).IsValid() {
		return errors.New("this is not JSON")
	}
	return c.CheckStrictly(schema, doc)
}

// CheckResponse fails the test unless the contract allows this response to req.
// For a stream, body is as much as was read, which may be nothing.
func CheckResponse(t testing.TB, req *http.Request, status int, header http.Header, body []byte) {
	t.Helper()
	c, err := contract.Load()
	if err == nil {
		err = response{c, req, status, header, body}.check()
	}
	if err != nil {
		t.Errorf("the %d to %s %s departs from the contract: %v\n%.1000s", status, req.Method, req.URL.Path, err, body)
	}
}

type response struct {
	contract *contract.Contract
	request  *http.Request
	status   int
	header   http.Header
	body     []byte
}

func (r response) check() error {
	if r.request.Method == http.MethodOptions && r.request.Header.Get("Access-Control-Request-Method") != "" {
		return nil // OpenAPI does not describe CORS preflights
	}
	declared, err := r.declared()
	if err != nil {
		return err
	}
	for name, header := range declared.Headers {
		if header.Value.Required && r.header.Get(name) == "" {
			return fmt.Errorf("the header %s is missing", name)
		}
	}
	if len(declared.Content) == 0 || r.request.Method == http.MethodHead {
		if len(r.body) > 0 {
			return errors.New("it must have no body")
		}
		return nil
	}
	return r.checkBody(declared.Content)
}

// declared finds what the contract says of this route and status.
func (r response) declared() (*openapi3.Response, error) {
	spec := r.contract.Spec()
	problem := spec.Components.Responses["Unexpected"].Value
	only := func(status int) (*openapi3.Response, error) {
		if r.status != status {
			return nil, fmt.Errorf("there is no such operation, so the status must be %d", status)
		}
		return problem, nil
	}
	route := findRoute(spec, r.request.URL.EscapedPath())
	if route == nil {
		return only(http.StatusNotFound)
	}
	operation := route.Operations()[r.request.Method]
	if r.request.Method == http.MethodHead && r.status != http.StatusMethodNotAllowed {
		operation = route.Get
	}
	if operation == nil {
		return only(http.StatusMethodNotAllowed)
	}
	if listed := operation.Responses.Status(r.status); listed != nil {
		return listed.Value, nil
	}
	// "default" leaves room to grow, and excuses no status that is sent today.
	if r.status == http.StatusInternalServerError {
		return problem, nil
	}
	return nil, fmt.Errorf("%s does not list this status", operation.OperationID)
}

func findRoute(spec *openapi3.T, urlPath string) *openapi3.PathItem {
	segments := strings.Split(urlPath, "/")
	for _, template := range spec.Paths.Keys() {
		if slices.EqualFunc(strings.Split(template, "/"), segments, func(want, got string) bool {
			return want == got || got != "" && strings.HasPrefix(want, "{")
		}) {
			return spec.Paths.Value(template)
		}
	}
	return nil
}

func (r response) checkBody(content openapi3.Content) error {
	mediaType, _, _ := mime.ParseMediaType(r.header.Get("Content-Type"))
	media, ok := content[mediaType]
	switch {
	case !ok:
		return fmt.Errorf("the content type %q is not listed", mediaType)
	case mediaType == "text/event-stream":
		return r.checkStream(cmp.Or(strings.TrimPrefix(media.Schema.Ref, "#/components/schemas/"), "Event"))
	case mediaType == problemType:
		var problem struct {
			Status int `json:"status"`
		}
		if err := json.Unmarshal(r.body, &problem); err != nil || problem.Status != r.status {
			return errors.New("the problem does not repeat the HTTP status")
		}
	case mediaType != "application/json":
		return nil
	case r.header.Get("Preference-Applied") == "return=minimal":
		return checkJSON(r.contract, "Minimal"+path.Base(media.Schema.Ref), r.body)
	}
	return checkJSON(r.contract, path.Base(media.Schema.Ref), r.body)
}

// checkStream checks each complete message.
func (r response) checkStream(unnamed string) error {
	schemas := map[string]string{"": unnamed, "state": "Encounter"}
	var name string
	var data []byte
	for line := range bytes.Lines(r.body) {
		switch field, value, _ := strings.Cut(string(line), ":"); field {
		case "event":
			name = strings.TrimSpace(value)
		case "data":
			data = append(data, value...)
		case "\n":
			if data != nil {
				if err := checkJSON(r.contract, schemas[name], data); err != nil {
					return fmt.Errorf("in the message %.200s: %w", data, err)
				}
			}
			name, data = "", nil
		}
	}
	return nil
}
