package httpapi

import (
	"cmp"
	"context"
	"net/http"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// call is one request on its way through the server. It is also the response
// writer, so as to note the status, and to count what waits to be sent.
type call struct {
	http.ResponseWriter
	id     string
	status int
	code   fault.Code
	// answering is set once part of the answer is out, and unread if the client
	// would not take it all.
	answering, unread bool

	// These are set once the request has been admitted.
	operation *operation
	request   *http.Request
	caller    access.Caller
	body      []byte
	bodyEnded bool

	// slot is nil outside /v1, where nothing costs much.
	slot          *fair.Slot
	shares        *shares
	held          []func()
	hasRoomToSend bool
}

type callKey struct{}

func callOf(ctx context.Context) *call {
	c, _ := ctx.Value(callKey{}).(*call) // observe puts one in every request
	return c
}

func callerOf(ctx context.Context) access.Caller { return callOf(ctx).caller }

// WriteHeader leaves a 200 to go out with the body, so that it can still be refused.
func (c *call) WriteHeader(status int) {
	if c.status = status; status != http.StatusOK {
		c.answering = true
		c.ResponseWriter.WriteHeader(status)
	}
}

func (c *call) Write(data []byte) (int, error) {
	if err := c.makeRoomToSend(len(data)); err != nil {
		return 0, err
	}
	c.status, c.answering = cmp.Or(c.status, http.StatusOK), true
	n, err := c.ResponseWriter.Write(data)
	c.unread = err != nil
	return n, err
}

// Unwrap lets http.ResponseController flush and set deadlines.
func (c *call) Unwrap() http.ResponseWriter { return c.ResponseWriter }
