package apptest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/contract/contracttest"
)

var httpClient = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Client sends requests with one token, and checks every response against the
// contract. Paths are relative to URL.
type Client struct {
	T          testing.TB
	URL, Token string
}

// Response is an answer, read whole.
type Response struct {
	Status int
	Header http.Header
	Body   string
}

// Get returns the part of the body at a gjson path, such as "events.0.text".
func (r Response) Get(path string) gjson.Result { return gjson.Get(r.Body, path) }

// As returns a client with another token; an empty one sends none.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// In returns a client that reports to another test.
func (c Client) In(t testing.TB) Client {
	c.T = t
	return c
}

// Request builds a request. Headers are given as name, value, name, value.
func (c Client) Request(method, path, body string, headers ...string) *http.Request {
	c.T.Helper()
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+path, strings.NewReader(body))
	must(c.T, err)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return request
}

// Try sends a request that may get no answer.
func (c Client) Try(method, path, body string, headers ...string) (Response, error) {
	c.T.Helper()
	request := c.Request(method, path, body, headers...)
	response, err := httpClient.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return Response{}, err
	}
	contracttest.CheckResponse(c.T, request, response.StatusCode, response.Header, data)
	return Response{response.StatusCode, response.Header, string(data)}, nil
}

// Send sends a request that must be answered, with any status.
func (c Client) Send(method, path, body string, headers ...string) Response {
	c.T.Helper()
	response, err := c.Try(method, path, body, headers...)
	must(c.T, err)
	return response
}

// OK sends a request that must succeed.
func (c Client) OK(method, path, body string, headers ...string) Response {
	c.T.Helper()
	response := c.Send(method, path, body, headers...)
	if response.Status >= http.StatusMultipleChoices {
		c.T.Fatalf("%s %s %.300s: %d %s", method, path, body, response.Status, response.Body)
	}
	return response
}

// Fight is a client for one encounter. Its paths are relative to that encounter.
type Fight struct {
	Client
	ID string
}

// Create starts an encounter.
func (c Client) Create(body string) Fight {
	c.T.Helper()
	return c.Join(c.OK(http.MethodPost, "/v1/encounters", body).Get("id").String())
}

// Join returns a client for an encounter that exists.
func (c Client) Join(id string) Fight {
	c.URL += "/v1/encounters/" + id
	return Fight{c, id}
}

// ImportRoute takes an archive.
const ImportRoute = "/v1/imports/encounter"

// Import makes an encounter of an archive.
func (c Client) Import(archive string) Fight {
	c.T.Helper()
	return c.Join(c.OK(http.MethodPost, ImportRoute, archive).Get("id").String())
}

// Export fetches the encounter's archive.
func (f Fight) Export() string {
	f.T.Helper()
	return f.OK(http.MethodGet, "/export", "").Body
}

// State fetches the encounter.
func (f Fight) State() Response {
	f.T.Helper()
	return f.OK(http.MethodGet, "", "")
}

// Post sends a command, which may be refused.
func (f Fight) Post(command string, headers ...string) Response {
	f.T.Helper()
	return f.Send(http.MethodPost, "/commands", command, headers...)
}

// Do sends a command that must be accepted.
func (f Fight) Do(command string, headers ...string) Response {
	f.T.Helper()
	return f.OK(http.MethodPost, "/commands", command, headers...)
}

// Seat makes a seat, and returns a client with its token.
func (f Fight) Seat(role string, combatants ...string) Fight {
	f.T.Helper()
	ids, _ := json.Marshal(append([]string{}, combatants...))
	f.Token = f.OK(http.MethodPost, "/seats", fmt.Sprintf(`{"role": %q, "combatants": %s}`, role, ids)).Get("token").String()
	return f
}

// All returns every item of one of the encounter's lists, such as "rolls".
func (f Fight) All(list string) []gjson.Result {
	f.T.Helper()
	var items []gjson.Result
	for after := ""; ; {
		page := f.OK(http.MethodGet, "/"+list+"?limit=1000"+after, "")
		items = append(items, page.Get("items").Array()...)
		if page.Get("next").Type == gjson.Null {
			return items
		}
		after = "&after=" + page.Get("next").String()
	}
}
