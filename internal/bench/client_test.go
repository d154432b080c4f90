//go:build bench

package bench

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// client is one kept-alive connection. It shares the machine with the server,
// so it does without http.Transport's goroutines.
type client struct {
	conn   net.Conn
	reader *bufio.Reader
	token  string
	// headers go with every request, each ending in CRLF.
	headers string
	body    bytes.Buffer
}

const minimalReplies = "Prefer: return=minimal\r\n"

var replies = []struct{ name, headers string }{{"full_replies", ""}, {"minimal_replies", minimalReplies}}

func (s *server) connect(b *testing.B) *client {
	b.Helper()
	conn, err := new(net.Dialer).DialContext(b.Context(), "tcp", s.addr)
	must(b, err)
	b.Cleanup(func() { _ = conn.Close() })
	return &client{conn: conn, reader: bufio.NewReaderSize(conn, 16<<10), token: s.key}
}

// start sends a request, with an idempotency key if it has a body.
func (c *client) start(method, path, body string) (*http.Response, error) {
	headers := c.headers
	if body != "" {
		headers += "Idempotency-Key: " + rand.Text() + "\r\n"
	}
	_, err := fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: clinch\r\nAuthorization: Bearer %s\r\n%sContent-Length: %d\r\n\r\n%s",
		method, path, c.token, headers, len(body), body)
	if err != nil {
		return nil, err
	}
	return http.ReadResponse(c.reader, nil)
}

// send returns how long a successful request took, and leaves its answer in c.body.
func (c *client) send(method, path, body string) (time.Duration, error) {
	began := time.Now()
	response, err := c.start(method, path, body)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	c.body.Reset()
	if _, err = c.body.ReadFrom(response.Body); err == nil && response.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("%s %s: %s %s", method, path, response.Status, &c.body)
	}
	return time.Since(began), err
}

func (c *client) must(b *testing.B, method, path, body string) time.Duration {
	b.Helper()
	took, err := c.send(method, path, body)
	must(b, err)
	return took
}

func (c *client) field(path string) gjson.Result { return gjson.GetBytes(c.body.Bytes(), path) }

const combatants = 6

// newFight returns the path of an encounter in which nobody will go down.
func (c *client) newFight(b *testing.B) string {
	b.Helper()
	return c.newFightWith(b, `{"figures": "approximate"}`)
}

func (c *client) newFightWith(b *testing.B, options string) string {
	b.Helper()
	cast := make([]string, combatants)
	for i := range cast {
		cast[i] = brawler(i)
	}
	c.must(b, http.MethodPost, "/v1/encounters", `{"ruleset": "perils", "options": `+options+`, "combatants": [`+strings.Join(cast, ",")+`]}`)
	return "/v1/encounters/" + c.field("id").String()
}

func brawler(n int) string {
	return fmt.Sprintf(`{"id": "c%d", "name": "Brawler %[1]d", "sheet": {"ocv": 8, "dcv": 6, "hth": 3, "damage_bonus": 1, "av": 1, "hit_points": 99999}}`, n)
}

// strike returns the nth of a round-robin of forced strikes.
func strike(n int) string {
	return fmt.Sprintf(`{"type": "strike", "actor": "c%d", "target": "c%d", "force": true}`, n%combatants, (n+1)%combatants)
}

func percentile[T float64 | time.Duration](samples []T, percent int) T {
	slices.Sort(samples)
	return samples[(len(samples)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
