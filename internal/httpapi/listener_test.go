package httpapi_test

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/contract/contracttest"
)

// The timeout only keeps a broken test from hanging.
var streamClient = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}

// listener reads server-sent events.
type listener struct {
	t        testing.TB
	response *http.Response
	lines    *bufio.Reader
	// lastID is what EventSource would send as Last-Event-ID.
	lastID string
}

// message has the fields of one message; a comment's name is empty.
type message map[string]string

// dial requests a stream, and reads none of it.
func dial(fight apptest.Fight, query string, headers ...string) *listener {
	t := fight.T
	t.Helper()
	response, err := streamClient.Do(fight.Request("GET", "/stream"+query, "", headers...)) //nolint:bodyclose // by hangUp
	noError(t, err)
	l := &listener{t: t, response: response, lines: bufio.NewReader(response.Body)}
	t.Cleanup(l.hangUp)
	return l
}

// listen opens a stream, and reads the id with which it must begin.
func listen(fight apptest.Fight, query string, headers ...string) *listener {
	fight.T.Helper()
	l := dial(fight, query, headers...)
	if first := l.next(); l.lastID == "" || first["data"] != "" {
		l.t.Fatalf("the stream opened with %d %v, not with its place", l.response.StatusCode, first)
	}
	return l
}

func (l *listener) hangUp() { _ = l.response.Body.Close() }

// next returns the next whole message, or nil once the stream has closed.
func (l *listener) next() message {
	l.t.Helper()
	m, raw := message{}, ""
	for {
		line, err := l.lines.ReadString('\n')
		if err != nil {
			return nil
		}
		if raw += line; line == "\n" {
			break
		}
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		m[name] = value
	}
	contracttest.CheckResponse(l.t, l.response.Request, l.response.StatusCode, l.response.Header, []byte(raw))
	if id, ok := m["id"]; ok {
		l.lastID = id
	}
	return m
}

// data returns the next message that has any.
func (l *listener) data() message {
	l.t.Helper()
	for {
		m := l.next()
		if m == nil {
			l.t.Fatalf("the stream closed after event %s", l.lastID)
		}
		if m["data"] != "" {
			return m
		}
	}
}

// eventsUpTo reads on to the event with this seq.
func (l *listener) eventsUpTo(seq gjson.Result) []gjson.Result {
	l.t.Helper()
	var events []gjson.Result
	for gjson.Parse(l.lastID).Int() < seq.Int() {
		if m := l.data(); m["event"] == "" {
			events = append(events, gjson.Parse(m["data"]))
			same(l.t, "the message's id", m["id"], gjson.Get(m["data"], "seq").Raw)
		}
	}
	return events
}

// state reads on to the next state message.
func (l *listener) state() string {
	l.t.Helper()
	for {
		if m := l.data(); m["event"] == "state" {
			return m["data"]
		}
	}
}

// isSentAway checks that all that is left of the stream is advice to retry.
func (l *listener) isSentAway() {
	l.t.Helper()
	same(l.t, "the status", l.response.StatusCode, 200)
	same(l.t, "the last message", l.next(), message{"retry": "1000"})
	same(l.t, "what follows it", l.next(), nil)
}
