package httpapi_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// rawRequest is one whose body is sent, and whose answer is read, only when a test says so.
type rawRequest struct {
	t    testing.TB
	conn *net.TCPConn
}

func begin(c apptest.Client, method, path string, contentLength int, headerLines ...string) rawRequest {
	target := c.Request(method, path, "").URL
	conn, err := net.Dial("tcp", target.Host)
	noError(c.T, err)
	c.T.Cleanup(func() { _ = conn.Close() })
	r := rawRequest{c.T, conn.(*net.TCPConn)}
	noError(c.T, conn.SetDeadline(time.Now().Add(time.Minute)))
	r.send(fmt.Sprintf("%s %s HTTP/1.1\r\nHost: clinch\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n", method, target.RequestURI(), c.Token, contentLength))
	r.send(strings.Join(append(headerLines, "\r\n"), "\r\n"))
	return r
}

func (r rawRequest) send(text string) {
	r.t.Helper()
	_, err := io.WriteString(r.conn, text)
	noError(r.t, err)
}

// headers leaves the body of the answer unread.
func (r rawRequest) headers() *http.Response {
	r.t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(r.conn), nil)
	noError(r.t, err)
	return response
}

func (r rawRequest) problem() string {
	r.t.Helper()
	body, err := io.ReadAll(r.headers().Body) //nolint:bodyclose // its connection is closed
	noError(r.t, err)
	return gjson.GetBytes(body, "code").Str
}

func TestARefusedUploadGetsItsReasonThoughItIsSentWhole(t *testing.T) {
	server := share(t)
	fight := server.Create(gym)
	body := strings.Repeat(" ", 12<<20) // more than the sockets hold
	for code, request := range map[string]rawRequest{
		"too_large":    begin(fight.Client, "POST", "/commands", len(body)),
		"unauthorized": begin(server.As("mistyped"), "POST", apptest.ImportRoute, len(body)),
		"forbidden":    begin(server.As(fight.Seat("gm").Token), "POST", apptest.ImportRoute, len(body)),
		"not_found":    begin(server.Client, "POST", "/v1/import", len(body)),
	} {
		request.send(body)
		same(t, "the problem", request.problem(), code)
	}
}

// withLargeRolls returns an encounter with a thousand rolls of a hundred dice.
func withLargeRolls(server *apptest.Server, owner apptest.Client) apptest.Fight {
	fight := owner.Create(gym)
	fight.Do(`{"type": "roll", "actor": "ann", "expression": "100d1000"}`)
	inDatabase(server.T, server, `
		INSERT INTO rolls SELECT (json_populate_record(rolls, json_build_object('id', n))).*
		FROM rolls, generate_series(2, 1000) AS n WHERE encounter_id = '`+fight.ID+`'`)
	return fight
}

func TestAPageOfLargeRollsEndsEarly(t *testing.T) {
	server := serve(t)
	fight := withLargeRolls(server, server.Client)
	response := begin(fight.Client, "GET", "/rolls?limit=1000", 0).headers() //nolint:bodyclose // its connection is closed
	page, err := io.ReadAll(response.Body)
	noError(t, err)
	if len(page) > 5<<19 || gjson.GetBytes(page, "next").Int() != gjson.GetBytes(page, "items.#").Int() {
		t.Errorf("the page has %d bytes, and its next is %s", len(page), gjson.GetBytes(page, "next"))
	}
	same(t, "lines in a spreadsheet of that limit", strings.Count(fight.OK("GET", "/rolls?format=csv&limit=700", "").Body, "\n"), 701)
}

func TestStalledUploadsHoldUpNoOtherOwner(t *testing.T) {
	server := serve(t)
	for range 2 {
		// More than the sockets hold, so the server has begun to read it.
		begin(server.Client, "POST", apptest.ImportRoute, 60<<20).send(strings.Repeat(" ", 12<<20))
	}
	server.Create(gym).Export()
	other := server.Owner("other")
	other.Import(padded(other.Create(gym).Export(), 2<<20))
}

// It runs alone, as the pages must pile up before the first one's deadline.
func TestUnreadAnswersAreBoundedForEachOwnerAndAreNoError(t *testing.T) {
	server := apptest.Start(t)
	server.Create(noisyCrowd())
	copies := inDatabase(t, server, `INSERT INTO encounters SELECT (json_populate_record(encounters, json_build_object('id', gen_random_uuid()))).*
		FROM encounters, generate_series(1, 63) RETURNING id::text`)
	for _, id := range copies { // the server remembers these, and so is quick with each page
		server.Join(id).OK("GET", "/actions?type=end", "")
	}
	var unread []rawRequest
	for status := 200; status != 429; {
		if len(unread) > 10 {
			t.Fatal("pages of 8 MiB pile up unread")
		}
		unread = append(unread, begin(server.Client, "GET", "/v1/encounters", 0))
		status = unread[len(unread)-1].headers().StatusCode //nolint:bodyclose // its connection is closed
	}
	server.Create(gym).Do(nextRound)
	server.Owner("other").Create(noisyCrowd()).State()

	for _, request := range unread {
		noError(t, request.conn.Close())
	}
	server.Stop()
	same(t, "pages logged as left unread", strings.Count(server.Log(), `"status":499`), len(unread)-1)
	same(t, "errors logged", strings.Count(server.Log(), `"level":"ERROR"`), 0)
}
