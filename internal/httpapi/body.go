package httpapi

import (
	"bytes"
	"io"
	"net/http"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxImportBody = 64 << 20
	// An upload that sends nothing for stallTimeout has broken off.
	stallTimeout = 10 * time.Second
	drainTimeout = 20 * time.Second
)

// readBody takes room for a body as it turns out to need it.
func (c *call) readBody() ([]byte, error) {
	ctx, stated, limit := c.request.Context(), int(c.request.ContentLength), largeDocument
	if c.operation.isImport && c.caller.Role == access.GameMaster {
		limit = maxImportBody
	}
	overLimit := func() error {
		return fault.Refuse(tooLarge, "The body is over this route's limit of %d MiB; send less.", limit>>20)
	}
	if stated > limit {
		return nil, overLimit()
	}
	deadline, _ := ctx.Deadline() // every route with a body has one
	var body bytes.Buffer
	readUpTo := func(size int) error {
		body.Grow(max(0, min(stated, size)-body.Len()) + bytes.MinRead)
		if _, err := body.ReadFrom(io.LimitReader(upload{c, c.request.Body, deadline}, int64(size+1-body.Len()))); err != nil {
			return &fault.Malformed{Line: 1, Column: body.Len() + 1, Reason: "the body broke off here; send it again"}
		}
		return nil
	}
	err := readUpTo(smallDocument)
	if err == nil && body.Len() > smallDocument {
		room := stated
		if stated < 0 { // it comes in chunks
			room = limit
		}
		if err = c.holdMemory(ctx, room); err == nil {
			err = readUpTo(limit)
		}
	}
	if err == nil && body.Len() > limit {
		err = overLimit()
	}
	return body.Bytes(), err
}

// upload reads a request's body for as long as it keeps coming.
type upload struct {
	call     *call
	body     io.Reader
	deadline time.Time
}

func (u upload) Read(into []byte) (int, error) {
	control := http.NewResponseController(u.call)
	_ = control.SetReadDeadline(time.Now().Add(min(stallTimeout, time.Until(u.deadline)))) // fails only on a closed connection
	n, err := u.body.Read(into)
	if u.call.bodyEnded = err != nil; err == io.EOF {
		_ = control.SetReadDeadline(time.Time{}) // passing it would cancel the request
	}
	return n, err
}

// isUploading reports whether much of a body may be yet to come.
func (c *call) isUploading(r *http.Request) bool {
	return !c.bodyEnded && (r.ContentLength < 0 || r.ContentLength > smallDocument)
}

// drain discards the rest of a refused upload. Many clients read no answer until
// they have sent it all, and would get only a broken pipe if it were cut off.
func (c *call) drain(r *http.Request) {
	c.releaseAll()
	if http.NewResponseController(c).Flush() == nil {
		_, _ = io.Copy(io.Discard, upload{c, r.Body, time.Now().Add(drainTimeout)})
	}
}
