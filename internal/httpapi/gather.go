package httpapi

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
)

// net/http sends anything over 4 KiB in two or three writes, and a write, with
// the waking of its reader, costs more than a copy. So these are gathered.
const maxGathered = 64 << 10

var gatherBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Serve is [http.Server.Serve], for a server whose handler comes from [New].
func Serve(server *http.Server, listener net.Listener) error {
	server.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, conn)
	}
	tcp, ok := listener.(*net.TCPListener)
	if !ok {
		return fmt.Errorf("cannot serve on a %T", listener)
	}
	return server.Serve(gatheringListener{tcp})
}

type connKey struct{}

type gatheringListener struct{ *net.TCPListener }

func (l gatheringListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &gatheringConn{TCPConn: conn}, nil
}

type gatheringConn struct {
	*net.TCPConn
	// gathered is set during inOneWrite.
	gathered *bytes.Buffer
}

func (c *gatheringConn) Write(data []byte) (int, error) {
	if c.gathered != nil {
		if c.gathered.Len()+len(data) <= maxGathered {
			return c.gathered.Write(data)
		}
		if _, err := c.gathered.WriteTo(c.TCPConn); err != nil {
			return 0, err
		}
	}
	return c.TCPConn.Write(data)
}

// inOneWrite sends all that write adds to the answer.
func (c *call) inOneWrite(write func() error) error {
	conn, _ := c.request.Context().Value(connKey{}).(*gatheringConn) // Serve puts one in every request
	buffer, _ := gatherBuffers.Get().(*bytes.Buffer)
	buffer.Reset()
	conn.gathered = buffer
	defer func() {
		conn.gathered = nil
		gatherBuffers.Put(buffer)
	}()
	if err := write(); err != nil {
		return err
	}
	err := http.NewResponseController(c).Flush()
	if err == nil {
		_, err = buffer.WriteTo(conn.TCPConn)
	}
	c.unread = err != nil
	return err
}
