package browsertest

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/tidwall/gjson"
)

// patience bounds each step, so that a failure says which one it was.
const patience = time.Minute

// session is a connection that pairs commands with their replies.
type session struct {
	conn      *websocket.Conn
	lastID    atomic.Int64
	replies   sync.Map // A channel for each command's id.
	listeners sync.Map // A func(string) for each window's id, which gets its complaints.
}

func dial(t *testing.T, url string) *session {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url, nil) //nolint:bodyclose // Dial closes it
	must(t, err)
	conn.SetReadLimit(-1)
	s := &session{conn: conn}
	var reading sync.WaitGroup
	reading.Go(func() {
		for {
			_, data, err := conn.Read(t.Context())
			if err != nil {
				return
			}
			s.deliver(gjson.ParseBytes(data))
		}
	})
	t.Cleanup(reading.Wait)
	return s
}

func (s *session) deliver(message gjson.Result) {
	complain := func(window gjson.Result, text string) {
		if listener, ok := s.listeners.Load(window.Str); ok {
			listener.(func(string))(text)
		}
	}
	params := message.Get("params")
	switch status := params.Get("response.status").Int(); {
	case status >= 400:
		address, _, _ := strings.Cut(params.Get("response.url").Str, "?")
		complain(params.Get("context"), fmt.Sprintf("%s: status of %d", address, status))
	case params.Get("level").Str == "error" || params.Get("level").Str == "warn":
		complain(params.Get("source.context"), params.Get("text").Str)
	default:
		if reply, ok := s.replies.LoadAndDelete(message.Get("id").Int()); ok {
			reply.(chan gjson.Result) <- message
		}
	}
}

func (s *session) call(ctx context.Context, method string, params object) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	id, reply := s.lastID.Add(1), make(chan gjson.Result, 1)
	s.replies.Store(id, reply)
	if err := wsjson.Write(ctx, s.conn, object{"id": id, "method": method, "params": params}); err != nil {
		return gjson.Result{}, err
	}
	select {
	case message := <-reply:
		if message.Get("type").Str == "error" {
			return message, fmt.Errorf("%s: %s: %s", method, message.Get("error"), message.Get("message"))
		}
		return message.Get("result"), nil
	case <-ctx.Done():
		return gjson.Result{}, fmt.Errorf("%s: %w", method, ctx.Err())
	}
}

// Call sends any command of the protocol, which must succeed.
func (b Browser) Call(method string, params map[string]any) gjson.Result {
	b.t.Helper()
	result, err := b.session.call(b.t.Context(), method, params)
	must(b.t, err)
	return result
}
